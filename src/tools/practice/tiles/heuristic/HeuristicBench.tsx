import type { ComponentChildren, JSX } from "preact";
import { HEURISTICS } from "../../../../problems/tiles/rules/heuristics.ts";
import { Select } from "../../../../ui/Choice.tsx";
import ui from "../../../../ui/controls.module.css";
import type { Check } from "../../use-check.ts";
import { useOwnWork } from "../../use-own-work.ts";
import { type Bench, Workbench } from "../../Workbench.tsx";
import { HEURISTIC_STARTERS } from "../starters.ts";

const STARTER_NAMES = Object.keys(HEURISTIC_STARTERS) as (keyof typeof HEURISTIC_STARTERS)[];

const ownChoice = (i: number): [value: string, label: string] =>
  i ? [`own-${i + 1}`, `Your own ${i + 1}`] : ["own", "Your own"];

interface HeuristicBenchProps {
  readonly bench: Bench;
  readonly check: Check<unknown>;
  readonly children: ComponentChildren;
}

/** The editor, with a menu of the starting points and of all that the reader has written. */
export function HeuristicBench({ bench, check, children }: HeuristicBenchProps): JSX.Element {
  const { language, draft } = bench;
  const starters = STARTER_NAMES.map((name) => HEURISTIC_STARTERS[name][language]);
  const own = useOwnWork(`heuristic:${language}`, draft, starters);
  const starter = STARTER_NAMES[starters.indexOf(draft.text)];
  const options = [
    ...STARTER_NAMES.map((name): [string, string] => [name, HEURISTICS[name].label]),
    ...own.texts.map((_, i) => ownChoice(i)),
  ];
  const isOwn = !starter && own.texts[own.latest] === draft.text;

  function open(value: string): void {
    const at = options.findIndex(([option]) => option === value);
    if (at >= 0) own.open(starters[at] ?? at - starters.length);
  }

  const wayBack = own.texts.length > 0 && (
    <>
      All that you have written is kept in this menu.
      {!isOwn && (
        <button type="button" class={`${ui.button} ${ui.small}`} onClick={() => own.open(own.latest)}>
          Back to your own
        </button>
      )}
    </>
  );
  return (
    <Workbench
      bench={bench}
      check={check}
      notice={wayBack || "Edit a starting point, and your version is kept in this menu."}
    >
      {children}
      <Select
        label="Starting point"
        quiet
        value={starter ?? (isOwn ? ownChoice(own.latest)[0] : "")}
        options={starter || isOwn ? options : [...options, ["", "Empty"]]}
        onChange={open}
      />
    </Workbench>
  );
}
