import { draft } from "./drafts.ts";
import { type Stored, useStored } from "./use-stored.ts";

export interface Draft extends Omit<Stored<string>, "value"> {
  readonly text: string;
}

/** Text that outlives the page, and is the same in every tab. */
export function useDraft(name: string, initial: string): Draft {
  const { value, ...rest } = useStored(draft(name));
  return { text: value ?? initial, ...rest };
}
