import { useLayoutEffect, useState } from "preact/hooks";
import type { OwnInstance } from "../domain.ts";
import { type Session, sessionOf } from "./session.ts";

/** The gallery's code is our own, and runs unasked unless that means fetching Python. Any other waits for Run. */
export const runsUnasked = ({ program, language }: OwnInstance): boolean =>
  program !== undefined && language !== "python";

/** A program's session, and a number that goes up whenever that changes. */
export function useSession(instance: OwnInstance): [Session, number] {
  const session = sessionOf(instance);
  const [changes, setChanges] = useState(0);
  useLayoutEffect(() => {
    const count = (): void => setChanges((before) => before + 1);
    return session.listen("change", count);
  }, [session]);
  return [session, changes];
}
