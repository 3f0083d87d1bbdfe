import { listed, quote } from "../../../text/words.ts";
import type { Draft } from "./draft.ts";
import { GraphError, inField } from "./fault.ts";
import { split, tidy, unquote } from "./words.ts";

const SHOWN = 8;
/** Unless a node has this name. */
const NO_GOAL = "none";

/** By its name, or else by its caption. A tuple such as `(0, 1)` may be given as `0,1`. */
function lookUp({ indexOf, aliases }: Draft, name: string): number | undefined {
  const tuple = (): string =>
    `(${split(name.replace(/^\((.*)\)$/, "$1"), ",")
      .map(unquote)
      .join(", ")})`;
  return indexOf.get(name) ?? aliases.get(name) ?? indexOf.get(tuple());
}

/** The place of a node that something refers to. `what` begins the message if there is none. */
export function findNode(draft: Draft, name: string, line: number, what: string): number {
  const [{ names }, node] = [draft, lookUp(draft, name)];
  if (node !== undefined) return node;
  const plain = (text: string): string =>
    text
      .normalize("NFD")
      .replace(/[\p{M}\s_]/gu, "")
      .toLowerCase();
  const alike = names.find((each) => plain(each) === plain(name));
  const shown = listed(names.length > SHOWN ? [...names.slice(0, SHOWN - 1), "others"] : names);
  const help = alike ? `Did you mean ${quote(alike)}?` : `The graph has ${shown}.`;
  // `A G 2,5` reads as a name and a number.
  const comma = /^\S+ \S+ \d+$/.test(name) ? " If this is an edge, write its cost with a point, like 2.5." : "";
  throw new GraphError(line, `${what} ${quote(name)}, but no node has that name. ${help}${comma}`);
}

/** `G`, `G,H` or `G H`. The first reading in which all the names are known wins. */
function findAll(draft: Draft, text: string, line: number, what: string): number[] {
  const tuples = text.split(/(?<=\))\s*,\s*(?=\()/);
  const readings = [split(text, ",").filter(Boolean).map(unquote), [text], split(text, /\s+/).map(unquote), tuples];
  const known = readings.find((names) => names.length > 0 && names.every((name) => lookUp(draft, name) !== undefined));
  return (known ?? (readings[0].length > 0 ? readings[0] : [text])).map((name) => findNode(draft, name, line, what));
}

const USUAL = {
  from: { mentions: "starts", word: "start", names: ["Start", "start", "START", "S", "s"], place: "first" },
  to: { mentions: "goals", word: "goal", names: ["Goal", "goal", "GOAL", "G", "g"], place: "last" },
} as const;

/** The starts or the goals: as asked, or as the text says, or by their usual names, or by their place. */
export function findEnds(draft: Draft, field: "from" | "to", asked: string | readonly string[] = ""): number[] {
  const { mentions, word, names, place } = USUAL[field];
  const what = `The ${word} is`;
  const text = Array.isArray(asked) ? "" : tidy(String(asked)).trim();
  const said = text || (asked.length === 0 && draft[mentions].length === 1 ? draft[mentions][0].name : "");
  if (field === "to" && said.toLowerCase() === NO_GOAL && lookUp(draft, said) === undefined) return [];
  const found = [
    ...new Set(
      Array.isArray(asked) || text
        ? inField(field, () =>
            text ? findAll(draft, text, 0, what) : [...asked].map((name) => findNode(draft, tidy(`${name}`), 0, what)),
          )
        : draft[mentions].flatMap(({ name, line }) => draft.indexOf.get(name) ?? findAll(draft, name, line, what)),
    ),
  ];
  if (found.length > 0) return found;
  const usual = names.map((name) => lookUp(draft, name)).find((node) => node !== undefined);
  const numbered = field === "to" ? draft.names.filter((name) => /^G\d$/.test(name)) : [];
  // Without an S, a G may be just the letter after F, so the guess is worth a note.
  const lettered = usual !== undefined && draft.names[usual].length === 1 && lookUp(draft, "S") === undefined;
  if (usual !== undefined && !lettered) return [usual];
  if (usual === undefined && numbered.length > 0) {
    draft.notes.push(`No goal was given, so it is ${listed(numbered, "or")}.`);
    return numbered.map((name) => draft.indexOf.get(name) as number);
  }
  const node = usual ?? (field === "from" ? 0 : draft.names.length - 1);
  const why = usual === undefined ? `, the ${place} node named` : "";
  draft.notes.push(`No ${word} was given, so it is ${draft.names[node]}${why}.`);
  return [node];
}
