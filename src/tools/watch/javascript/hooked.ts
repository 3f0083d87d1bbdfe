import type { Program } from "acorn";
import { addHooks, type Hooking } from "./hooks.ts";
import { ownQueueMethods } from "./syntax.ts";

type Parsed = readonly [code: string, program: Program];

async function parsedAs(code: string): Promise<Parsed | null> {
  const { parse } = await import("acorn");
  for (const sourceType of ["script", "module"] as const) {
    try {
      return [
        code,
        parse(code, { ecmaVersion: "latest", sourceType, locations: true, allowReturnOutsideFunction: true }),
      ];
    } catch {
      // It may be a module, or TypeScript.
    }
  }
  return null;
}

async function parsed(file: string, source: string): Promise<Parsed | null> {
  const plain = file.endsWith("ts") ? null : await parsedAs(source);
  if (plain) return plain;
  const { transform } = await import("sucrase");
  try {
    return await parsedAs(transform(source, { transforms: ["typescript"], disableESTransforms: true }).code);
  } catch {
    return null;
  }
}

export interface Hooked extends Hooking {
  /** The scripts that could be parsed, with the recorder's calls in them, and as they were parsed. */
  readonly files: Readonly<Record<string, string>>;
  readonly trees: Readonly<Record<string, Program>>;
}

export async function hooked(scripts: Readonly<Record<string, string>>): Promise<Hooked> {
  const all: [file: string, ...Parsed][] = [];
  for (const [file, source] of Object.entries(scripts)) {
    const found = await parsed(file, source);
    if (found) all.push([file, ...found]);
  }
  const hooking = { sites: [], ownMethods: ownQueueMethods(all.map(([, , program]) => program)) };
  return {
    ...hooking,
    files: Object.fromEntries(all.map(([file, code, program]) => [file, addHooks(code, program, file, hooking)])),
    trees: Object.fromEntries(all.map(([file, , program]) => [file, program])),
  };
}
