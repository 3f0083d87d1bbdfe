import type { Program } from "acorn";
import { cutShort, type Reply } from "../judge/replies.ts";
import { textOf } from "./javascript/copy.ts";
import { addHooks, HOOK } from "./javascript/hooks.ts";
import { LogWriter } from "./javascript/log-writer.ts";
import { Recorder } from "./javascript/recorder.ts";
import { endsAsJudged, type Log, type Recording } from "./log.ts";
import type { Ending, LoadSource, RecordJavaScript, Value } from "./types.ts";

async function parsed(source: string): Promise<Program | null> {
  const { parse } = await import("acorn");
  for (const sourceType of ["script", "module"] as const) {
    try {
      return parse(source, { ecmaVersion: "latest", sourceType, locations: true });
    } catch {
      // It may be a module, or TypeScript.
    }
  }
  return null;
}

/** The code with the recorder's calls in it, or null if it cannot be parsed. */
export async function hooked(source: string): Promise<ReturnType<typeof addHooks> | null> {
  const plain = await parsed(source);
  if (plain) return addHooks(source, plain);
  const { transform } = await import("sucrase");
  try {
    const { code } = transform(source, { transforms: ["typescript"], disableESTransforms: true });
    const program = await parsed(code);
    return program && addHooks(code, program);
  } catch {
    return null;
  }
}

function endingOf(given: Reply, { stopped, returnLine }: Recorder): Ending {
  if (stopped) return { kind: "cut", line: stopped.line };
  const reply = typeof given === "number" ? given : cutShort(given);
  if (typeof reply === "object" && reply.kind === "error")
    return { kind: "threw", message: reply.message, line: reply.line };
  return { kind: "returned", reply, line: returnLine };
}

const fingerprint = (value: unknown): string =>
  typeof value === "object" && value !== null
    ? `${Reflect.get(value, "size")} ${Object.keys(value).length} ${textOf(value)}`
    : textOf(value);

class NotLoaded {
  constructor(readonly noAnswer: Exclude<Reply, number>) {}
}

/** Loads the code afresh, runs the earlier cases unlogged, and logs one. */
async function run(
  load: () => ReturnType<LoadSource>,
  limit: number,
  args: readonly Value[],
  earlier: readonly (readonly Value[])[] = [],
): Promise<{ log: Log; kept: Recorder["kept"] }> {
  const recorder = new Recorder(limit);
  Reflect.set(globalThis, HOOK, recorder);
  const call = await load();
  if (typeof call !== "function") throw new NotLoaded(call);
  const before = recorder.kept.map(({ value }) => fingerprint(value()));
  for (const each of earlier) {
    recorder.begin(null);
    call(structuredClone(each));
  }
  const kept = recorder.kept.filter(({ value }, i) => fingerprint(value()) !== before[i]);
  const writer = new LogWriter(limit);
  recorder.begin(writer);
  const ending = endingOf(call(structuredClone(args)), recorder);
  const { events, values, muted } = writer;
  return { log: { events, values, muted: [...muted], ending, idle: recorder.idle }, kept };
}

export const recordJavaScript: RecordJavaScript = async (job, load): Promise<Recording> => {
  const program = await hooked(job.source);
  if (!program) return { kind: "not-loaded", noAnswer: { kind: "error", message: "It cannot be parsed.", line: null } };
  const fresh = (): ReturnType<LoadSource> => load(program.code);
  try {
    const { log: probe } = await run(fresh, job.probeLimit, job.probe);
    const { log: alone } = await run(fresh, job.limit, job.args);
    const differs = job.earlier.length > 0 && !endsAsJudged(alone.ending, job.judged);
    const again = differs ? await run(fresh, job.limit, job.args, job.earlier) : null;
    const kept = again?.kept.map(({ name, line }) => ({ name, line })) ?? [];
    return { kind: "logs", lines: program.lines, alone, probe, after: again?.log ?? null, kept };
  } catch (error) {
    if (error instanceof NotLoaded) return { kind: "not-loaded", noAnswer: error.noAnswer };
    throw error;
  }
};
