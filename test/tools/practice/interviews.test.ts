import { loadPyodide } from "pyodide";
import { describe, expect, test } from "vitest";
import { loadInterview } from "../../../src/registry/interviews.ts";
import { initialSettings } from "../../../src/scene/read-scene.ts";
import { searchOf, specOf } from "../../../src/scene/spec.ts";
import { loadJavaScript } from "../../../src/tools/judge/load-javascript.ts";
import { pythonLoader } from "../../../src/tools/judge/load-python.ts";
import { INTERVIEW_LABELS } from "../../../src/tools/practice/interview.ts";
import { record } from "../../../src/trace/recorder.ts";

const loaders = { javascript: loadJavaScript, python: pythonLoader(await loadPyodide()) };
const printer = { open: false, print() {} };

describe.each(Object.keys(INTERVIEW_LABELS))("%s", async (problem) => {
  const interview = await loadInterview(problem);
  const { name, domain, algorithm, solutions } = interview;
  const cases = interview.cases();
  async function replies(language, source, some = cases) {
    const call = await loaders[language]({ source, name }, printer, (wait) => wait);
    return some.map(({ args }) => call(...structuredClone(args)));
  }

  // The solutions share no code with the engine that works the answers out.
  test.each(Object.keys(loaders))("the solution in %s passes, and the starter runs", async (language) => {
    const some = cases.filter((_, i) => language === "javascript" || cases.length < 100 || i % 40 === 0);
    expect(await replies(language, solutions[language], some)).toEqual(some.map((each) => each.expected));
    expect((await replies(language, interview.starters[language], [cases[0]]))[0].kind).toBe("not-a-number");
  });

  test("the cases are the same each time, and hold the examples", () => {
    expect(interview.cases()).toEqual(cases);
    expect(interview.examples(cases)).not.toContain(-1);
  });

  test("a case opens in the playground as a search with the same answer", async () => {
    const rules = (await interview.loadWatch()).default;
    const spec = specOf(domain, { ...initialSettings(domain), algorithm });
    for (const { args, expected } of cases.slice(0, 20)) {
      const instance = (interview.searchable ?? interview.instance)(args);
      const linked = instance && (await domain.read(domain.input(domain.write(instance))));
      const cost = linked && record(searchOf(domain, linked, spec)).outcome.cost;
      expect(rules.watchCase(args).answer(cost ?? null)).toBe(expected);
    }
  });
});
