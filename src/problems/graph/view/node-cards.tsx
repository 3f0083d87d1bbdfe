import { nameCards } from "../../../figures/drawing/name-cards.tsx";
import type { Cards } from "../../../sources/cards.ts";
import domain, { amount, type GraphInstance } from "../domain.ts";
import { oncePerGraph } from "../rules/network.ts";

const longest = (texts: string[]): number => texts.reduce((most, { length }) => Math.max(most, length), 1);

export const nodeCards = oncePerGraph((graph): Cards => {
  const amounts = [...graph.edges.map(({ cost }) => cost), ...graph.nodes.map(({ estimate = 0 }) => estimate)];
  const letters = longest(graph.nodes.map(({ name }) => name));
  return nameCards("node", (key) => domain.stateOf(graph as GraphInstance, key), letters, longest(amounts.map(amount)));
});
