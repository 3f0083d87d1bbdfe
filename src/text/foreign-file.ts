import { InputError } from "./input-error.ts";

const RETYPE = "Type or paste what it shows as text.";

const FOREIGN: readonly (readonly [ending: RegExp, what: string, advice: string])[] = [
  [/\.(png|jpe?g|gif|bmp|webp|tiff?|heic|avif)$/i, "an image", RETYPE],
  [/\.(xlsx?|ods|numbers)$/i, "a workbook", "Save its sheet as CSV, or copy its cells and paste them."],
  [/\.(pdf|docx?|pptx?)$/i, "a document", RETYPE],
  [/\.np[yz]$/i, "a NumPy file", "Save it as text, with numpy.savetxt."],
  [/\.maz$/i, "a binary micromouse maze", "Give its text form, drawn with o---o."],
  [/\.(g?pickle|pkl|mat|gephi)$/i, "a program's own file", "Export it as CSV or another kind of text."],
  [/\.(gz|bz2|xz|zip)$/i, "an archive", "Unpack it first."],
];

/** A file that is not text has only its name to go by. */
export function refuseForeignFile(fileName: string): void {
  const format = FOREIGN.find(([ending]) => ending.test(fileName));
  if (format) throw new InputError(`This is ${format[1]}, which cannot be read here. ${format[2]}`);
}
