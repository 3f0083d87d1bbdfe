import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { InputField } from "../../../editing/InputField.tsx";
import { forExample } from "../../../text/words.ts";
import { Select } from "../../../ui/Choice.tsx";
import ui from "../../../ui/controls.module.css";
import { INTERVIEW_LABELS } from "../../practice/interview.ts";
import styles from "./WatchPage.module.css";
import type { Work } from "./work.ts";

const PROBLEMS = [["", "Any"], ...Object.entries(INTERVIEW_LABELS)] as const;

interface GivensProps {
  readonly work: Work;
  onChange(change: Partial<Work>): void;
  onRun(): void;
}

/** What the program is given, and what it should give. */
export function Givens({ work, onChange, onRun }: GivensProps): JSX.Element {
  const [fault, setFault] = useState<string>();
  const isLog = work.kind === "log";
  const isKnown = isLog && Boolean(work.problem);
  const field = (name: "call" | "args" | "expected", label: string, example: string): JSX.Element => (
    <label class={ui.field} data-role={name} key={name}>
      <span>{label}</span>
      <input
        value={work[name]}
        placeholder={forExample(example)}
        spellcheck={false}
        autocapitalize="off"
        autocomplete="off"
        onInput={(event) => onChange({ [name]: event.currentTarget.value })}
        onKeyDown={(event) => event.key === "Enter" && onRun()}
      />
    </label>
  );
  return (
    <div class={styles.givens} data-part="givens">
      {isLog && (
        <div>
          <Select<string>
            label="Problem"
            value={work.problem ?? ""}
            options={PROBLEMS}
            onChange={(problem) => onChange({ problem })}
          />
          <p class={ui.note}>A log of one of these five, with its answer printed last, gets its first wrong step.</p>
        </div>
      )}
      {!isKnown && (
        <InputField
          name="input"
          label="Input"
          placeholder="S..#"
          text={work.input}
          fault={fault}
          leastRows={3}
          mostRows={9}
          note={
            isLog
              ? "If it holds a grid or a graph, the search is drawn on it."
              : "Standard input, and any file that it opens."
          }
          onText={(_, input) => {
            setFault(undefined);
            onChange({ input });
          }}
          onFault={setFault}
        />
      )}
      {isLog === isKnown &&
        field("call", isKnown ? "Call line" : "Call line, for a bare function", "grid = [[0,1],[1,0]], k = 2")}
      {!isLog && field("args", "Arguments", "maze.txt")}
      {!isKnown && field("expected", "Expected answer", "31")}
    </div>
  );
}
