import type { DomainView } from "../../../figures/domain-view.ts";
import type { Domain } from "../../../scene/domain.ts";
import type { StringInstance, StringPuzzle } from "../puzzle.ts";
import { letterCards } from "./letter-cards.tsx";

export const stringView = (
  puzzle: StringPuzzle,
  domain: Domain<StringInstance>,
  startWorker: () => Worker,
): DomainView<StringInstance> => ({
  domain,
  cards: ({ start }) => letterCards(puzzle.nouns.state, start.length),
  inputs: puzzle.inputs,
  views: {},
  startWorker,
  loadEditor: async () => ({ default: (await import("./StringEditor.tsx")).editorFor(puzzle) }),
});
