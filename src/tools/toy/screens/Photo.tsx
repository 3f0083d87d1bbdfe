import type { JSX } from "preact";
import ui from "../../../ui/controls.module.css";
import { useJob } from "../../../ui/use-job.ts";
import { sameTiles } from "../model/frame.ts";
import { canBeSolved, withParking } from "../model/plain-puzzle.ts";
import { followFrom } from "../model/route.ts";
import { startFrom } from "../model/session.ts";
import type { PhotoResult } from "../photo/PhotoEntry.tsx";
import { keepPicture, usePieces } from "../pictures.ts";
import styles from "../Solve.module.css";
import type { ScreenProps } from "./Screen.tsx";

const load = () => import("../photo/PhotoEntry.tsx");

const MOST_QUESTIONS = 3;
const UNSAVED = "This browser will not keep the photo, so after a reload the pieces will be numbers.";

/** Entry from a photo. Its code is fetched only by those who have a picture puzzle. */
export function Photo({ session, change }: ScreenProps): JSX.Element | null {
  const { result, error } = useJob(load);
  const { rows, cols, parking } = session.toy;
  const begun = session.legs[session.way] !== undefined;
  const pieces = usePieces(begun ? session.toy.picture : undefined);

  async function start({ picture, lookAlikes, ...inFrame }: PhotoResult): Promise<void> {
    const { name, saved } = await keepPicture(picture, { rows, cols, goal: inFrame.goal });
    const { tiles, goal } = withParking(session.toy, inFrame);
    const toy = { ...session.toy, goal, picture: name };
    const carriesOn = begun && sameTiles(goal, session.toy.goal) && canBeSolved(toy, tiles);
    change({
      toy,
      lookAlikes: lookAlikes.slice(0, MOST_QUESTIONS),
      ...(carriesOn ? followFrom(session, session.way, tiles) : startFrom({ ...session, toy }, tiles)),
      fault: saved ? undefined : UNSAVED,
    });
  }

  if (error)
    return <p class={`${ui.fault} ${styles.notice}`}>The photo tools could not be loaded. Reload to try again.</p>;
  if (!result || pieces === undefined) return null;
  const PhotoEntry = result.default;
  return (
    <PhotoEntry
      rows={rows}
      columns={cols}
      advice={parking && "First slide a piece into the parking cell, so that the gap is inside the frame."}
      confirmed={pieces ? { pieces, goal: session.toy.goal } : undefined}
      onDone={start}
      onCancel={() => change({ screen: begun ? "lost" : "setup" })}
    />
  );
}
