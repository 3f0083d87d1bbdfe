import { SILENCE } from "../../sandbox/output.ts";
import { serve } from "../../sandbox/serve.ts";
import { hooked, recordJavaScript } from "../watch/record-javascript.ts";
import { type JudgeCalls, judgeWith } from "./judge-calls.ts";
import { loadJavaScript } from "./load-javascript.ts";

serve({
  judge: judgeWith(loadJavaScript),
  record: (job) =>
    recordJavaScript(job, async (source) => {
      const call = await loadJavaScript({ source, name: job.name }, SILENCE);
      return typeof call === "function" ? (args) => call(...args) : call;
    }),
  prepare: async (source) => void (await hooked(source)),
} satisfies JudgeCalls);
