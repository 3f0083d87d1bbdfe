// The browser's Back cannot slide the real toy back. So it changes the screen, and never the place on the route.

import { freshName } from "../../state/shelf.ts";
import { keepForTab, tabValue } from "../../state/tab-storage.ts";
import { queryOf } from "./model/link.ts";
import { boardNow } from "./model/route.ts";
import { freshSession, type ScreenName, type Session } from "./model/session.ts";

type Progress = Pick<Session, "attempt" | "toy" | "way" | "legs" | "practised" | "practisedFrom">;

/** The number is the version of `Progress`. */
const NAME = "toy attempts 1";
const MOST_KEPT = 8;
/** These ask about a board that has since been left behind. */
const DOUBTS: readonly ScreenName[] = ["check", "alike", "prise"];

let inMemory: readonly Progress[] = [];
const attempts = (): readonly Progress[] => tabValue<Progress[]>(NAME) ?? inMemory;
const hasRoute = ({ legs, way }: Session): boolean => legs[way] !== undefined;
const placeOf = ({ toy, way, legs }: Progress): string =>
  queryOf({ ...freshSession(toy), screen: "follow", way, legs });

/** Notes how far the session has got, and gives it back with the name of its attempt. */
export function noteProgress(session: Session): Session {
  if (session.screen === "setup") return { ...session, attempt: undefined };
  if (!hasRoute(session)) return { ...session, attempt: session.attempt ?? freshName() };
  const { toy, way, legs, practised, practisedFrom } = session;
  // "Carry on" takes up an attempt where it was left.
  const attempt =
    session.attempt ?? attempts().find((each) => placeOf(each) === placeOf(session))?.attempt ?? freshName();
  const others = attempts().filter((each) => each.attempt !== attempt);
  inMemory = [{ attempt, toy, way, legs, practised, practisedFrom }, ...others].slice(0, MOST_KEPT);
  keepForTab(NAME, inMemory);
  return { ...session, attempt };
}

/** An entry of the history, with all that has been done to its toy since. */
export function caughtUp(entry: Session): Session {
  const progress = attempts().find((each) => each.attempt === entry.attempt);
  // Until the first move is made, Back may still lead to the entry of the board, to put a slip right.
  if (!progress || !(hasRoute(entry) || Object.values(progress.legs).some(({ at }) => at > 0))) return entry;
  const session = { ...entry, ...progress };
  if (hasRoute(entry) && placeOf(progress) === placeOf(entry)) return session;
  const screen = DOUBTS.includes(entry.screen) ? "lost" : entry.screen;
  const unsolved = screen === "list" && progress.way === "short" && progress.legs.short?.moves === undefined;
  return {
    ...session,
    screen: unsolved ? "follow" : screen,
    tiles: boardNow(progress),
    tapped: [],
    arranged: undefined,
  };
}
