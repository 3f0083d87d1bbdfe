import { loadJavaScript } from "./load-javascript.ts";
import { serveJobs } from "./serve-jobs.ts";

const SILENCE = { open: false, print(): void {} };
const recorder = (): Promise<typeof import("../watch/record-javascript.ts")> => import("../watch/record-javascript.ts");

serveJobs(
  loadJavaScript,
  async (job) =>
    (await recorder()).recordJavaScript(job, async (source) => {
      const call = await loadJavaScript({ source, name: job.name }, SILENCE, (wait) => wait);
      return typeof call === "function" ? (args) => call(...args) : call;
    }),
  async (source) => (await recorder()).hooked(source),
);
