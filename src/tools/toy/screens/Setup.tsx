import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { MAX_SIDE, MIN_SIDE, shapeName } from "../../../problems/tiles/rules/board.ts";
import type { GoalName } from "../../../problems/tiles/rules/goals.ts";
import { usePlace } from "../../../state/use-place.ts";
import { type Options, Segmented, Select } from "../../../ui/Choice.tsx";
import ui from "../../../ui/controls.module.css";
import { ToyBoard } from "../board/ToyBoard.tsx";
import type { Parking } from "../model/frame.ts";
import { sessionFromQuery } from "../model/link.ts";
import {
  type Faces,
  goalNamesOf,
  lettersFault,
  lettersText,
  namedGoal,
  nameOfGoal,
  reframed,
  type Toy,
} from "../model/toy.ts";
import { tapsLeftFor, unfinished } from "../use-session.ts";
import { BigButton, Screen, type ScreenProps, Title } from "./Screen.tsx";
import styles from "./Setup.module.css";
import { SAMPLE_PICTURE } from "./sample-picture.ts";

const SQUARES = ["3×3", "4×4", "5×5"];
const SIZES: Options<string> = [...SQUARES, "Other"].map((size) => [size, size]);
const SIDES: Options<number> = Array.from({ length: MAX_SIDE - MIN_SIDE + 1 }, (_, i) => [
  MIN_SIDE + i,
  `${MIN_SIDE + i}`,
]);
const FACES: Options<Faces> = [
  ["numbers", "Numbers"],
  ["letters", "Letters"],
  ["picture", "Picture"],
];
const GOALS: Readonly<Record<GoalName, string>> = {
  "blank-last": "Gap last",
  "blank-first": "Gap first",
  spiral: "Spiral",
};
const PARKING: Options<Parking | ""> = [
  ["", "None"],
  ["above-left", "Above top left"],
  ["above-right", "Above top right"],
  ["left-top", "Beside top left"],
  ["right-top", "Beside top right"],
  ["left-bottom", "Beside bottom left"],
  ["right-bottom", "Beside bottom right"],
  ["below-left", "Below bottom left"],
  ["below-right", "Below bottom right"],
];

function advice({ faces, parking }: Toy): string {
  if (faces !== "picture") return "Make this look like yours when it is finished.";
  return parking ? "Fill the parking cell before you take the photo." : "Choose its size, and then take a photo.";
}

/** The first screen: what kind of toy it is. The board shows it finished, and changes with each choice. */
export function Setup({ session: { toy }, change, faces }: ScreenProps): JSX.Element {
  const [otherSize, setOtherSize] = usePlace("toy of another size", false);
  const earlier = useMemo(() => sessionFromQuery(unfinished.read() ?? ""), []);
  const size = otherSize || !SQUARES.includes(shapeName(toy)) ? "Other" : shapeName(toy);
  const goalName = nameOfGoal(toy);
  const pictured = toy.faces === "picture";
  const fault = lettersFault(toy);
  const edit = (next: Toy): void => change({ toy: next, tapped: [] });

  // On a small phone the field, and what is wrong with it, would be behind the button at the bottom.
  const lettersField = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => lettersField.current?.scrollIntoView({ block: "nearest" }), [toy.faces, toy.letters]);

  function chooseSize(chosen: string): void {
    setOtherSize(chosen === "Other");
    if (chosen !== "Other") edit(reframed(toy, { rows: Number(chosen[0]), cols: Number(chosen[0]) }));
  }

  function begin(): void {
    lettersField.current?.scrollIntoView({ block: "nearest" });
    if (fault) lettersField.current?.querySelector("input")?.focus();
    else change({ screen: pictured ? "photo" : "tiles", tapped: tapsLeftFor(toy), legs: {} });
  }

  const goals: Options<string> = [
    ...goalNamesOf(toy).map((name) => [name, toy.parking ? "In order" : GOALS[name]] as const),
    ...(goalName ? [] : [["own", "As I entered"] as const]),
    ["enter", "Another way…"],
  ];

  function chooseGoal(chosen: string): void {
    if (chosen === "enter") change({ screen: "goal", tapped: [] });
    else if (chosen !== "own") edit({ ...toy, goal: namedGoal(toy, chosen as GoalName) });
  }

  return (
    <Screen
      long
      head={
        <>
          {earlier.screen === "follow" && (
            <button type="button" class={styles.resume} onClick={() => change(earlier)}>
              Carry on with your {shapeName(earlier.toy)}, at move {(earlier.legs[earlier.way]?.at ?? 0) + 1} →
            </button>
          )}
          <Title note={advice(toy)}>Which puzzle do you have?</Title>
        </>
      }
      board={
        <ToyBoard
          name="The finished puzzle"
          board={{ ...toy, tiles: toy.goal }}
          labels={faces.labels}
          pieces={pictured ? { ...toy, url: SAMPLE_PICTURE } : undefined}
        />
      }
      foot={
        <BigButton primary onClick={begin}>
          {pictured ? "Use a photo" : "Enter my tiles"}
        </BigButton>
      }
    >
      <div class={styles.choices}>
        <Segmented label="Size" quiet value={size} options={SIZES} onChange={chooseSize} />
        {size === "Other" && (
          <div class={styles.pair}>
            <Select label="Rows" value={toy.rows} options={SIDES} onChange={(rows) => edit(reframed(toy, { rows }))} />
            <Select
              label="Columns"
              value={toy.cols}
              options={SIDES}
              onChange={(cols) => edit(reframed(toy, { cols }))}
            />
          </div>
        )}
        <Segmented
          label="On the tiles"
          quiet
          value={toy.faces}
          options={FACES}
          onChange={(next) => edit({ ...toy, faces: next, ...(pictured && { goal: namedGoal(toy, "blank-last") }) })}
        />
        {toy.faces === "letters" && (
          <div ref={lettersField} class={`${ui.field} ${styles.letters}`}>
            <label for="toy-letters">Its letters or words, in order</label>
            <input
              id="toy-letters"
              value={lettersText(toy)}
              maxLength={1000}
              autocapitalize="characters"
              autocomplete="off"
              spellcheck={false}
              aria-invalid={Boolean(fault)}
              aria-describedby="toy-letters-fault"
              onInput={({ currentTarget }) => edit({ ...toy, letters: currentTarget.value })}
            />
            <p id="toy-letters-fault" class={ui.wrong} aria-live="polite">
              {fault}
            </p>
          </div>
        )}
        <div class={styles.pair} data-role={toy.parking && !pictured ? "parking" : undefined}>
          {!pictured && (
            <Select label="Finished order" value={goalName ?? "own"} options={goals} onChange={chooseGoal} />
          )}
          <Select
            label="Extra parking cell"
            value={toy.parking ?? ""}
            options={PARKING}
            onChange={(parking) => edit(reframed(toy, { parking: parking || undefined }))}
          />
        </div>
      </div>
    </Screen>
  );
}
