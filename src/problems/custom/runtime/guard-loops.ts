import type { Node } from "acorn";
import { mendSyntax } from "../../../sandbox/mend-syntax.ts";
import type { Program } from "../../../sandbox/program.ts";
import { resolveImport } from "../../../sandbox/resolve-import.ts";

/** The function that each turn of a loop calls. */
export const GUARD = "$turn";

const LOOP = /^(For|ForIn|ForOf|While|DoWhile)Statement$/;
const RELATIVE = /(?<=["'`])\.\.?(\/[^"'`\n]*)?(?=["'`])/g;

/** The same lines, with a call in each loop. Code that does not parse is left for the loader to report. */
async function guarded(file: string, source: string): Promise<string> {
  // What is to be mended is mended here, so that a function's text can be found in its file.
  if (!file.endsWith("ts") && !/\b(for|while|import|export)\b/.test(source)) return source;
  const { parse } = await import("acorn");
  const treeOf = (code: string): Node | null => {
    try {
      return parse(code, { ecmaVersion: "latest" });
    } catch {
      return null;
    }
  };
  const plain = file.endsWith("ts") ? null : treeOf(source);
  const code = plain ? source : await mendSyntax(source);
  if (typeof code !== "string") return source;
  const insertions: [at: number, text: string][] = [];
  function visit(node: unknown): void {
    if (typeof node !== "object" || node === null) return;
    const { type, body } = node as Node & { body: Node };
    if (LOOP.test(type)) insertions.push([body.start, `{${GUARD}();`], [body.end, "}"]);
    for (const part of Object.values(node)) visit(part);
  }
  visit(plain ?? treeOf(code));
  insertions.sort(([a], [b]) => a - b);
  const pieces = insertions.map(([at, text], i) => code.slice(insertions[i - 1]?.[0] ?? 0, at) + text);
  return pieces.join("") + code.slice(insertions.at(-1)?.[0] ?? 0);
}

/** The files that the main one can reach, in a form whose endless loops can be stopped from within. */
export async function guardLoops({ files, main }: Program): Promise<Program> {
  const reached = new Map([[main, files[main]]]);
  for (const [file, source] of reached) {
    if (file.endsWith(".json")) continue;
    for (const [name] of source.matchAll(RELATIVE)) {
      const path = resolveImport(name, file, (each) => Object.hasOwn(files, each));
      if (path !== undefined && !reached.has(path)) reached.set(path, files[path]);
    }
    reached.set(file, await guarded(file, source));
  }
  return { files: Object.fromEntries(reached), main };
}
