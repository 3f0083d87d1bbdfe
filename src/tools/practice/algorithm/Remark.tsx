import type { JSX } from "preact";
import { sceneUrl } from "../../../scene/links.ts";
import { ALGORITHMS } from "../../../search/algorithms.ts";
import { hasNoGoal } from "../../../search/problem.ts";
import type { Found } from "../../../search/step.ts";
import { counted } from "../../../text/words.ts";
import ui from "../../../ui/controls.module.css";
import { goesDeep } from "./picks.ts";
import type { Game, GameNode, Setting } from "./use-game.ts";

/** A remark tells of no more cheaper routes than this. */
const MOST_TOLD = 2;

/** Nothing where states have no names fit for a sentence. */
const nameOf = ({ words }: Setting, { key }: GameNode): string | undefined =>
  words.byAction ? undefined : words.state(key);

function whose(setting: Setting, node: GameNode, otherwise: string): string {
  const name = nameOf(setting, node);
  return name === undefined ? otherwise : `${name}’s`;
}

function cheaperRoute(setting: Setting, child: GameNode): string {
  const { words, problem } = setting;
  const to = nameOf(setting, child) ?? `a ${problem.domain.nouns.state}`;
  if (goesDeep(setting.exercise.algorithm)) return ` A deeper route to ${to} replaces the one waiting.`;
  const costs = `g ${words.amount(child.g)}, not ${words.amount((child.rival as GameNode).g)}`;
  return ` A cheaper route to ${to} (${costs}) ${child.fate === "reopened" ? "reopens it" : "replaces the one waiting"}.`;
}

function reached(setting: Setting, goal: GameNode, { cost, actions }: Found): string {
  const { words, problem } = setting;
  const length = counted(actions.length, problem.domain.nouns.action);
  const name = nameOf(setting, goal);
  return `You reached the goal${name === undefined ? "" : `, ${name},`} in ${length}${words.unitCosts ? "" : `, at a cost of ${words.amount(cost)}`}.`;
}

/** What came of the last pick. */
export function Remark({ game }: { game: Game }): JSX.Element {
  const { setting, steps, outcome, ties, slips, slip } = game;
  const {
    problem: { domain },
    exercise,
    words: { amount },
  } = setting;
  const [measure, noun] = [ALGORITHMS[exercise.algorithm].score, domain.nouns.state];
  const last = steps.at(-1);
  const [best, better] = goesDeep(exercise.algorithm) ? ["greatest", "deeper"] : ["lowest", "cheaper"];
  const score = ({ priority }: GameNode): string => amount(measure === "depth" ? Math.abs(priority) : priority);
  if (slip) {
    return (
      <>
        <b class={ui.wrong}>Not yet.</b> {whose(setting, slip.picked, "Its")} {measure} is {score(slip.picked)}, and{" "}
        <b class="next">{nameOf(setting, slip.lowest) ?? "the marked one"}</b>’s is {score(slip.lowest)}. The {best}{" "}
        {measure} always goes first.
      </>
    );
  }
  if (!last) {
    return (
      <>
        Pick the <b class="frontier">frontier</b> {noun} with the {best} {measure}. For now there{" "}
        {game.frontier.length > 1 ? "are only the starts" : "is only the start"}.
      </>
    );
  }
  if (outcome) {
    return (
      <>
        <b class="goal">
          {outcome.kind === "found"
            ? reached(setting, last.node, outcome)
            : `The frontier is empty: ${hasNoGoal(setting.searched) ? "you have reached all that can be" : "there is no solution"}.`}
        </b>{" "}
        You expanded {counted(last.counts.expanded, noun)}, with{" "}
        {slips ? counted(slips, "wrong pick") : "no wrong picks"}.{" "}
        <a href={sceneUrl("playground", domain, exercise)}>Watch the computer do it</a>.
      </>
    );
  }
  const [added, seen] = ["new", "seen"].map((fate) => last.children.filter((child) => child.fate === fate).length);
  const cheaper = last.children.filter(({ fate }) => fate === "cheaper" || fate === "reopened");
  return (
    <>
      <b>Right.</b> {whose(setting, last.node, "Its")} {measure} of {score(last.node)} was the {best}
      {ties > 0 && `, tied with ${counted(ties, "other")}, and any of them would do`}. It adds{" "}
      {added ? counted(added, noun) : `no new ${noun}`} to the <b class="frontier">frontier</b>
      {seen > 0 && `, and skips ${seen} already seen`}.
      {cheaper.length > 0 && (
        <b>
          {cheaper.length > MOST_TOLD
            ? ` It finds ${cheaper.length} ${better} routes.`
            : cheaper.map((child) => cheaperRoute(setting, child)).join("")}
        </b>
      )}{" "}
      Which is next?
    </>
  );
}
