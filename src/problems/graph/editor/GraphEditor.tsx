import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { EditorProps } from "../../../editing/editor.ts";
import { InputField } from "../../../editing/InputField.tsx";
import ui from "../../../ui/controls.module.css";
import { useDrawn } from "../../../ui/use-drawn.tsx";
import { CheckAnswer } from "../check/CheckAnswer.tsx";
import { Verdict } from "../check/Verdict.tsx";
import type { GraphInstance } from "../domain.ts";
import { canDraw, MOST_NODES_DRAWN } from "../view/layout/positions.ts";
import { Direction, Ends, PresetMenu } from "./GraphChoices.tsx";
import styles from "./GraphEditor.module.css";
import { useGraph } from "./use-graph.ts";

const HINT = (
  <>
    Write an edge a line, like <code>S A 3</code> or <code>S -&gt; A 3</code>, or paste a dict, a matrix, CSV or DOT.
  </>
);
const TOO_LARGE = `It is too large to draw whole: the picture takes up to ${MOST_NODES_DRAWN} nodes.`;

/** A graph as text, with its start, goals and direction, and its answer. It is drawn on in the figure. */
export default function GraphEditor({ children, ...editor }: EditorProps<GraphInstance>): JSX.Element {
  const { input, settings, onEdit, onSettings, onFault, revealFigure } = editor;
  const { instance, fault } = useGraph(input);
  const reading = !instance && !fault;
  const last = useRef(instance);
  last.current = instance ?? last.current;

  const panel = useDrawn(() => {
    const choices = { input, instance, fault, onEdit };
    const faultIn = (field: string): string | undefined => (fault?.field === field ? fault.text : undefined);
    const notes = instance ? [...instance.notes, ...(canDraw(instance) ? [] : [TOO_LARGE])] : [];
    return (
      <section class={styles.graphPanel} data-part="graph-panel" aria-label="Graph">
        <PresetMenu {...choices} />
        <InputField
          name="graph"
          label="Edges"
          placeholder="S A 3"
          text={input.graph ?? ""}
          fault={faultIn("graph")}
          note="Type or paste, or tap the picture."
          leastRows={5}
          mostRows={5}
          onText={(kind, graph) => onEdit(kind, { graph })}
          onFault={onFault}
        />
        <InputField
          name="estimates"
          label="Estimates"
          placeholder="A 5"
          text={input.estimates ?? ""}
          fault={faultIn("estimates")}
          note={null}
          leastRows={2}
          mostRows={2}
          onText={(kind, estimates) => onEdit(kind, { estimates })}
          onFault={onFault}
        />
        <Ends {...choices} />
        <Direction {...choices} />
        {reading ? <p role="status">Reading…</p> : <Verdict instance={instance} settings={settings} />}
        {notes.map((note) => (
          <p key={note} class={ui.note} data-part="assumed">
            {note}
          </p>
        ))}
        <CheckAnswer {...{ instance, settings, onSettings, revealFigure }} />
      </section>
    );
  }, [input, settings, instance, fault]);

  return children({ instance, earlier: last.current, reading, panel, hint: fault?.field === "graph" ? HINT : null });
}
