import { loadPyodide } from "pyodide";
import { describe, expect, test } from "vitest";
import { loadJavaScript } from "../../src/sandbox/javascript-runtime.ts";
import { SILENCE } from "../../src/sandbox/output.ts";
import { capMemory, megabytesOf } from "../../src/sandbox/python-memory.ts";
import { installPython } from "../../src/sandbox/python-runtime.ts";

describe("JavaScript", () => {
  const load = (files, more = {}) =>
    loadJavaScript({ files, main: Object.keys(files)[0] }, { printer: SILENCE, wanted: ["answer", "absent"], ...more });

  test("files import and require each other, in both languages, and each runs once", async () => {
    let printed = "";
    const files = {
      "src/main.ts": `import { two } from "./two.js";\nimport three from "../lib";
        const answer: number = two * three * require("./five.json").five * new Set<number>([1]).size;`,
      "src/two.ts": `export const two: number = require("../lib/one") * 2;`,
      "src/five.json": '{ "five": 5 }',
      "lib/index.js": `import one from "./one.cjs";\nexport default one * 3;`,
      "lib/one.cjs": `console.log("one", [1]); module.exports = 1;`,
      "unused.js": "this does not parse",
    };
    const loaded = await load(files, { printer: { open: true, print: (text) => (printed += text) } });
    expect(loaded.declared).toEqual({ answer: 30, absent: undefined });
    expect(printed).toBe("one [1]\n");
  });

  test("files may require each other in a circle", async () => {
    const files = {
      "a.js": "exports.a = 1; const answer = require('./b').b()",
      "b.js": "const a = require('./a'); exports.b = () => a.a",
    };
    expect((await load(files)).declared.answer).toBe(1);
  });

  test("an error gives its file and line, on loading or later", async () => {
    const main = "// A comment\r\nconst answer = require('./b').f;";
    expect((await load({ "a.js": main, "b.js": "\n\nlet (;" })).fault).toMatchObject({ file: "b.js", line: 3 });
    expect((await load({ "a.js": main, "b.js": "null.x" })).fault).toMatchObject({ file: "b.js", line: 1 });
    const { declared, faultOf } = await load({ "a.js": main, "b.ts": "type T = 1;\nexport const f = (x) => x.y;" });
    expect(await Promise.resolve().then(declared.answer).catch(faultOf)).toMatchObject({ file: "b.ts", line: 2 });
  });

  test.each(["lodash", "./gone.js", "../a.js"])("the missing module %s is named", async (name) => {
    const { fault } = await load({ "a.js": `\nimport x from "${name}";\nx();` });
    expect(fault).toEqual({ message: `Error: There is no module "${name}" here.`, file: "a.js", line: 2 });
  });

  test("driver code runs only if asked", async () => {
    const files = { "a.js": "const answer = require.main === module" };
    expect((await load(files)).declared.answer).toBe(false);
    expect((await load(files, { asMain: true })).declared.answer).toBe(true);
  });
});

describe("Python", async () => {
  const pyodide = capMemory(await loadPyodide(), 64);
  const user = `
import json
from tilepath_sandbox import runtime
def run(program):
    try:
        return json.dumps(runtime.load(**json.loads(program)).answer)
    except BaseException as error:
        return json.dumps(runtime.fault_of(error))`;
  const { run } = installPython(pyodide, "example", { user }).user;
  const load = (files, name = null) => JSON.parse(run(JSON.stringify({ files, main: Object.keys(files)[0], name })));

  test("modules, packages and data are found, and none outlives its program", () => {
    const files = {
      "main.py": "\uFEFFimport util\r\nfrom pack.deep import b\r\nanswer = util.a * b * int(open('five.txt').read())",
      "util.py": "a = 2",
      "pack/__init__.py": "",
      "pack/deep.py": "from .bare.three import b",
      "pack/bare/three.py": "b = 3",
      "five.txt": "5",
    };
    expect(load(files)).toBe(30);
    expect(load({ ...files, "util.py": "a = 4", "pack/bare/three.py": "b = 1" })).toBe(20);
    const message = "ModuleNotFoundError: No module named 'util'";
    expect(load({ "main.py": "\nimport util" })).toEqual({ message, file: "main.py", line: 2 });
  });

  test("a file hides the library's module of its name, for its own program only", () => {
    const main = "import heapq\nanswer = hasattr(heapq, 'heappush')";
    expect([{}, { "heapq.py": "" }, {}].map((more) => load({ "main.py": main, ...more }))).toEqual([true, false, true]);
  });

  test("a main file in a folder imports its neighbours, and is __main__ only if asked", () => {
    const files = { "day/one.py": "import near\nfrom . import near\nanswer = __name__", "day/near.py": "" };
    expect([load(files), load(files, "__main__")]).toEqual(["day.one", "__main__"]);
  });

  test("an error gives the learner's innermost file and line", () => {
    const main = "import b\nb.f()";
    expect(load({ "a.py": main, "b.py": "\n\ndef f(:" })).toMatchObject({ file: "b.py", line: 3 });
    expect(load({ "a.py": main, "b.py": "import json\nf = lambda: json.loads('')" })).toMatchObject({
      file: "b.py",
      line: 2,
    });
    expect(load({ "a.py": "", "../b.py": "" }).message).toContain("outside the program's folder");
  });

  test("endless large allocations are refused, and Python lives on", async () => {
    const { run } = installPython(capMemory(await loadPyodide(), 64), "example", { user }).user;
    const files = { "a.py": "kept = []\nwhile True: kept.append(bytearray(10**7))" };
    expect(JSON.parse(run(JSON.stringify({ files, main: "a.py" })))).toMatchObject({ file: "a.py", line: 2 });
  });

  test("endless small allocations stop near the cap, and a huge one at once, with their lines", () => {
    expect(load({ "a.py": "\nbytearray(10**8)" })).toMatchObject({
      message: expect.stringMatching(/^MemoryError/),
      line: 2,
    });
    const fault = load({ "a.py": "kept = None\nwhile True: kept = [kept]" });
    expect(fault).toMatchObject({ message: expect.stringMatching(/^MemoryError/), line: 2 });
    expect(megabytesOf(pyodide)).toBeLessThanOrEqual(96);
  });
});
