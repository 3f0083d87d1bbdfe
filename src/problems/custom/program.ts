import type { Program } from "../../sandbox/program.ts";

export const LANGUAGES = { python: "Python", javascript: "JavaScript", typescript: "TypeScript" };
export type OwnLanguage = keyof typeof LANGUAGES;

/** A problem as its author wrote it. */
export interface Written {
  readonly language: OwnLanguage;
  readonly code: string;
  /** What the code reads as `INPUT`. */
  readonly input: string;
  /** What it may import or open, by path. */
  readonly files?: Readonly<Record<string, string>>;
  /** The name of the code's own file, if it has one. */
  readonly main?: string;
}

/** No import can name this, so it hides none of the learner's files. */
export const UNNAMED = "your-code";
const ENDINGS: Readonly<Record<OwnLanguage, string>> = { python: "py", javascript: "js", typescript: "ts" };

export function languageOfFile(name: string): OwnLanguage | undefined {
  if (/\.py$/i.test(name)) return "python";
  if (/\.[cm]?ts$/i.test(name)) return "typescript";
  return /\.[cm]?js$/i.test(name) ? "javascript" : undefined;
}

export function programOf({ language, code, files, main = `${UNNAMED}.${ENDINGS[language]}` }: Written): Program {
  return { files: { ...files, [main]: code }, main };
}

/** Whether a file or a folder is a tool's, and no part of the project that it lies in. */
export const isClutter = (name: string): boolean => /^(\..*|node_modules|__pycache__|__MACOSX|v?env)$/.test(name);

/** The most that is taken from a folder. */
export const MOST_FILES = { count: 2000, bytesEach: 2_000_000 };

/** The text of a file, or null if it is none, as a picture is not. */
export const unlessBinary = (bytes: Uint8Array, decode: (bytes: Uint8Array) => string): string | null => {
  try {
    const text = decode(bytes);
    return text.includes("\0") ? null : text.replaceAll("\r\n", "\n");
  } catch {
    return null;
  }
};

/** The language that the code seems to be in, if that is not the chosen one. */
export function otherLanguageOf({ language, code }: Written): Written["language"] | undefined {
  if (language === "python") return /^(export |const |let |var |function[ *])/m.test(code) ? "javascript" : undefined;
  return /^\s*def \w+\(/m.test(code) ? "python" : undefined;
}
