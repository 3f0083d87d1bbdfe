// Gathers the edges of a literal, so that what holds for them all can be settled before any is added.
import { counted, quote } from "../../../../../text/words.ts";
import { type Described, directionIn } from "../../attributes.ts";
import type { Draft } from "../../draft.ts";
import { GraphError } from "../../fault.ts";
import { columnOf } from "../../labels.ts";
import { addNumbered } from "../../numbered.ts";
import { fieldOf, type Literal, partsOf } from "./literal.ts";
import { attributesOf, isNumeric, nameOf } from "./parts.ts";
import type { Variable } from "./variables.ts";

/** The ends at which vis.js draws arrowheads: `"to"`, `"to, from"` or `{to: {enabled: true}}`. */
function headsOf(arrows: Literal): { to: boolean; from: boolean } {
  const has = (end: string): boolean => {
    const setting = fieldOf(arrows, (key) => key === end);
    const enabled = setting && (fieldOf(setting, (key) => key === "enabled") ?? setting);
    return arrows.text?.includes(end) ?? (enabled !== undefined && !/^false$/i.test(enabled.text ?? ""));
  };
  return { to: has("to"), from: has("from") };
}

export class EdgeList {
  edges: Described[] = [];
  /** A list of named nodes, whose edges may give places in it, as D3's do. */
  private readonly listed: readonly string[];

  constructor(private readonly draft: Draft) {
    this.listed = draft.names.some((name) => /^\d+$/.test(name)) ? [] : [...draft.names];
  }

  nameOf(end: Literal): string {
    if (end.kind !== "number" || this.listed.length === 0) return nameOf(end);
    const name = this.listed[Number(end.text)];
    if (name === undefined)
      throw new GraphError(end.line, `There is no node ${end.text} in the list of nodes, counting from 0.`);
    return name;
  }

  /** Each of the values is a cost, or a record of attributes. */
  add(tail: Literal, head: Literal, values: readonly Literal[], way?: boolean): void {
    const attributes = new Map<string, string>();
    let [from, to, directed] = [this.nameOf(tail), this.nameOf(head), way];
    for (const value of values) {
      if (value.entries) for (const pair of attributesOf(value, [tail, head])) attributes.set(...pair);
      else if (value.text && !attributes.has("cost")) attributes.set("cost", value.text);
      else
        throw new GraphError(
          value.line,
          value.text === "" ? "A cost is empty." : "An edge has two ends and one cost, and this has more.",
        );
      const arrows = fieldOf(value, (key) => key === "arrows");
      const heads = arrows && headsOf(arrows);
      if (heads) directed = heads.to !== heads.from;
      if (heads?.from && !heads.to) [from, to] = [to, from];
    }
    this.edges.push({ line: head.line, from, to, directed: directionIn(attributes) ?? directed, attributes });
  }

  /** An edge that is added again changes the first. */
  keepLatest(): void {
    const latest = new Map<string, Described>();
    for (const edge of this.edges) {
      const key = JSON.stringify([edge.from, edge.to]);
      latest.set(key, { ...edge, attributes: new Map([...(latest.get(key)?.attributes ?? []), ...edge.attributes]) });
    }
    this.edges = [...latest.values()];
  }

  /** Edges without costs may have them in a list of their own. */
  takeCosts(lists: Set<Variable>): void {
    if (this.edges.some(({ attributes }) => attributes.size > 0)) return;
    const fitting = [...lists].filter(
      ({ value: { items } }) => items?.length === this.edges.length && items.every(isNumeric),
    );
    const list = fitting.find(({ name }) => columnOf(name) === "cost") ?? fitting[0];
    if (!list) return;
    const labels = { costs: "the edges' costs", "no-costs": columnOf(list.name) !== "cost" && "something else" };
    if (this.draft.choose(`The list ${quote(list.name)} has a number for each edge.`, labels) !== "costs") return;
    const costs = partsOf(list.value);
    this.edges = this.edges.map((edge, i) => ({ ...edge, attributes: new Map([["cost", nameOf(costs[i])]]) }));
    lists.delete(list);
  }

  /** Adds every node of a graph whose size is given, as `n = 5` or as `Graph(5)`, which may be only room to spare. */
  number(size: Literal | undefined, room: number | undefined): void {
    const ends = this.edges.flatMap(({ from, to }) => [from, to]);
    const count = room ?? Number(size?.text);
    if (!(count > 0) || this.draft.names.length > 0 || !ends.every((end) => /^(0|[1-9]\d*)$/.test(end))) return;
    const [zero, most] = [ends.includes("0"), ends.reduce((most, end) => Math.max(most, Number(end)), 0)];
    if (most < count || (most === count && !zero))
      addNumbered(count, zero, most === count, size?.line ?? 0, this.draft);
    else if (size && !room)
      throw new GraphError(size.line, `This gives ${counted(count, "node")}, but the edges name nodes up to ${most}.`);
  }
}
