import { useCallback, useLayoutEffect, useRef, useState } from "preact/hooks";
import { beginEntry, keepValue, onReturn, placeQuery, placeValue, setQuery } from "../../state/place.ts";
import { store } from "../../state/store.ts";
import { caughtUp, noteProgress } from "./attempts.ts";
import { queryOf, sessionFromQuery } from "./model/link.ts";
import type { Session } from "./model/session.ts";

/** The number is the version of `Session`. */
const NAME = "toy 1";

/** The query of the last route that was left unfinished, for someone who has closed the tab. */
export const unfinished = store("toy", 1, (data): data is string => typeof data === "string");

function keep(session: Session): Session {
  const noted = noteProgress(session);
  keepValue(NAME, noted);
  setQuery(queryOf(noted));
  return noted;
}

/** An entry that does not say where its practice began holds one only while it is on that screen. */
const withPractice = (entry: Session): Session =>
  entry.practisedFrom
    ? entry
    : { ...entry, practisedFrom: entry.tiles, practised: entry.screen === "practice" ? entry.practised : [] };

function restore(): Session {
  const entry = placeValue(NAME) as Session | undefined;
  const session = entry ? caughtUp(withPractice(entry)) : sessionFromQuery(placeQuery());
  // A link that could not be read stays in the address, to be put right.
  return session.legs[session.way] ? keep(session) : session;
}

/** The pad as it was left before its last tile. The screen before it is an earlier entry, which lacks those taps. */
let halfEntered: Session | null = null;

export const tapsLeftFor = (toy: Session["toy"]): Session["tapped"] =>
  halfEntered && JSON.stringify(halfEntered.toy) === JSON.stringify(toy) ? halfEntered.tapped : [];

export type Change = (change: Partial<Session>) => void;

/** The session, kept in the history and the address. Each change of screen is one that the browser's Back undoes. */
export function useSession(): [Session, Change] {
  const [session, hold] = useState(restore);
  const latest = useRef(session);
  useLayoutEffect(
    () =>
      onReturn(() => {
        latest.current = restore();
        hold(latest.current);
      }),
    [],
  );
  const change = useCallback<Change>((part) => {
    const before = latest.current;
    const leaves = (part.screen ?? before.screen) !== before.screen;
    if (leaves) beginEntry();
    latest.current = keep({ ...before, ...(leaves && { fault: undefined }), ...part });
    const { screen } = latest.current;
    if (screen !== "setup") halfEntered = screen === "tiles" ? latest.current : null;
    hold(latest.current);
  }, []);
  return [session, change];
}
