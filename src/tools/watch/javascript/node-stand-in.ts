import type { Surroundings } from "../../../sandbox/javascript-runtime.ts";
import type { Printer } from "../../../sandbox/output.ts";
import { judgeModule, QUEUES } from "../../judge/judge-library.ts";
import type { ProgramJob } from "../job.ts";

type Listener = (...args: unknown[]) => unknown;

/** Thrown by `process.exit`. */
export class Exit extends Error {
  override readonly name = "process.exit";
}

const joined = (...parts: string[]): string => parts.join("/");
const baseOf = (path: string): string => path.split("/").at(-1) as string;

function assert(holds: unknown, message = "Assertion failed"): void {
  if (!holds) throw new Error(message);
}
const equal = (a: unknown, b: unknown): void => assert(JSON.stringify(a) === JSON.stringify(b), `${a} is not ${b}`);

/** The little of Node that a puzzle's solution uses to read its input. Callbacks wait in `later` until the script ends. */
export function nodeStandIn(
  { program, input, args }: ProgramJob,
  printer: Printer,
  later: (() => unknown)[],
): Required<Pick<Surroundings, "names" | "moduleNamed">> {
  const textOf = (path: unknown): string =>
    Object.entries(program.files).find(([file]) => baseOf(file) === baseOf(String(path)))?.[1] ?? input;
  const linesOf = (text: string): string[] => (text ? text.replace(/\r?\n$/, "").split(/\r?\n/) : []);

  function stream(text: string, event: string, parts: readonly string[]): object {
    const self = {
      text,
      on(name: string, listener: Listener): object {
        if (name === event) later.unshift(() => parts.map((part) => listener(part)));
        if (name === "end" || name === "close") later.push(listener);
        return self;
      },
      once: (name: string, listener: Listener): object => self.on(name, listener),
      question: (_: string, listener: Listener): unknown => later.push(() => listener(nextLine())),
      setEncoding: (): object => self,
      resume: (): object => self,
      close(): void {},
      fd: 0,
      async *[Symbol.asyncIterator](): AsyncGenerator<string> {
        yield* parts;
      },
    };
    return self;
  }
  const unread = linesOf(input);
  const nextLine = (): string | undefined => unread.shift();
  const output = { write: (text: unknown): void => printer.print(String(text)) };
  const promises = { readFile: async (path: unknown) => textOf(path), async writeFile(): Promise<void> {} };
  const process = {
    argv: ["node", program.main, ...args],
    env: {},
    stdin: stream(input, "data", [input]),
    stdout: output,
    stderr: output,
    cwd: () => ".",
    hrtime: Object.assign(() => [0, 0], { bigint: () => 0n }),
    exit(): never {
      throw new Exit();
    },
  };
  const modules: Record<string, object> = {
    fs: {
      promises,
      readFileSync: textOf,
      readFile: (path: unknown, ...rest: Listener[]) => later.push(() => rest.at(-1)?.(null, textOf(path))),
      createReadStream: (path: unknown) => stream(textOf(path), "data", [textOf(path)]),
      existsSync: () => true,
      writeFileSync(): void {},
    },
    "fs/promises": promises,
    readline: {
      createInterface(given: { input?: { text: string }; text?: string }): object {
        const { text = input } = given.input ?? given;
        return stream(text, "line", linesOf(text));
      },
    },
    path: { join: joined, resolve: joined, dirname: () => ".", basename: baseOf, sep: "/" },
    url: { fileURLToPath: String },
    os: { EOL: "\n" },
    perf_hooks: { performance },
    assert: Object.assign(assert, { ok: assert, equal, strictEqual: equal, deepEqual: equal, deepStrictEqual: equal }),
    process,
  };
  return {
    names: { ...QUEUES, process, __dirname: ".", __filename: program.main, prompt: nextLine, readline: nextLine },
    moduleNamed: (name: string): object => modules[name.replace(/^node:/, "")] ?? judgeModule(name),
  };
}
