import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { counted } from "../../../text/words.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { ToyBoard } from "../board/ToyBoard.tsx";
import { sameTiles, slide, type Tiles } from "../model/frame.ts";
import { instruction, pushesOf } from "../model/pushes.ts";
import { boardNow, followFrom } from "../model/route.ts";
import { BigButton, Screen, type ScreenProps, Tools } from "./Screen.tsx";
import { useKeys } from "./use-gestures.ts";
import { usePatternHelp } from "./use-pattern-help.tsx";
import { usePractice } from "./use-practice.ts";
import { Instruction, Purpose, StageCard } from "./Words.tsx";

/** The tiles slide freely. The stage follows the board, and a hint is the method's next push from wherever it is. */
export function Practice({ session, change, faces }: ScreenProps): JSX.Element {
  const { toy, way, legs, practised, practisedFrom = session.tiles } = session;
  // From the end of the route there is nothing left to practise, so it starts where the route did.
  const onRoute = useMemo(() => {
    const now = boardNow({ toy, way, legs });
    return sameTiles(now, toy.goal) ? (legs[way]?.start ?? now) : now;
  }, [toy, way, legs]);
  const start = practised.length > 0 ? practisedFrom : onRoute;
  const [stopping, setStopping] = useState(false);
  const practice = usePractice(toy, start, practised, (now) => {
    setStopping(false);
    change({ practised: now, practisedFrom: start });
  });
  const { tiles, teaching, hint, gestures, undo } = practice;
  const labels = faces.pieces ? undefined : faces.labels;
  const [help, explain] = usePatternHelp();
  useKeys(practice.onKey);

  const guide = (): void => change({ ...followFrom(session, "hand", teaching ? tiles : toy.goal), practised: [] });
  const leave = (): void => change({ screen: "follow", ...(!teaching && { practised: [] }) });

  function words(): JSX.Element {
    if (stopping) {
      const kept = teaching ? "If not, this practice is kept for later." : "If not, the route waits where you left it.";
      return <Instruction detail={kept}>Did you move your toy too?</Instruction>;
    }
    if (!teaching) {
      return (
        <Instruction solved detail={`It took you ${counted(practised.length, "move")}.`}>
          You solved it!
        </Instruction>
      );
    }
    if (hint)
      return <Instruction detail={<Purpose {...teaching} onAsk={explain} />}>{instruction(hint, labels)}</Instruction>;
    const last = pushesOf(toy, slide(toy, start, practised.slice(0, -1).join("")) as Tiles, practised.at(-1) ?? "").at(
      0,
    );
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
        stopping ? (
          <>
            <BigButton once onClick={leave}>
              No, only here
            </BigButton>
            <BigButton once onClick={guide}>
              Yes, it’s like this
            </BigButton>
          </>
        ) : (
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
        )
      }
    >
      {words()}
      <Tools
        actions={{
          "Stop practising": !stopping && (practised.length > 0 ? () => setStopping(true) : leave),
          "Keep practising": stopping && (() => setStopping(false)),
          "Guide me from here": !stopping && teaching !== undefined && guide,
          "Start again": !stopping && practised.length > 0 && (() => change({ practised: [] })),
        }}
      />
    </Screen>
  );
}
