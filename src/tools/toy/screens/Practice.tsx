import type { JSX } from "preact";
import { counted } from "../../../text/words.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { ToyBoard } from "../board/ToyBoard.tsx";
import { slide, type Tiles } from "../model/frame.ts";
import { instruction, pushesOf } from "../model/pushes.ts";
import { followFrom } from "../model/route.ts";
import { BigButton, Screen, type ScreenProps, Tools } from "./Screen.tsx";
import { useKeys } from "./use-gestures.ts";
import { usePatternHelp } from "./use-pattern-help.tsx";
import { usePractice } from "./use-practice.ts";
import { Instruction, Purpose, StageCard } from "./Words.tsx";

/** The tiles slide freely. The stage follows the board, and a hint is the method's next push from wherever it is. */
export function Practice({ session, change, faces }: ScreenProps): JSX.Element {
  const { toy, practised } = session;
  const practice = usePractice(toy, session.tiles, practised, (now) => change({ practised: now }));
  const { tiles, teaching, hint, gestures, undo } = practice;
  const labels = faces.pieces ? undefined : faces.labels;
  const [help, explain] = usePatternHelp();
  useKeys(practice.onKey);

  function words(): JSX.Element {
    if (!teaching) {
      return (
        <Instruction solved detail={`It took you ${counted(practised.length, "move")}.`}>
          You solved it!
        </Instruction>
      );
    }
    if (hint)
      return <Instruction detail={<Purpose {...teaching} onAsk={explain} />}>{instruction(hint, labels)}</Instruction>;
    const last = pushesOf(
      toy,
      slide(toy, session.tiles, practised.slice(0, -1).join("")) as Tiles,
      practised.at(-1) ?? "",
    ).at(0);
    const made =
      last && `${instruction(last, labels).replace("Slide", "You slid")}. ${counted(practised.length, "move")} so far.`;
    return <Instruction detail={made ?? "Tap or swipe a tile in line with the gap."}>Your turn</Instruction>;
  }

  return (
    <Screen
      gestures={gestures}
      head={
        <StageCard
          {...(teaching ?? { stage: "Every stage is done", reason: "Now try it on the toy, without the screen." })}
        />
      }
      board={<ToyBoard {...practice.board} {...faces} />}
      foot={
        <>
          <BigButton idle={practised.length === 0} onClick={undo}>
            <Icon name="undo" />
            Undo
          </BigButton>
          <BigButton primary idle={!teaching} onClick={practice.showHint}>
            Hint
          </BigButton>
          {help}
        </>
      }
    >
      {words()}
      <Tools
        actions={{
          "Stop practising": () => change({ screen: "follow" }),
          "Guide me from here": teaching !== undefined && (() => change(followFrom(session, "hand", tiles))),
        }}
      />
    </Screen>
  );
}
