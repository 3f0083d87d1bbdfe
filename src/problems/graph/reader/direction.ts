// Settles which way edges run where no arrow says.
import { quote } from "../../../text/words.ts";
import type { Edge } from "../rules/graph.ts";
import type { Draft, Link } from "./draft.ts";

export interface Directions {
  readonly edges: readonly Edge[];
  /** By node, where the order of the edges cannot show the order in which its successors were listed. */
  readonly orders: Map<number, string[]>;
  readonly assumed: boolean;
}

interface Reversals {
  /** Links that a later one repeats backwards at the same cost, and those later ones. */
  readonly firsts: Set<Link>;
  readonly seconds: Set<Link>;
  /** Links whose way back is listed only at another cost. */
  readonly uneven: Set<Link>;
}

const isOpen = ({ from, to, directed }: Link): boolean => directed === undefined && from !== to;

function reversalsOf({ links, names }: Draft): Reversals {
  const pairOf = ({ from, to }: Link): number => Math.min(from, to) * names.length + Math.max(from, to);
  // Sorting finds the few pairs of nodes that are joined twice, without a table of every edge.
  const pairs = new Float64Array(links.length);
  for (let i = 0; i < pairs.length; i++) pairs[i] = pairOf(links[i]);
  pairs.sort();
  const repeated = new Set<number>();
  for (let i = 1; i < pairs.length; i++) if (pairs[i] === pairs[i - 1]) repeated.add(pairs[i]);
  const doubled = repeated.size > 0 ? links.filter((link) => isOpen(link) && repeated.has(pairOf(link))) : [];
  const [firsts, seconds, waiting] = [new Set<Link>(), new Set<Link>(), new Map<string, Link[]>()];
  for (const link of doubled) {
    const first = waiting.get(`${link.to} ${link.from} ${link.cost}`)?.pop();
    const key = `${link.from} ${link.to} ${link.cost}`;
    if (first) {
      firsts.add(first);
      seconds.add(link);
    } else if (!waiting.get(key)?.push(link)) waiting.set(key, [link]);
  }
  const ways = new Set(doubled.map(({ from, to }) => from * names.length + to));
  const unmatched = doubled.filter((link) => !firsts.has(link) && !seconds.has(link));
  return { firsts, seconds, uneven: new Set(unmatched.filter(({ from, to }) => ways.has(to * names.length + from))) };
}

/** Each node's own list comes first, and then the edges that only their other end listed. */
function ordersOf({ names, links }: Draft, { firsts, seconds }: Reversals): Directions["orders"] {
  const [wanted, natural] = [names.map((): number[] => []), names.map((): number[] => [])];
  for (const { from, to } of links) wanted[from].push(to);
  for (const link of links) {
    const { from, to, directed } = link;
    if (seconds.has(link)) continue;
    natural[from].push(to);
    if (directed || from === to) continue;
    natural[to].push(from);
    if (!firsts.has(link)) wanted[to].push(from);
  }
  const differs = (node: number): boolean => wanted[node].some((to, i) => to !== natural[node][i]);
  return new Map(wanted.flatMap((list, node) => (differs(node) ? [[node, list.map((to) => names[to])]] : [])));
}

/** What the form makes of an edge that is listed from one end only. */
function runsOneWay(draft: Draft, { from, to }: Link): boolean {
  if (draft.meaning === "successors") {
    const [tail, head] = [quote(draft.names[from]), quote(draft.names[to])];
    draft.notes.push(`The edges were read as directed, because ${tail} leads to ${head} with no like edge back.`);
    return true;
  }
  const labels = { "two-way": "undirected edges", "one-way": "directed edges" };
  return (
    draft.meaning === "unsaid" && draft.choose("The text does not say which way its edges run.", labels) === "one-way"
  );
}

/** `asked` is the switch. It decides every edge that has no arrow, and none that has. The links become the edges. */
export function settleDirections(draft: Draft, asked: boolean | undefined): Directions {
  const { links, names, notes, meaning } = draft;
  const marked = links.every(({ directed }) => directed !== undefined);
  if (marked && asked !== undefined && links.some(({ directed }) => directed !== asked)) {
    notes.push(`The text gives every edge's direction, so "${asked ? "" : "un"}directed" changes nothing.`);
  }
  const allOneWay = (): Directions => {
    for (const link of links) link.directed ??= true;
    return { edges: links as Edge[], orders: new Map(), assumed: false };
  };
  const chosen = asked ?? draft.directed;
  if (chosen || marked) return allOneWay();
  const reversals = reversalsOf(draft);
  const { firsts, seconds, uneven } = reversals;
  const isLone = (link: Link): boolean => isOpen(link) && !firsts.has(link) && !seconds.has(link);
  const lone = links.find(isLone);
  if (chosen === undefined && lone && runsOneWay(draft, lone)) return allOneWay();
  if (chosen === undefined && uneven.size > 0) {
    const [{ from, to }] = uneven;
    const pair = `${quote(names[from])} and ${quote(names[to])}`;
    notes.push(`A pair that is listed both ways at two costs, as ${pair} are, was read as two one-way edges.`);
    for (const link of uneven) link.directed = true;
  }
  const assumed = chosen === undefined && meaning === "edges" && links.some(isLone);
  for (const link of links) link.directed ??= false;
  const edges = (seconds.size > 0 ? links.filter((link) => !seconds.has(link)) : links) as Edge[];
  const listsOrder = !lone || meaning === "successors" || meaning === "two-way successors";
  return { edges, orders: listsOrder ? ordersOf(draft, reversals) : new Map(), assumed };
}
