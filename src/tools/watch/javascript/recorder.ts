import { Detail, Op } from "../log.ts";
import { type Builtin, isBuiltin, type LogWriter } from "./log-writer.ts";
import { callBuiltin, callQueue, isQueue, type Method, type Quietly, startLoop } from "./methods.ts";
import { PUTS, TAKES } from "./names.ts";

const TURNS_AN_EVENT = 100;
/** Code that logs nothing for this many turns of its loops is stopped. */
const IDLE_TURNS = 1_000_000;
/** A `while` that turned this lately is the loop that would not end, and not one inside it. */
const LATELY = 1000;

/** What hooked code calls. Each hook gives back what the code would have had without it. */
export class Recorder {
  /** Null while the code loads, runs an earlier case, or is inside a queue. */
  private log: LogWriter | null = null;
  private turnsLeft = 0;
  private lastWhile = { line: 0, turnsLeft: Infinity };
  private readonly indexed: unknown[] = [];
  private readonly ownQueue = {};
  private poured: unknown = null;
  private caller = -1;
  private grew = false;
  readonly kept: { name: string; line: number; value(): unknown }[] = [];
  private eventsBefore = -1;
  idle = false;
  returnLine: number | null = null;
  /** Where the code was stopped, if it was. */
  stopped: { line: number | null } | null = null;

  constructor(private readonly limit: number) {
    this.begin(null);
  }

  begin(log: LogWriter | null): void {
    [this.log, this.turnsLeft, this.returnLine, this.stopped] = [log, this.limit * TURNS_AN_EVENT, null, null];
    [this.lastWhile.turnsLeft, this.eventsBefore, this.idle] = [Infinity, -1, false];
  }

  private readonly quietly: Quietly = (work) => {
    const { log } = this;
    [this.log, this.grew] = [null, false];
    try {
      return [work(), this.grew];
    } finally {
      this.log = log;
    }
  };

  /** Throws at every turn once time is up, so that a `catch` cannot keep the code going. */
  tick(line: number | null, open: boolean): void {
    if (open) this.lastWhile = { line: line as number, turnsLeft: this.turnsLeft };
    if (--this.turnsLeft % IDLE_TURNS === 0 && this.log) {
      this.idle = this.log.events.length === this.eventsBefore;
      this.eventsBefore = this.log.events.length;
    }
    if (this.turnsLeft > 0 && !this.idle && !this.log?.full) return;
    this.stopped ??= { line: this.lastWhile.turnsLeft - this.turnsLeft < LATELY ? this.lastWhile.line : line };
    throw new Error("Stopped by the recorder.");
  }

  back(line: number, value: unknown): unknown {
    this.returnLine = line;
    return value;
  }

  keep(name: string, line: number, value: () => unknown): void {
    this.kept.push({ name, line, value });
  }

  on(site: number, name: string, holder: unknown): unknown {
    const { log } = this;
    this.grew ||= PUTS.includes(name);
    const builtin = isBuiltin(holder) && Reflect.get(holder, name) === Reflect.get(builtinOf(holder), name);
    if (!log || !(builtin || (isQueue(holder) && (PUTS.includes(name) || TAKES.includes(name))))) return holder;
    const method: unknown = Reflect.get(holder as object, name);
    if (typeof method !== "function") return holder;
    return {
      [name]: (...args: unknown[]): unknown => {
        const { poured } = this;
        this.poured = null;
        const call = { site, name, args, run: (given: unknown[]): unknown => method.apply(holder, given) };
        if (builtin) return callBuiltin(log, holder as Builtin, call, poured);
        return callQueue(log, holder as object, call, this.quietly);
      },
    };
  }

  spread(source: unknown): unknown {
    this.poured = this.log && source;
    return source;
  }

  /** A plain function that puts or takes: `heapPush(heap, entry)`, or `push(entry)` with the heap in its closure. */
  helper(site: number, puts: boolean, helper: Method): Method {
    const { log } = this;
    if (!log || typeof helper !== "function") return helper;
    return (...given) => {
      const named = Array.isArray(given[0]) && (puts ? given.length > 1 && log.known(given[0]) : true);
      const holder = named || (puts && isHeapAndEntry(given)) ? (given[0] as unknown[]) : null;
      if (holder) log.meet(site, holder);
      const call = {
        site,
        name: puts ? "push" : "poll",
        args: given.slice(holder ? 1 : 0),
        run: () => helper(...given),
      };
      return callQueue(log, holder ?? this.ownQueue, call, this.quietly);
    };
  }

  each(site: number, holder: unknown): unknown {
    return this.log && isBuiltin(holder) ? this.through(site, holder, holder) : holder;
  }

  view(site: number, name: "keys" | "values" | "entries", holder: unknown): unknown {
    if (!this.log || !isBuiltin(holder) || (Array.isArray(holder) && name === "keys")) return holder;
    return { [name]: () => this.through(site, holder, holder[name]()) };
  }

  private *through(site: number, holder: Builtin, items: Iterable<unknown>): Generator<unknown> {
    const log = this.log as LogWriter;
    if (!startLoop(log, site, holder)) return yield* items;
    const entries = Array.isArray(holder) ? holder.values() : holder.keys();
    for (const item of items) {
      log.write(Op.read, site, log.meet(site, holder).id, entries.next().value, Detail.front);
      yield item;
    }
  }

  /** The next `at`, `overwrite` or `store` is of this. */
  of(holder: unknown): unknown {
    this.indexed.push(holder);
    return holder;
  }

  at(site: number, index: unknown): unknown {
    const [holder, { log }] = [this.indexed.pop(), this];
    if (!log || log.muted.has(site) || typeof index !== "number") return index;
    const container = Array.isArray(holder) ? log.meet(site, holder) : log.known(holder);
    if (!container || !(index in (holder as object))) return index;
    const { length, [index]: entry } = holder as unknown[];
    const last = container.read.get(site);
    if (last === index) return index;
    if (last !== undefined && index !== last + 1 && index !== length - 1) log.muted.add(site);
    container.read.set(site, index);
    log.write(Op.read, site, container.id, entry, index > 0 && index === length - 1 ? Detail.back : Detail.front);
    return index;
  }

  overwrite(site: number, index: unknown): unknown {
    const holder = this.indexed.pop();
    this.grew = true;
    this.log?.stir(site, this.log.known(holder));
    return index;
  }

  /** `queue[tail++] = entry` */
  store(site: number, entry: unknown): unknown {
    const [holder, { log }] = [this.indexed.pop(), this];
    this.grew = true;
    if (!log || typeof holder !== "object" || holder === null) return entry;
    const container = Array.isArray(holder) && holder.length < 2 ? log.meet(site, holder) : log.container(holder);
    container.slots = true;
    log.put(site, container, entry, Detail.none);
    return entry;
  }

  /** `queue = queue.slice(1)` */
  again(site: number, old: unknown, made: unknown): unknown {
    const replaced = this.log?.known(old);
    if (replaced && isBuiltin(made)) this.log?.meet(site, made, replaced.id);
    return made;
  }

  calling(site: number): void {
    this.caller = site;
  }

  second(_: unknown, value: unknown): unknown {
    return value;
  }

  enter(site: number, args: unknown[]): void {
    this.tick(null, false);
    this.log?.write(Op.enter, site, 0, args, this.caller);
    this.caller = -1;
  }

  leave(site: number): void {
    this.log?.note(Op.leave, site, 0);
  }
}

const builtinOf = (holder: Builtin): object =>
  (Array.isArray(holder) ? Array : holder instanceof Set ? Set : Map).prototype;

/** A heap that has not been met is empty, or holds the start. A first argument that is part of an entry is neither. */
const isHeapAndEntry = ([first, ...rest]: unknown[]): boolean =>
  Array.isArray(first) && first.length < 2 && rest.length > 0;
