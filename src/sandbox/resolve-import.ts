const ENDINGS = ["", ".js", ".ts", ".mjs", ".cjs", ".mts", ".cts", ".json", "/index.js", "/index.ts"];

/** The file that a relative import names, by the rules of Node and of TypeScript, where `./a.js` may be `a.ts`. */
export function resolveImport(name: string, importer: string, has: (path: string) => boolean): string | undefined {
  if (!/^\.\.?(\/|$)/.test(name)) return undefined;
  const parts = importer.split("/").slice(0, -1);
  for (const part of name.split("/")) {
    if (part === ".." && parts.pop() === undefined) return undefined;
    if (part !== ".." && part !== "." && part !== "") parts.push(part);
  }
  const path = parts.join("/");
  const paths = [...ENDINGS.map((ending) => (path + ending).replace(/^\//, "")), path.replace(/js$/, "ts")];
  return paths.find(has);
}
