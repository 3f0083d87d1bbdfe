import { useMemo } from "preact/hooks";
import type { DomainView } from "../../../figures/domain-view.ts";
import type { Words } from "../../../scene/domain.ts";
import type { Key, Problem } from "../../../search/problem.ts";
import type { SearchSpec } from "../../../search/spec.ts";
import type { Outcome, SearchNode } from "../../../search/step.ts";
import type { Cards } from "../../../sources/cards.ts";
import { useArrivals } from "../../../sources/use-recording.ts";
import { finishPart } from "../../../state/progress.ts";
import { usePlace } from "../../../state/use-place.ts";
import { type Exercise, exerciseUrl, specFor } from "./exercise.ts";
import { allowedPicks, followPicks, type Position } from "./picks.ts";

export type GameNode = SearchNode<unknown>;

/** What the reader has done, which a reload and Back keep. */
interface Play {
  /** The link to the exercise that it belongs to. */
  readonly exercise: string;
  readonly picks: readonly Key[];
  /** How many other nodes the last pick was tied with. */
  readonly ties: number;
  readonly slips: number;
  readonly refused: Key | null;
}

/** What stays the same from pick to pick. */
export interface Setting {
  readonly problem: DomainView;
  readonly exercise: Exercise;
  readonly spec: SearchSpec;
  readonly searched: Problem<unknown>;
  readonly words: Words;
  readonly cards: Cards;
}

export interface Game extends Position, Pick<Play, "picks" | "ties" | "slips"> {
  readonly setting: Setting;
  readonly outcome: Outcome | null;
  /** The last pick if it was wrong, and one that would have been right. */
  readonly slip: { readonly picked: GameNode; readonly lowest: GameNode } | null;
  pick(state: Key): void;
  restart(): void;
}

const NO_PLAY = { picks: [], ties: 0, slips: 0, refused: null };

/** `name` is the game's own on its page. */
export function useGame(name: string, problem: DomainView, exercise: Exercise): Game {
  const { domain } = problem;
  const { instance, algorithm, heuristic } = exercise;
  const arrivals = useArrivals(problem.searcher, instance);
  const [setting, link] = useMemo((): [Setting, string] => {
    const spec = specFor(domain, exercise);
    const [searched, words, cards] = [
      problem.searcher.problem(instance, spec),
      domain.words(instance),
      problem.cards(instance),
    ];
    return [{ problem, exercise, spec, searched, words, cards }, exerciseUrl(domain, exercise)];
  }, [problem, instance, algorithm, heuristic, arrivals]);
  const [kept, keep] = usePlace<Play | null>(name, null);
  const play = kept?.exercise === link ? kept : NO_PLAY;

  return useMemo(() => {
    const { picks, ties, slips, refused } = play;
    const { steps, frontier } = followPicks(setting.searched, { algorithm }, picks);
    const [outcome, allowed] = [steps.at(-1)?.outcome ?? null, allowedPicks(frontier)];
    const waiting = (state: Key | null): GameNode | undefined => frontier.find(({ key }) => key === state);
    const picked = waiting(refused);

    function pick(state: Key): void {
      const node = waiting(state);
      if (!node || outcome) return;
      const right = allowed.includes(node);
      if (right && setting.searched.isGoal(node.state)) finishPart("practice/algorithm");
      const change = right
        ? { picks: [...picks, state], ties: allowed.length - 1, refused: null }
        : { slips: slips + 1, refused: state };
      keep({ ...play, ...change, exercise: link });
    }
    const slip = picked ? { picked, lowest: allowed[0] } : null;
    return { setting, steps, frontier, outcome, picks, ties, slips, slip, pick, restart: () => keep(null) };
  }, [setting, play]);
}
