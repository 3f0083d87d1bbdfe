import fc from "fast-check";
import { expect, test } from "vitest";
import { domain } from "../../../src/problems/custom/domain.ts";
import { takeFiles } from "../../../src/problems/custom/editor/take-files.ts";
import { readOwn } from "../../../src/problems/custom/view/reading.ts";
import { fromQuery, toQuery } from "../../../src/scene/query.ts";

test("a link gives back its program, plain or packed", () => {
  const text = fc.string({ unit: "grapheme", maxLength: 150, size: "max" });
  const files = fc.option(
    text.map((each) => JSON.stringify({ "a/b.py": each })),
    { nil: undefined },
  );
  const forms = new Set();
  fc.assert(
    fc.property(
      fc.record({ code: text, input: text, files, language: fc.constantFrom("python", "typescript") }),
      (fields) => {
        const instance = readOwn(fields);
        const linked = fromQuery(toQuery(domain.write(instance)));
        forms.add("packed" in linked);
        expect(readOwn(linked)).toEqual(instance);
      },
    ),
  );
  expect(forms.size).toBe(2);
});

test("version 1 of the packed form opens, and a damaged one says so", () => {
  const packed = "1.i1YqqCzJyM9T0lEqLkksKlGwVTAEsg-vVNLJK83JiQUA";
  expect(readOwn({ packed })).toMatchObject({ language: "python", code: "start = 1", input: "é" });
  expect(() => readOwn({ packed: packed.slice(0, -9) })).toThrow(/cut off/);
  expect(() => readOwn({ packed: packed.replace("1.", "2.") })).toThrow(/later version/);
});

test("only the gallery's own code passes for it", () => {
  const { code, program } = readOwn({ program: "hanoi", input: "2" });
  expect(program).toBe("hanoi");
  expect(readOwn({ program, language: "javascript", code: `${code};` }).program).toBeUndefined();
  expect(readOwn({ language: "javascript", code, files: "{}" }).program).toBeUndefined();
});

test("dropped files become the code, the input, or its neighbours", async () => {
  const take = (files, before = {}) =>
    takeFiles(
      Object.entries(files).map(([path, text]) => [path, new File([text], path)]),
      before,
    );
  expect(await take({ "level.txt": "#@#\r\n" })).toEqual({ input: "#@#\n" });
  expect(await take({ "mine.ts": "x" })).toEqual({ code: "x", language: "typescript" });
  expect(await take({ "util.py": "x" }, { code: "import util" })).toEqual({ files: '{"util.py":"x"}' });
  const folder = await take({
    "p/run.py": "problem = P()",
    "p/lay/a.lay": "%",
    "p/.git/x": "",
    "p/a.png": "\0\0\0\u0001",
  });
  expect([folder.code, Object.keys(JSON.parse(folder.files))]).toEqual(["problem = P()", ["run.py", "lay/a.lay"]]);
});
