import type { FieldText } from "../../../scene/field.ts";
import { InputError } from "../../../text/input-error.ts";
import { checkInputSize } from "../../../text/input-size.ts";
import { number } from "../../../text/words.ts";
import { readFiles } from "../domain.ts";
import { isClutter, languageOfFile, MOST_FILES, unlessBinary } from "../program.ts";

export type Given = readonly (readonly [path: string, file: File])[];

const NAME = "(problem|successors|neighbou?rs)";
/** A line at the top level that sets one of the names that make a file the problem, alone or among others. */
const DEFINES = new RegExp(
  `^(export )?((def|function\\*?) (successors|neighbou?rs)\\b|((const|let|var) (.*, *)?|(\\w+, *)*)${NAME}(, *\\w+)* *[:=])`,
  "m",
);

function checkCount(count: number): void {
  if (count > MOST_FILES.count) throw new InputError(`That is over the limit of ${number(MOST_FILES.count)} files.`);
}

/** The files of a drop, with those inside its folders. Call it during the event. */
export async function droppedFiles({ items }: DataTransfer): Promise<Given> {
  const entries = [...items].flatMap(
    (item): FileSystemEntry | File | never[] => item.webkitGetAsEntry() ?? item.getAsFile() ?? [],
  );
  const given: [string, File][] = [];
  for (const entry of entries) {
    checkCount(given.length);
    if (entry instanceof File) given.push([entry.name, entry]);
    else if (entry.isFile)
      given.push([
        entry.fullPath.slice(1),
        await new Promise<File>((...ends) => (entry as FileSystemFileEntry).file(...ends)),
      ]);
    else {
      const reader = (entry as FileSystemDirectoryEntry).createReader();
      const more = (): Promise<FileSystemEntry[]> => new Promise((...ends) => reader.readEntries(...ends));
      for (let some = await more(); some.length > 0; some = await more())
        entries.push(...some.filter(({ name }) => !isClutter(name)));
    }
  }
  return given;
}

export async function textsOf(given: Given): Promise<[path: string, text: string][]> {
  const kept = given.filter(
    ([path, { size }]) => given.length === 1 || (!path.split("/").some(isClutter) && size <= MOST_FILES.bytesEach),
  );
  checkCount(kept.length);
  const { decodeText } = await import("../../../text/decode.ts");
  // A project's own folder is where its imports begin.
  const top = kept[0]?.[0].match(/^[^/]+\//)?.[0] ?? "";
  const skipped = kept.every(([path]) => path.startsWith(top)) ? top.length : 0;
  const texts: [string, string][] = [];
  let size = 0;
  for (const [path, file] of kept) {
    checkInputSize(file.size);
    const text = unlessBinary(new Uint8Array(await file.arrayBuffer()), decodeText);
    size += text?.length ?? 0;
    checkInputSize(size);
    if (text !== null) texts.push([path.slice(skipped), text]);
  }
  return texts;
}

/**
 * The change that these files make. One that defines a problem becomes the code, a lone file that is not code becomes the
 * input, and the rest join those that the code may import.
 */
export async function takeFiles(given: Given, before: FieldText): Promise<FieldText> {
  const texts = await textsOf(given);
  if (texts.length === 0) throw new InputError("There is no text file among those.");
  const [[name, text]] = texts;
  const alone = texts.length === 1;
  if (alone && !languageOfFile(name) && !before.code?.includes(name)) return { input: text };
  const mains = texts.filter(([path, code]) => languageOfFile(path) && !path.includes("/") && DEFINES.test(code));
  const isImported = new RegExp(`(import|from|require)\\W+${name.replace(/\.\w+$/, "").replace(/\W/g, ".")}\\b`).test(
    before.code ?? "",
  );
  const main = alone
    ? isImported || !languageOfFile(name)
      ? undefined
      : texts[0]
    : mains.length === 1
      ? mains[0]
      : undefined;
  const files =
    alone && main ? before.files : JSON.stringify({ ...readFiles(before.files), ...Object.fromEntries(texts) });
  return { files, ...(main && { code: main[1], language: languageOfFile(main[0]) }) };
}
