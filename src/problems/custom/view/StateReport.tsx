import type { JSX } from "preact";
import styles from "../../../figures/check/Check.module.css";
import { Finding, Then } from "../../../figures/check/Finding.tsx";
import { Chip } from "../../../figures/drawing/Card.tsx";
import type { Cards } from "../../../sources/cards.ts";
import { counted, number } from "../../../text/words.ts";
import ui from "../../../ui/controls.module.css";
import type { ProgramCheck, SpaceSize } from "../runtime/check-program.ts";

const MOST_ACTIONS = 12;
const cut = (text: string): string => (text.length > 300 ? `${text.slice(0, 300)}…` : text);

function routeText(actions: readonly string[]): string {
  if (actions.length === 0) return "is the start";
  const isListed = actions.length <= MOST_ACTIONS && actions.every(Boolean);
  return `comes after ${isListed ? cut(actions.join(", ")) : counted(actions.length, "action")}`;
}

function Twins({ twins, cards }: { twins: NonNullable<ProgramCheck["twins"]>; cards: Cards }): JSX.Element {
  const { key, states, routes, has } = twins;
  const [first, second] = states;
  return (
    <>
      <Finding holds="no" name="The key is too small.">
        These two states both have the key <code>{cut(key)}</code>, so a search keeps only one. But{" "}
        {has
          ? `the first can take this action at a cost of ${number(has.cost)}, and the second has none as cheap to a state with the same key.`
          : "only the first is a goal."}
      </Finding>
      <div class={styles.states} data-part="evidence">
        <Chip cards={cards} state={first} parent={second} look="current" tag="first" />
        {has && (
          <Then label={cut(has.action)}>
            <Chip cards={cards} state={has.to} parent={first} look="plain" />
          </Then>
        )}
        <Chip cards={cards} state={second} parent={first} look="current" tag="second" />
      </div>
      <p class={ui.note}>
        The first {routeText(routes[0])}. The second {routeText(routes[1])}.
      </p>
    </>
  );
}

function KeyFinding({ compared }: { compared?: SpaceSize }): JSX.Element {
  if (!compared) return <p class={ui.note}>There is no key, so states are the same only if they are equal.</p>;
  return compared.whole ? (
    <Finding holds="yes" name="The key is enough.">
      States with one key have the same future, among all {number(compared.states)} that there are without it.
    </Finding>
  ) : (
    <Finding holds="so far" name="No fault found in the key.">
      States with one key have the same next moves, among the nearest {number(compared.expanded)} that there are without
      it. The rest were not compared.
    </Finding>
  );
}

function Size({ size, how = "" }: { size: SpaceSize; how?: string }): JSX.Element {
  const { states, expanded, edges, goals, depth, whole } = size;
  return (
    <Finding holds="so far" name={`${whole ? "" : "At least "}${counted(states, "state")}${how}.`}>
      The branching factor is {number(edges / Math.max(1, expanded))}, and{" "}
      {whole ? "the farthest state is" : "this looked as far as"} {counted(depth, "action")} from the start.{" "}
      {goals === 0
        ? `None ${whole ? "" : "of these "}is a goal.`
        : `${number(goals)} of them ${goals === 1 ? "is a goal" : "are goals"}.`}
    </Finding>
  );
}

export function StateReport({ check, cards }: { check: ProgramCheck; cards: Cards }): JSX.Element {
  const { changed, unsteady, size, twins, compared } = check;
  if (changed)
    return (
      <Finding holds="no" name="Finding the successors changes the state.">
        It was <code>{cut(changed.before)}</code>, and became <code>{cut(changed.after)}</code>. Make a copy, and change
        that.
      </Finding>
    );
  if (unsteady)
    return (
      <>
        <Finding holds="no" name="The successors differ when asked for again.">
          They must depend on the state alone. Look for a variable that changes, or for chance.
        </Finding>
        <Chip cards={cards} state={unsteady.state} look="current" />
        {unsteady.answers.map((answer, i) => (
          <p key={i}>
            {i === 0 ? "First" : "Then"}: <code>{cut(answer) || "none"}</code>
          </p>
        ))}
      </>
    );
  return (
    <>
      {twins && <Twins twins={twins} cards={cards} />}
      {twins && compared ? <Size size={compared} how=" without the key" /> : size && <Size size={size} />}
      {size && (
        <Finding holds={size.whole ? "yes" : "so far"} name="Steady successors.">
          Asked twice at each of {counted(size.expanded, "state")}, they were the same, and left the state as it was.
        </Finding>
      )}
      {!twins && <KeyFinding compared={compared} />}
    </>
  );
}
