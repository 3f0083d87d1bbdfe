// Programs in which nodes are objects: `a = Node("A")`, and then `a.addNeighbour(b, 4)` or `g.addEdge(new Edge(4, a, b))`.
import { quote } from "../../../../../text/words.ts";
import { GraphError } from "../../fault.ts";
import type { Literal } from "./literal.ts";
import { nameOf } from "./parts.ts";

/** `a.addNeighbour(`, `a->edges.push_back(` or `a.adjacent =` */
export const LINK =
  /(\w+)(?:\.|->)(?:((?:add|set)_?(?:\w*(?:edge|neighbou?r|destination|adjacent|child|connection|link|branch|successor))\w*|connect\w*|\w*(?:adj|neighbou?r|edge|child|successor)\w*(?:\(\))?\.(?:add|append|push|push_back|put)) *\(|(?:adj|neighbou?r|edge|children|successor)\w* *=(?!=))/iy;

/** The nodes that variables hold. */
export class NodeObjects {
  private readonly held = new Set<Literal>();
  private readonly holders = new Map<string, Set<string>>();

  hold(variable: string, node: Literal): void {
    const name = node.text ?? (node.items?.[0].text as string);
    this.held.add(node);
    this.holders.set(name, (this.holders.get(name) ?? new Set<string>()).add(variable));
  }

  /** `Node("B", 4)` that no variable holds may be a successor with its cost. */
  readonly has = (value: Literal): boolean =>
    Boolean(value.isNode) && (value.text !== undefined || this.held.has(value));

  /** The ends and then the values of an edge, which are given in any order. `owner` is the node that it was added to. */
  edgeOf(given: readonly Literal[], owner?: Literal): readonly Literal[] {
    const parts = given.flatMap((each) => (each.items && !this.has(each) ? each.items : [each]));
    const ends = parts.filter(this.has);
    if (owner && ends.length === 1) ends.unshift(owner);
    const values = parts.filter((each) => !this.has(each));
    if (ends.length !== 2 || values.length > 1 || values.some(({ kind }) => kind !== "number"))
      throw new GraphError(given[0].line, "An edge has two nodes, and one number for its cost.");
    for (const end of ends) {
      if ((this.holders.get(nameOf(end))?.size ?? 0) > 1)
        throw new GraphError(end.line, `Several nodes are called ${quote(nameOf(end))}. Give each its own name.`);
    }
    return [...ends, ...values];
  }
}
