import type { JSX } from "preact";
import ui from "../../../ui/controls.module.css";
import { useJob } from "../../../ui/use-job.ts";
import { withParking } from "../model/plain-puzzle.ts";
import { startFrom } from "../model/session.ts";
import type { PhotoResult } from "../photo/PhotoEntry.tsx";
import { keepPicture } from "../pictures.ts";
import styles from "../Solve.module.css";
import type { ScreenProps } from "./Screen.tsx";

const load = () => import("../photo/PhotoEntry.tsx");

const MOST_QUESTIONS = 3;
const UNSAVED = "This browser will not keep the photo, so after a reload the pieces will be numbers.";

/** Entry from a photo. Its code is fetched only by those who have a picture puzzle. */
export function Photo({ session, change }: ScreenProps): JSX.Element | null {
  const { result, error } = useJob(load);
  const { rows, cols, parking } = session.toy;

  async function start({ picture, lookAlikes, ...inFrame }: PhotoResult): Promise<void> {
    const { name, saved } = await keepPicture(picture, { rows, cols, goal: inFrame.goal });
    const { tiles, goal } = withParking(session.toy, inFrame);
    const toy = { ...session.toy, goal, picture: name };
    change({
      toy,
      lookAlikes: lookAlikes.slice(0, MOST_QUESTIONS),
      ...startFrom({ ...session, toy }, tiles),
      fault: saved ? undefined : UNSAVED,
    });
  }

  if (error)
    return <p class={`${ui.fault} ${styles.notice}`}>The photo tools could not be loaded. Reload to try again.</p>;
  if (!result) return null;
  const PhotoEntry = result.default;
  return (
    <PhotoEntry
      rows={rows}
      columns={cols}
      advice={parking && "First slide a piece into the parking cell, so that the gap is inside the frame."}
      onDone={start}
      onCancel={() => change({ screen: session.legs[session.way] ? "lost" : "setup" })}
    />
  );
}
