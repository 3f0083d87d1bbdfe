import { keepPythonOffline } from "../../sandbox/keep-python.ts";
import type { Recording } from "../watch/log.ts";
import type { WatchJob } from "../watch/types.ts";
import type { CodeJob, CodeNews, Language } from "./code-job.ts";
import type { NoAnswer, Reply } from "./replies.ts";

/** How long the code may go without finishing a case, or a batch of them. */
const TIME_LIMITS: Readonly<Record<Language, number>> = { javascript: 2, python: 5 };
/** A search that slows down case by case would take minutes to reach that limit. */
const SECONDS_IN_ALL = 30;
/** The recorder stops endless code itself, unless it is stuck in a single built-in call. */
const SECONDS_TO_RECORD = 20;
/** Pyodide waits for ever if its WebAssembly cannot be fetched. */
const SECONDS_TO_LOAD = 120;
/** Redrawing the page for each case would take far longer than the code does. */
const MILLISECONDS_BETWEEN_REPORTS = 200;

export interface CodeRun {
  /** Only for a `WatchJob`. */
  readonly recording?: Recording;
  /** In the order of the cases. If the code had to be stopped, the last is a timeout. */
  readonly replies: readonly Reply[];
  /** What was printed while trying each case, and under -1, before the first. */
  readonly printed: ReadonlyMap<number, string>;
  /** Why the function could not be called at all. */
  readonly broken: NoAnswer | null;
  /** Whether the interpreter itself failed, on the last case tried. */
  readonly crashed?: boolean;
}

export interface RunOptions {
  readonly signal: AbortSignal;
  readonly secondsInAll?: number;
  /** Called once the language has loaded, and then as cases are finished. */
  onProgress(soFar: CodeRun): void;
}

const notLoaded = (label: string): Error =>
  new Error(`${label} could not be loaded. Check the connection, and run again.`);

function whenReady(worker: Worker, label: string): Promise<Worker> {
  return new Promise((resolve, reject) => {
    const fail = (): void => {
      clearTimeout(timer);
      worker.terminate();
      reject(notLoaded(label));
    };
    const timer = setTimeout(fail, SECONDS_TO_LOAD * 1000);
    worker.onerror = fail;
    worker.onmessage = ({ data }: MessageEvent<CodeNews>): void => {
      clearTimeout(timer);
      if (data.kind === "ready" && !data.failure) resolve(worker);
      else fail();
    };
  });
}

const startJavaScript = (): Promise<Worker> =>
  whenReady(new Worker(new URL("./javascript-worker.ts", import.meta.url), { type: "module" }), "The judge");

function watch(worker: Worker, job: CodeJob | WatchJob, seconds: number, options: RunOptions): Promise<CodeRun> {
  const { signal, onProgress, secondsInAll = SECONDS_IN_ALL } = options;
  return new Promise((resolve, reject) => {
    const replies: Reply[] = [];
    const printed = new Map<number, string>();
    let current = -1;
    let began: number | undefined;
    let [timer, reporter]: (ReturnType<typeof setTimeout> | undefined)[] = [];
    const report = (): void => {
      reporter = undefined;
      onProgress({ replies, printed, broken: null });
    };
    const end = (): void => {
      worker.onmessage = null;
      clearTimeout(timer);
      clearTimeout(reporter);
    };
    const finish = (broken: NoAnswer | null, crashed?: boolean): void => {
      end();
      resolve({ replies, printed, broken, crashed });
    };
    const timeOut = (timeout: NoAnswer = { kind: "timeout", seconds }): void => {
      if (current >= 0) replies.push(timeout);
      finish(current < 0 ? timeout : null);
    };
    const allow = (limit: number, then: () => void): void => {
      clearTimeout(timer);
      timer = setTimeout(() => then(), limit * 1000);
    };
    allow(seconds, timeOut);
    signal.addEventListener("abort", () => {
      end();
      reject(signal.reason);
    });
    // What the code throws later, from a timer of its own, has no bearing on its answers.
    worker.onerror = (event): void => event.preventDefault();
    worker.onmessage = ({ data }: MessageEvent<CodeNews>): void => {
      if (data?.kind === "printed") printed.set(current, (printed.get(current) ?? "") + data.text);
      if (data?.kind === "recorded") {
        end();
        resolve({ replies, printed, broken: null, recording: data.recording });
      }
      if (data?.kind === "broken") finish(data.noAnswer);
      if (data?.kind === "waiting") {
        if (data.over) allow(seconds, timeOut);
        else allow(SECONDS_TO_LOAD, () => reject(notLoaded("The parser")));
      }
      if (data?.kind !== "calling" && data?.kind !== "done") return;
      replies.push(...data.replies);
      current = replies.length;
      if (data.kind === "done") {
        finish(null, data.crashed);
        return;
      }
      began ??= performance.now();
      const left = secondsInAll - (performance.now() - began) / 1000;
      if (left < seconds) allow(left, () => timeOut({ kind: "timeout", seconds: secondsInAll, inAll: true }));
      else allow(seconds, timeOut);
      reporter ??= setTimeout(report, MILLISECONDS_BETWEEN_REPORTS);
    };
    worker.postMessage(job);
    report();
  });
}

/** Runs learners' code off the main thread. JavaScript gets a new worker each time; Python's is kept while it is sound. */
export class CodeRunner {
  private python: Promise<Worker> | null = null;
  private nextJavaScript: Promise<Worker> | null = null;
  private lastPythonRun: Promise<unknown> = Promise.resolve();

  constructor(private readonly pyodideUrl: string) {}

  /** Starts loading Python, if that has not begun. */
  warmPython(): Promise<Worker> {
    if (this.python) return this.python;
    const worker = new Worker(new URL("./python-worker.ts", import.meta.url), { type: "module" });
    worker.postMessage(new URL(this.pyodideUrl, document.baseURI).href);
    this.python = whenReady(worker, "Python");
    this.python.then(keepPythonOffline, () => {
      this.python = null;
    });
    return this.python;
  }

  /** Starts the worker for the next run, if that has not begun. */
  private warmJavaScript(): Promise<Worker> {
    if (this.nextJavaScript) return this.nextJavaScript;
    this.nextJavaScript = startJavaScript();
    this.nextJavaScript.catch(() => {
      this.nextJavaScript = null;
    });
    return this.nextJavaScript;
  }

  /** Has a worker get ready to record this code, while the page fetches its own part. */
  warmRecorder(language: Language, source: string): void {
    (language === "python" ? this.python : this.warmJavaScript())?.then(
      (worker) => worker.postMessage(source),
      // The run that follows tries again, and reports it.
      () => null,
    );
  }

  private takeJavaScript(): Promise<Worker> {
    const worker = this.warmJavaScript();
    this.nextJavaScript = null;
    return worker;
  }

  /** Runs one case with the recorder's hooks in the code. `rebuild` makes a search of the result. */
  async record(language: Language, job: WatchJob, signal: AbortSignal): Promise<Recording> {
    const { recording, broken } = await this.run(language, job, { signal, onProgress() {} });
    return recording ?? { kind: "not-loaded", noAnswer: broken as NoAnswer };
  }

  run(language: Language, job: CodeJob | WatchJob, options: RunOptions): Promise<CodeRun> {
    if (language !== "python") return this.runNow(language, job, options);
    // A run that was just abandoned has yet to end its worker, which this one must not be given.
    const run = this.lastPythonRun.then(() => this.runNow(language, job, options));
    this.lastPythonRun = run.catch(() => null);
    return run;
  }

  private async runNow(language: Language, job: CodeJob | WatchJob, options: RunOptions): Promise<CodeRun> {
    const worker = await (language === "python" ? this.warmPython() : this.takeJavaScript());
    let sound = true;
    try {
      options.signal.throwIfAborted();
      sound = false;
      const run = await watch(worker, job, "probe" in job ? SECONDS_TO_RECORD : TIME_LIMITS[language], options);
      const last = run.broken ?? run.replies.at(-1);
      const stuck = typeof last === "object" && last.kind === "timeout";
      sound = !stuck && !run.crashed && !(run.broken?.kind === "error" && run.broken.line === null);
      return run;
    } finally {
      if (language !== "python" || !sound) worker.terminate();
      if (language !== "python") this.warmJavaScript();
      else if (!sound) this.python = null;
    }
  }
}
