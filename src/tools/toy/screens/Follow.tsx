import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { counted, number } from "../../../text/words.ts";
import { Segmented } from "../../../ui/Choice.tsx";
import ui from "../../../ui/controls.module.css";
import { Icon } from "../../../ui/Icon.tsx";
import { ToyBoard } from "../board/ToyBoard.tsx";
import { queryOf } from "../model/link.ts";
import { instruction, whereToPush } from "../model/pushes.ts";
import { followFrom, type Route, routeOf } from "../model/route.ts";
import { freshSession, type Leg, type Session, showPicture, type Way } from "../model/session.ts";
import { unfinished } from "../use-session.ts";
import { expectsProof, useSolver } from "../use-solver.ts";
import styles from "./Follow.module.css";
import { BigButton, Screen, type ScreenProps, Tools } from "./Screen.tsx";
import { useKeys, useSwipe } from "./use-gestures.ts";
import { usePatternHelp } from "./use-pattern-help.tsx";
import { Instruction, Purpose, StageCard } from "./Words.tsx";

const KEY_STEPS: Readonly<Record<string, number>> = {
  ArrowRight: 1,
  PageDown: 1,
  " ": 1,
  Enter: 1,
  End: Infinity,
  ArrowLeft: -1,
  PageUp: -1,
  Backspace: -1,
  Home: -Infinity,
};

const TWIN_IS_HOME = "The same letter is there already, but this route needs the other tile that has it.";

/** What is claimed for a route. A proof is of single slides, and a push of three tiles is three of those. */
export function describeRoute({ slides }: Route, { way, legs }: Session): string {
  const length = `${counted(slides, "slide")} of one tile`;
  if (way === "hand") return `${length}, by hand.`;
  return legs.short?.proved ? `${length}: proved the fewest possible.` : `${length}. A shorter way may exist.`;
}

/** One instruction at a time. */
export function Follow({ session, change, faces }: ScreenProps): JSX.Element {
  const { toy, way, legs } = session;
  const leg = legs[way] as Leg;
  const { start, moves, at } = leg;
  const route = useMemo(() => routeOf(toy, way, { start, moves }), [toy, way, start, moves]);
  const update = (part: Partial<Leg>): void => change({ legs: { ...legs, [way]: { ...leg, ...part } } });
  const { error, settle } = useSolver(toy, way === "short" ? leg : undefined, update);
  const [help, explain] = usePatternHelp();

  const total = route?.pushes.length ?? 0;
  const tiles = route?.boards[at] ?? start;
  const push = route?.pushes[at];
  const teaching = route?.teachings?.[at];
  const solved = route !== null && !push;
  const labels = faces.pieces ? undefined : faces.labels;
  const step = (by: number): void => update({ at: Math.max(0, Math.min(total, at + by)) });
  const pushed = (cell?: number): boolean => cell !== undefined && Boolean(push?.tiles.includes(tiles[cell]));

  useEffect(() => {
    if (route) unfinished.write(solved ? "" : queryOf(session));
  }, [session]);

  useKeys((key) => {
    if (key in KEY_STEPS) step(KEY_STEPS[key]);
    return key in KEY_STEPS;
  });
  // Sliding the marked tile as it says is Next, even if that is a swipe to the right.
  const gestures = useSwipe((swipe, cell) => {
    if (swipe === "L" || (pushed(cell) && swipe === push?.way)) step(1);
    else if (swipe === "R") step(-1);
  });

  const shortest = legs.short?.moves === undefined ? expectsProof(toy) : legs.short.proved;
  const ways = [
    ["short", shortest ? "Shortest" : "Short"],
    ["hand", "By hand"],
  ] as const;
  // From the end there is nothing left to show, so the other way starts where this one did.
  const here = solved ? start : tiles;
  const choose = (next: Way): void => void (next !== way && change(followFrom(session, next, here)));

  const twinIsHome = teaching?.targets.some(
    ({ cell, tile }) => tiles[cell] !== tile && faces.labels[tiles[cell]] === faces.labels[tile],
  );

  function words(): JSX.Element {
    if (!route) {
      const offer = settle && (
        <button type="button" class={ui.linkButton} onClick={settle}>
          Start now, with a route that may be longer
        </button>
      );
      return (
        <Instruction done={0} detail={error ? `${error} “By hand” still works.` : offer}>
          {error ? "No route was found" : "Finding a route…"}
        </Instruction>
      );
    }
    if (!push) {
      return (
        <Instruction
          solved
          done={1}
          status={total ? `${counted(total, "move")} made` : ""}
          detail={total > 0 && describeRoute(route, session)}
        >
          {total ? "Solved!" : "It is already solved"}
        </Instruction>
      );
    }
    return (
      <Instruction
        done={at / total}
        status={`Move ${number(at + 1)} of ${number(total)}`}
        detail={teaching ? <Purpose {...teaching} onAsk={explain} /> : whereToPush(push, labels)}
      >
        {instruction(push, labels)}
      </Instruction>
    );
  }

  return (
    <Screen
      gestures={gestures}
      head={
        <>
          <div class={styles.bar}>
            <Segmented label="Way to solve it" quiet value={way} options={ways} onChange={choose} />
            <Tools actions={{ "New puzzle": () => change(freshSession(toy)) }} />
          </div>
          {way === "hand" && (
            <StageCard
              {...(teaching ?? {
                stage: "Every stage is done",
                reason: "The same few patterns solve any board. Press Practise to try them yourself.",
              })}
              {...(twinIsHome && { reason: TWIN_IS_HOME })}
            />
          )}
        </>
      }
      board={
        <ToyBoard
          board={{ ...toy, tiles }}
          {...faces}
          push={push}
          targets={teaching?.targets}
          locked={solved && !faces.pieces ? [...tiles.keys()] : teaching?.locked}
          canPress={pushed}
          pointerOnly
          onPress={() => step(1)}
        />
      }
      foot={
        <>
          <BigButton once idle={at === 0} onClick={() => step(-1)}>
            <Icon name="back" />
            Back
          </BigButton>
          <BigButton primary once idle={!push} onClick={() => step(1)}>
            Next
            <Icon name="forward" />
          </BigButton>
          {help}
        </>
      }
    >
      {words()}
      <Tools
        actions={{
          "I’m lost": () => change({ screen: "lost", tiles }),
          "All moves": total > 0 && (() => change({ screen: "list" })),
          Picture: Boolean(faces.pieces) && (() => change(showPicture(tiles))),
          Practise: way === "hand" && total > 0 && (() => change({ screen: "practice" })),
        }}
      />
    </Screen>
  );
}
