import { InputError } from "../../../text/input-error.ts";
import { quote } from "../../../text/words.ts";
import type { WeightedGraph } from "../rules/graph.ts";
import { nameAt, named, onlyOne, readWord, spellingsOf } from "./spellings.ts";

const WORD = /[\p{L}\p{M}\p{N}_]+/uy;
/** Spaces, commas, arrows, brackets and quotes. */
const BETWEEN = /[^\p{L}\p{M}\p{N}_]/uy;
/** `Limit 2:`, `d=1:` */
const LABEL = /\p{L}+ ?=? ?[\d.]* ?:/uy;
const HEADING = /[\p{L} ]{1,40}(?<!cost):/iuy;
/** `9`, `2+7=9`, `∞` */
const SUM = String.raw`(?:\d+(?:\.\d+)?|∞)(?: ?[+=×*] ?(?:\d+(?:\.\d+)?|∞))*`;
/** `f=9`, `g: 2`, `f = g + h = 2+7`, `h(n) = 3` */
const LETTER_SCORE = new RegExp(String.raw`[fgh](?:\(n\))? ?[=:] ?(?:g ?\+ ?h ?= ?)?${SUM}`, "iy");
/** `f(A) = 9` */
const SCORE_OF = new RegExp(String.raw`[fgh]\(([^()]{1,80})\) ?[=:] ?${SUM}`, "iy");
const WORD_SCORE = new RegExp(
  `(?:cost|total|length|priority|limit|depth|level|bound|round|iteration|step|(?:start|goal) \\+)(?: of| is)? ?[:=]? ?${SUM}`,
  "iy",
);
/** Straight after a name: `=7`, `: 3+4` */
const BARE_SCORE = new RegExp(` ?[=:] ?${SUM}`, "y");
/** After a name: `(7)`, `[3+4=7]`, `(f=7, g: 3)`, `(f 7)`, `(via S)`, and with no space, `(S)` */
const ASIDE = / ?[([](?:[fgh] ?[=:]|[fgh] (?=\d)|g ?\+ ?h|[\d .,+=∞]){1,60}[)\]]| ?\((?:via|from|parent)\b[^()]*\)/iy;
const FILLER =
  /(?:[Aa]nd|[Tt]hen|to|[Tt]he|is|are|of|in|with|[Aa]nswer|[Ee]xpansion|[Ss]equence|[Nn]ext|[Ff]inally|again|[Ff]ound|[Gg]oal|[Ss]tart|[Pp]ath|[Oo]rder|[Tt]otal|[Nn]odes?|(?:re-?)?(?:[Ee]xpand|[Vv]isit|opened)(?:ed|s)?|[Pp]ops?|[Tt]akes?)(?![\p{L}\p{N}])/uy;
/** The rest of such a line is what waits, and not what is taken. */
const WAITING =
  /(?:frontier|fringe|queue|stack|open(?: list| set)?|children|successors|neighbou?rs)(?: ?[:=]| (?=[[{]))[^\n;|]*/iy;
const NUMBER = /\d+(?:\.\d+)?/y;
/** `S8`, a name with its score straight after it */
const SCORED = /(\p{L}+)\d+(?:\.\d+)?(?![\p{L}\p{N}])/uy;
const JOINT = /^ ?(?:-+>?|=>|[>→⇒–—])\u200b? ?$/;

/** A name in an answer. It is `joined` if an arrow, a dash or nothing at all ties it to the one before. */
export interface Mention {
  readonly name: string;
  readonly joined: boolean;
}

/** Every node that a text names, in order. All else in it must be a score, a label or a small word. */
export function mentionsIn(graph: WeightedGraph, text: string): Mention[] {
  const mentions: Mention[] = [];
  const isGoal = (name?: string): boolean => graph.goals.some((goal) => graph.nodes[goal].name === name);
  const hasDigits = graph.nodes.some(({ name }) => /\d/.test(name));
  let [at, lastEnd] = [0, 0];
  /** How the last name was written: with a score straight after it, and in small letters that it does not have. */
  let [wasScored, wasSmall] = [false, false];
  const match = (pattern: RegExp): RegExpExecArray | null => Object.assign(pattern, { lastIndex: at }).exec(text);
  const ahead = (pattern: RegExp): string => match(pattern)?.[0] ?? "";

  function add(names: readonly string[], written: string): void {
    const joined = mentions.length > 0 && JOINT.test(text.slice(lastEnd, at));
    mentions.push(...names.map((name, i) => ({ name, joined: joined || i > 0 })));
    wasSmall = /^\p{Ll}+$/u.test(written) && !names.join("").startsWith(written);
    at += written.length;
    const aside = nameAt(graph, text, text[at] === " " ? at + 1 : at) ? "" : ahead(ASIDE);
    const bare = aside ? "" : ahead(BARE_SCORE);
    wasScored = bare !== "";
    at += (aside || bare).length;
    lastEnd = at;
    const [, within] = match(/ ?\(([^()]*)\)(?=[^()]*\p{L})/uy) ?? [];
    if (within && !aside && text[at] === "(" && named(graph, within).length > 0)
      throw new InputError(
        `${quote(`${written}(${within})`)} could be two steps, or a node and its parent. Leave out the brackets.`,
      );
  }

  /** In `G=11`, the letter may be a node or the name of a number. */
  function isScore(score: string): boolean {
    const [letter] = score;
    const [node, last] = [named(graph, letter)[0], mentions.at(-1)?.name];
    if (node === undefined || !/^. ?[=:] ?[\d∞]/.test(score) || node === last) return true;
    if (wasScored || (last !== undefined && JOINT.test(text.slice(lastEnd, at)))) return false;
    const isRepeated = text.split(new RegExp(`\\b${letter} ?[=:]`)).length > 2;
    if (isRepeated || isGoal(last) || (node !== letter && !wasSmall)) return true;
    if (last === undefined || isGoal(node)) return false;
    throw new InputError(`${quote(score)} could be the node ${node}, or a score. Put scores in brackets.`);
  }

  while (at < text.length) {
    const opens = /(?:^|[\n;|]) ?$/.test(text.slice(Math.max(0, at - 3), at));
    const [name, label, score, scoreOf] = [nameAt(graph, text, at), ahead(LABEL), ahead(LETTER_SCORE), match(SCORE_OF)];
    const owner = scoreOf && named(graph, scoreOf[1].trim())[0];
    const isLong = (name?.length ?? 0) > 1;
    if (scoreOf && owner) {
      if (owner !== mentions.at(-1)?.name) mentions.push({ name: owner, joined: false });
      at += scoreOf[0].length;
    } else if (score && !isLong && isScore(score)) at += score.length;
    else if (name && ahead(/A\*/y) && !isLong) at += 2;
    else if (!name && (ahead(WAITING) || ahead(WORD_SCORE))) at += (ahead(WAITING) || ahead(WORD_SCORE)).length;
    else if (label && (!name || (opens && /[=\d]/.test(label.slice(name.length))))) at += label.length;
    else if (name) {
      onlyOne(name, named(graph, name).map(quote));
      add(named(graph, name), name);
    } else {
      const passed = ahead(BETWEEN) || (opens && ahead(HEADING)) || ahead(FILLER);
      const aside = passed || (spellingsOf(graph).numbered ? "" : ahead(NUMBER));
      const [scored, letters = ""] = (!hasDigits && match(SCORED)) || [];
      if (aside) at += aside.length;
      else if (scored && named(graph, letters).length === 1) add(named(graph, letters), scored);
      else add(readWord(graph, ahead(WORD)), ahead(WORD));
    }
  }
  return mentions;
}
