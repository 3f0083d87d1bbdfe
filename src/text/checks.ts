import { InputError } from "./input-error.ts";
import { number, quote } from "./words.ts";

export function oneOf<Name extends string>(what: string, given: unknown, names: readonly Name[]): Name {
  if (names.includes(given as Name)) return given as Name;
  throw new InputError(`There is no ${what} ${quote(String(given))}. Choose from ${names.join(", ")}.`);
}

/** Plain digits only: `Number` would also take an empty field, `1e3` and `0x10`. */
export function readWhole(what: string, text: string, least: number, most = Infinity): number {
  const value = Number(text);
  if (/^\d+$/.test(text.trim()) && value >= least && value <= most) return value;
  const range = most === Infinity ? `, ${least} or more` : ` from ${least} to ${number(most)}`;
  throw new InputError(`The ${what} must be a whole number${range}${text.trim() ? `, not ${quote(text)}` : ""}.`);
}

/** Every option of the library. One object may serve several calls, so only a name that none knows is refused. */
const OPTIONS =
  "algorithm goal goalTest heuristic limit onProgress order repeats size stack ties timeLimit weight width".split(" ");

export function checkOptionNames(options: object): void {
  if (typeof options !== "object" || options === null)
    throw new InputError(`The options must be an object, not ${options}.`);
  for (const name in options) oneOf("option", name, OPTIONS);
}
