import type { Part, Statement } from "./statement.ts";

export const LANGUAGES = { pseudocode: "Pseudocode", python: "Python", typescript: "TypeScript" } as const;
export type Language = keyof typeof LANGUAGES;

export interface Line {
  readonly depth: number;
  readonly code: string;
  readonly part: Part;
}

/** A search, written out plainly. TypeScript's closing braces follow from the depths. */
export function listingOf(statements: readonly Statement[], language: Language): Line[] {
  const column = Object.keys(LANGUAGES).indexOf(language);
  const lines: Line[] = [];
  let open = 0;
  function closeTo(depth: number): void {
    while (language === "typescript" && open > depth) lines.push({ depth: --open, code: "}", part: "" });
  }
  for (const statement of statements) {
    if (!statement) continue;
    const [depth, part, ...texts] = statement;
    for (const code of texts[column].split("\n").filter(Boolean)) {
      closeTo(depth);
      // Pseudocode has no function round it.
      lines.push({ depth: depth - (column === 0 ? 1 : 0), code, part });
      if (code.endsWith("{")) open = depth + 1;
    }
  }
  closeTo(0);
  return lines;
}

export const indentOf = (language: Language): number => (language === "python" ? 4 : 2);

export const textOf = (lines: readonly Line[], language: Language): string =>
  lines.map(({ depth, code }) => `${" ".repeat(depth * indentOf(language))}${code}\n`).join("");
