import { opendirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { isClutter, languageOfFile, MOST_FILES, unlessBinary, type Written } from "../../problems/custom/program.ts";
import { decodeText } from "../../text/decode.ts";
import { InputError } from "../../text/input-error.ts";
import { MAX_INPUT_BYTES } from "../../text/input-size.ts";
import { readText } from "../io/read-text.ts";

/** A program may lie in a folder of a million other things. */
const MOST_LOOKED_AT = 20_000;

/** Anything that cannot be read is left out, and the program says so if it needs it. */
function attempt<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** The paths under a folder, nearest first. */
function pathsUnder(root: string): string[] {
  const [folders, paths] = [[""], [] as string[]];
  for (const folder of folders) {
    const entries = attempt(() => opendirSync(join(root, folder)));
    for (
      let entry = entries?.readSync();
      entry && folders.length + paths.length < MOST_LOOKED_AT;
      entry = entries?.readSync()
    ) {
      if (isClutter(entry.name)) continue;
      if (entry.isDirectory()) folders.push(`${folder}${entry.name}/`);
      else paths.push(folder + entry.name);
    }
    entries?.closeSync();
  }
  return paths;
}

/** As many of the text files under a folder as fit, with code before data. */
function filesUnder(root: string): Record<string, string> {
  const files: [string, string][] = [];
  let room = MAX_INPUT_BYTES;
  for (const path of pathsUnder(root).sort((a, b) => Number(!languageOfFile(a)) - Number(!languageOfFile(b)))) {
    const found = attempt(() => statSync(join(root, path)));
    if (!found?.isFile() || found.size > Math.min(room, MOST_FILES.bytesEach)) continue;
    const text = attempt(() => unlessBinary(readFileSync(join(root, path)), decodeText));
    room -= found.size;
    if (typeof text === "string" && files.push([path, text]) === MOST_FILES.count) break;
  }
  return Object.fromEntries(files);
}

async function textOf(file: string, what: string): Promise<string> {
  try {
    return (await readText(file, what)).replace(/\r\n?/g, "\n");
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${file}: ${error.message}`) : error;
  }
}

export async function readProgram(files: readonly string[], inputFile?: string): Promise<Written> {
  const language = files.length === 1 ? languageOfFile(files[0]) : undefined;
  if (!language)
    throw new InputError("Give one program, in a file that ends in .py, .js or .ts. Its input goes after --input.");
  const code = await textOf(files[0], "the program");
  const input = inputFile === undefined ? "" : await textOf(inputFile, "the input");
  const needsOthers = /import|require|open|Path/.test(code);
  return { language, code, input, main: basename(files[0]), files: needsOthers ? filesUnder(dirname(files[0])) : {} };
}
