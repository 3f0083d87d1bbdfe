// Dicts and lists that are nested by indentation, as in YAML.
import type { Draft, Role } from "../../draft.ts";
import { GraphError } from "../../fault.ts";
import { labelOf } from "../../labels.ts";
import { isNumber, notUnderstood, unquote } from "../../words.ts";
import { NESTED_LINE } from "../signs.ts";
import { codeScanner, type Entry, type Literal, partsOf, readLiteral } from "./literal.ts";
import { isNothing, isNumeric, isScalar, nameOf } from "./parts.ts";
import { readData } from "./read-data.ts";
import { variable } from "./variables.ts";

interface Row {
  readonly line: number;
  readonly depth: number;
  /** A dash is a row of its own, and what follows it is one level deeper. */
  readonly dash?: boolean;
  readonly key?: string;
  readonly value?: string;
}

const MOST_LEVELS = 20;

function rowsOf(text: string): Row[] {
  return text.split("\n").flatMap((raw, i): Row[] => {
    if (/^\s*(#|```|---\s*$|$)/.test(raw)) return [];
    const [line, depth, [, dash = "", key, value]] = [
      i + 1,
      raw.search(/\S/),
      (raw.length < 2000 && NESTED_LINE.exec(raw.trim())) || [],
    ];
    if (!key && !value) throw notUnderstood({ line, text: raw }, "An indented line is like A: 4 or - A.");
    // A list may stand level with its key, so a dash counts as half a step in.
    return [
      ...(dash ? [{ line, depth: depth + 0.5, dash: true }] : []),
      { line, depth: depth + dash.length, key, value },
    ];
  });
}

function scalarOf(text: string, line: number): Literal {
  if (!/^[[{]/.test(text))
    return {
      line,
      text: unquote(text).replace(/^\.inf$/, "inf"),
      kind: isNumber(text) ? "number" : unquote(text) === text ? undefined : "string",
    };
  const scanner = codeScanner(text, line);
  const value = readLiteral(scanner, () => undefined);
  return scanner.done ? value : scanner.fail("the end of the line");
}

function parse(rows: readonly Row[]): Literal {
  let at = 0;
  function readBelow(depth: number, line: number, level: number): Literal {
    const first = rows[at];
    if (!first || first.depth <= depth) return { line, items: [], entries: [] };
    if (level > MOST_LEVELS) throw new GraphError(line, `Lines are nested past the limit of ${MOST_LEVELS}.`);
    if (!first.dash && first.key === undefined) return scalarOf(rows[at++].value ?? "", first.line);
    const [items, entries]: [Literal[], Entry[]] = [[], []];
    while (rows[at]?.depth > depth) {
      const { line, depth: own, dash, key = "", value } = rows[at++];
      if (own !== first.depth || dash !== first.dash || (!dash && !key)) {
        throw notUnderstood({ line, text: key || value || "-" }, "It is not indented like the lines beside it.");
      }
      const inner = value === undefined ? readBelow(own, line, level + 1) : scalarOf(value, line);
      if (dash) items.push(inner);
      else entries.push([scalarOf(key, line), inner]);
    }
    return first.dash ? { line: first.line, items } : { line: first.line, entries };
  }
  return readBelow(-1, 1, 0);
}

export default function readIndented(text: string, draft: Draft, role: Role): void {
  const whole = parse(rowsOf(text));
  const entries = whole.entries ?? [];
  const below = (value: Literal): Literal[] =>
    value.entries?.map(([key]) => key) ?? partsOf(value).flatMap((item) => (isScalar(item) ? item : below(item)));
  // A key is a heading unless another key leads to it, or it is a start that leads to others at a cost.
  const named = new Set(
    entries.flatMap(([key, value]) =>
      labelOf(nameOf(key)) && /^(nodes|edges|estimates|positions)$/i.test(nameOf(key))
        ? []
        : below(value).map(({ text }) => text),
    ),
  );
  const isHeading = ([key, value]: Entry): boolean => {
    const label = key.kind === "string" ? undefined : labelOf(nameOf(key));
    if (!label || isScalar(value)) return label !== undefined;
    if (named.has(key.text)) return false;
    if (label === "edges") return !partsOf(value).every(isScalar);
    return label === "start" ? false : label === "goal" ? !value.entries : nameOf(key).length > 1 || entries.length > 1;
  };
  const [headings, others] = [entries.filter(isHeading), entries.filter((entry) => !isHeading(entry))];
  const hasGraph = headings.some(([key]) => labelOf(nameOf(key)) === "edges");
  const isLoose = ([, value]: Entry): boolean => hasGraph || (isNumeric(value) && role === "graph");
  const successors = others
    .filter((entry) => !isLoose(entry))
    .map(
      ([key, value]): Entry => [
        key,
        isScalar(value) && !isNothing(value) && role === "graph" ? { line: value.line, items: [value] } : value,
      ],
    );
  const variables = [...headings, ...others.filter(isLoose)].map(([key, value]) =>
    variable(nameOf(key), value, key.line),
  );
  variables.unshift(variable("", whole.entries ? { line: whole.line, entries: successors } : whole));
  readData(variables, { role, isProgram: false, quoted: new Set(), readRest() {} }, draft);
}
