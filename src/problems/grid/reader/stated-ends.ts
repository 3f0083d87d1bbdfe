import type { Draft, End, Stated } from "./draft.ts";

// Ends that are written beside a map.

export const END_NAMES: Readonly<Record<End, string>> = {
  start: "start(?:ing)?|src|source|begin|origin|entrance|entry|init(?:ial)?|from",
  goal: "goal|end(?:ing)?|dest(?:ination)?|dst|target|finish|exit|to",
};
export const END_NAME = `(?:(${END_NAMES.start})|${END_NAMES.goal})(?:[_ ]?(?:pos(?:ition)?|point|node|cell|loc(?:ation)?|state|coords?))?`;
/** A number, perhaps under the name of its axis. */
const PART = String.raw`(?:["'.]?(x|y|r|c|row|col|column)["']? ?[:=] ?)?(\d+)`;
const PAIR = `${PART} ?, ?${PART}`;
/** `start = (0, 4)`, `"goal": [3, 4]`, `Point src = new Point(0, 4)`, `Point end{3, 4}`, `start = 0, 4` */
const STATEMENT = String.raw`\b${END_NAME}["']?(?:\[2?\])?(?:: ?[\w<>[\], ]{1,30}(?==))? ?(?:(?::?=|:) ?(?:new )?[\w.:<>[\]]{0,30} ?)?[([{] ?${PAIR} ?[)\]}]|\b${END_NAME} ?[:=] ?${PAIR}\b(?! ?,)`;
const LONGEST = 200;

export interface Statement extends Stated {
  readonly end: End;
}

/** The statements on one line, and what is left of it. */
export function statementsIn(text: string, line: number): { found: Statement[]; rest: string } {
  const found: Statement[] = [];
  const rest = text.replace(/\s+/g, " ").replace(new RegExp(STATEMENT, "gi"), (_, ...groups: string[]) => {
    const [start, axis = "", a, , b] = groups.slice(groups[2] ? 0 : 5);
    // Programs use x for the row about as often as for the column.
    const rowFirst = /^[rc]/i.test(axis) ? /^r/i.test(axis) : undefined;
    const pair = /^y/i.test(axis) ? ([Number(b), Number(a)] as const) : ([Number(a), Number(b)] as const);
    found.push({ end: start ? "start" : "goal", line, pair, rowFirst });
    return "";
  });
  return { found, rest };
}

const MAY_STATE = /^[ \t]*[a-z]{2}.*/gim;

/** A text without the lines that only state ends. They are left empty, so that the others keep their numbers. */
export function withoutEnds(text: string): { map: string; statements: Statement[] } {
  const statements: Statement[] = [];
  let [line, counted] = [1, 0];
  const map = text.replace(MAY_STATE, (whole, at: number) => {
    for (; counted < at; counted++) if (text[counted] === "\n") line++;
    const { found, rest } = whole.length > LONGEST ? { found: [], rest: whole } : statementsIn(whole, line);
    const isNew = found.every(({ end }) => !statements.some((each) => each.end === end));
    if (/[^\s,;]/.test(rest) || !isNew) return whole;
    statements.push(...found);
    return "";
  });
  return { map, statements };
}

export function readAmidEnds(text: string, read: (map: string) => Draft): Draft {
  const { map, statements } = withoutEnds(text);
  return { ...read(map), stated: Object.fromEntries(statements.map((each) => [each.end, each])) };
}
