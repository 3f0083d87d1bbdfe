// Edges as people spell them by hand: `S -2-> A`, `S -->|2| A`, `c(S,A) = 2` and `S to A 2`.
import { isNumber, match, NUMBER, unquote } from "../../words.ts";

export interface SpeltEdge {
  readonly from: string;
  readonly to: string;
  readonly cost: string;
  /** The arrow without its cost, if there is one. */
  readonly arrow?: string;
}

const NAME = String.raw`([^\s,;:=()[\]|<>][^,;:=()[\]|<>\t]*?)`;
const COST = String.raw`([^\s()[\]|<>–—-]+|-[\d.]+(?=[)\]|]))`;
/** A single dash with no space before it may be part of a name, as in `Gate-2`, unless a bracket follows. */
const TAIL = String.raw`(<-+|--+|(?<=\s)[-–—]|-(?=[([]))`;
const whole = (pattern: string): RegExp => new RegExp(`^${pattern}[,;]?$`, "d");

const IN_ARROW = whole(String.raw`${NAME} *${TAIL} *[([]?${COST}[)\]]? *(-+>?|[–—]>?|→) *${NAME}`);
const AFTER_ARROW = whole(String.raw`${NAME} *(<?--+>?|->) *\| *${COST} *\| *${NAME}`);
const CALLED = whole(String.raw`(?:[cdw]|cost|dist|weight)? ?\( *${NAME}, *${NAME}\) *[=:] *(${NUMBER})`);
const WITH_TO = whole(`${NAME} to ${NAME} +(${NUMBER})`);
/** Longer than two names and a cost, and short enough for the patterns above to be quick. */
const LONGEST = 300;

export function speltEdge(text: string): SpeltEdge | null {
  if (text.length > LONGEST) return null;
  const edge = (from: string, to: string, cost: string, arrow?: string): SpeltEdge => ({
    from: unquote(from),
    to: unquote(to),
    cost,
    arrow,
  });
  const barred = text.includes("|") && match(text, AFTER_ARROW);
  if (barred) return edge(barred[0], barred[3], barred[2], barred[1]);
  const within = /[-–—].+[-–—→]/.test(text) && match(text, IN_ARROW);
  if (within) {
    const [from, tail, cost, head, to] = within;
    // `S -- A -- G` and `1 -- 2 -- 3` are chains, and `S -- Saint-Denis` has a dash in a name.
    const headless = !/[<>→]/.test(tail + head);
    if (!headless) return edge(from, to, cost, tail + head);
    if (isNumber(cost) && !isNumber(from) && (head === "--" || text.endsWith(` ${to}`)))
      return edge(from, to, cost, tail);
  }
  const plain =
    (text.includes(")") && match(text, CALLED)) ||
    (!/-[->]| - |[–—→⟶←↔]/.test(text) && text.includes(" to ") && match(text, WITH_TO));
  return plain ? edge(plain[0], plain[1], plain[2]) : null;
}
