// Each step of a document's history is kept on the device as a record of its own, which names the step before it. So
// two tabs never write over each other, and Undo still works after a restart.

import type { FieldText } from "../scene/field.ts";
import { freshName, shelf } from "../state/shelf.ts";
import { lengthOf, sameInput } from "./document.ts";
import { type History, historyOf, MOST_UNDONE } from "./history.ts";

export interface Step {
  readonly id: string;
  readonly parent?: string;
  readonly input: FieldText;
  /** Whether it is the reader's work, as a link or a preset is not. */
  readonly own: boolean;
  /** Their work that something else took the place of, which the page offers to bring back. */
  readonly aside?: string;
  /** Whether they have turned down the offer of this one. */
  readonly declined?: boolean;
  /** The page that made it. */
  readonly visit: string;
}

/** A record's name begins with the version of its format, so a later release's records are left alone. */
const VERSION = 1;
const MOST_KEPT = 2 * MOST_UNDONE;
/** In characters: three texts at the input limit. */
const ROOM = 32_000_000;
const LAST = "last";

const records = shelf<Step | string>("work", "steps");
const visit = freshName();
const opened = new Map<string, KeptWork>();

export const newStep = (step: Omit<Step, "id" | "visit">): Step => ({ ...step, id: freshName(), visit });

/** One problem's steps. They last as long as the page, even if storage is refused. */
export class KeptWork {
  private readonly steps = new Map<string, Step>();
  private lastId?: string;

  constructor(private readonly prefix: string) {}

  async load(): Promise<void> {
    const ids = (await records.names()).flatMap((name) =>
      name.startsWith(this.prefix) ? name.slice(this.prefix.length) : [],
    );
    const read = async (id: string): Promise<void> => {
      const found = await records.get(this.prefix + id);
      if (typeof found === "string") this.lastId = found;
      else if (found?.input) this.steps.set(id, found);
    };
    await Promise.all(ids.filter((id) => !this.steps.has(id)).map(read));
  }

  find(id = ""): Step | undefined {
    return this.steps.get(id);
  }

  private newestFirst(): Step[] {
    return [...this.steps.values()].sort((a, b) => (a.id < b.id ? 1 : -1));
  }

  /** The reader's work that was last on show, in any tab. */
  get last(): Step | undefined {
    return this.find(this.lastId) ?? this.newestFirst().find(({ own }) => own);
  }

  historyTo(now: Step): History<Step> {
    const past: Step[] = [];
    for (let step = this.find(now.parent); step && past.length < MOST_UNDONE; step = this.find(step.parent))
      past.unshift(step);
    return historyOf(now, past);
  }

  /** The newest work of another tab, if Undo from this step would never reach it. */
  beside(step: Step): Step | undefined {
    const { past } = this.historyTo(step);
    const other = this.newestFirst().find((each) => each.own && each.visit !== step.visit);
    return other && other.id > (past.at(0)?.id ?? "") && !past.includes(other) ? other : undefined;
  }

  /** Saves a step, as it now is. */
  save(step: Step): Promise<void> {
    this.steps.set(step.id, step);
    return records.put(this.prefix + step.id, step);
  }

  /** Saves the step that is on show, with the one before it, and forgets the oldest. */
  async keep({ past, now }: History<Step>): Promise<void> {
    // Another tab may have typed on in a step that both have open, so one that is unchanged here is not written again.
    const isNew = ({ id, input }: Step): boolean => {
      const known = this.find(id);
      return !known || !sameInput(known.input, input);
    };
    const writes = [...past.slice(-1), now].filter(isNew).map((step) => this.save(step));
    if (now.own) {
      this.lastId = now.id;
      writes.push(records.put(this.prefix + LAST, now.id));
    }
    let room = ROOM;
    const old = this.newestFirst().filter(({ id, input }, place) => {
      room -= lengthOf(input);
      return (room < 0 || place >= MOST_KEPT) && ![now.id, now.aside, this.lastId].includes(id);
    });
    for (const { id } of old) this.steps.delete(id);
    if (old.length > 0) writes.push(records.remove(old.map(({ id }) => this.prefix + id)));
    await Promise.all(writes);
  }
}

/** What the device holds under this name. */
export async function openWork(name: string): Promise<KeptWork> {
  const work = opened.get(name) ?? new KeptWork(`${VERSION}/${name}/`);
  opened.set(name, work);
  // The page says that storage is refused once there is work to lose.
  await work.load().catch(() => {});
  return work;
}
