import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { FieldText } from "../../scene/field.ts";
import { PROBLEM_LABELS } from "../../scene/problem-names.ts";
import { keepValue, placeQuery, placeValue, setQuery } from "../../state/place.ts";
import { Segmented } from "../../ui/Choice.tsx";
import { CopyButton } from "../../ui/CopyButton.tsx";
import ui from "../../ui/controls.module.css";
import { useJob } from "../../ui/use-job.ts";
import { addressOf, type Request, readAddress } from "./address.ts";
import { type ProblemWorksheet, WORKSHEET_NAMES, type WorksheetName } from "./problem-worksheet.ts";
import styles from "./WorksheetMaker.module.css";

interface MakerProps {
  readonly problem: WorksheetName;
  readonly worksheet: ProblemWorksheet;
  onProblem(name: WorksheetName): void;
}

const PROBLEMS = WORKSHEET_NAMES.map((name) => [name, PROBLEM_LABELS[name]] as const);
const PAGES = [
  ["sheet", "Worksheet"],
  ["key", "Answer key"],
] as const;

export function WorksheetMaker({ problem, worksheet, onProblem }: MakerProps): JSX.Element {
  const { noun, Form, Papers } = worksheet;
  // The history keeps what the link leaves out, such as the lecturer's text while seeded exercises are on show.
  const kept = `worksheet ${problem}`;
  const [request, setRequest] = useState(() => (placeValue(kept) as Request) ?? readAddress(worksheet, placeQuery()));
  const { fields, page } = request;
  const { query, whole } = addressOf(problem, worksheet, request);
  const isBlank = Boolean(fields.own) && !fields[worksheet.ownNames[0]]?.trim();
  const { result: sheet, error } = useJob(
    useMemo(() => (isBlank ? null : (signal: AbortSignal) => worksheet.make(fields, signal)), [fields]),
  );
  useEffect(() => {
    keepValue(kept, request);
    setQuery(query);
  }, [request]);

  const change = (some: FieldText): void => setRequest((now) => ({ ...now, fields: { ...now.fields, ...some } }));
  const sources = [
    ["", `Seeded ${noun}s`],
    ["yes", "My own"],
  ] as const;

  return (
    <div class={styles.worksheet}>
      <div class={styles.worksheetForm}>
        <Segmented label="Problem" quiet value={problem} options={PROBLEMS} onChange={onProblem} />
        <Segmented<string>
          label="Exercises"
          quiet
          value={fields.own ?? ""}
          options={sources}
          onChange={(own) => change({ own })}
        />
        <Form fields={fields} onChange={change} />
        <Segmented
          label="Show"
          quiet
          value={page}
          options={PAGES}
          onChange={(next) => setRequest((now) => ({ ...now, page: next }))}
        />
        <div class={ui.buttonRow}>
          <button type="button" class={`${ui.button} ${ui.primary}`} disabled={!sheet} onClick={() => print()}>
            Print
          </button>
          <CopyButton label="Copy link" disabled={!whole} text={() => new URL(query, location.href).href} />
        </div>
        <p class={ui.note} role="status">
          {sheet ? worksheet.summarise(sheet) : !error && !isBlank && `Choosing the ${noun}s…`}
          {!whole && " This text is too long for a link."}
        </p>
      </div>
      <div class={styles.papers} data-part="papers">
        {isBlank && <p class={ui.note}>Type or paste a {noun}, and its worksheet will appear here.</p>}
        {error && (
          <p class={ui.fault} role="alert">
            {error}
          </p>
        )}
        {sheet !== undefined && <Papers sheet={sheet as never} answers={page === "key"} />}
      </div>
    </div>
  );
}
