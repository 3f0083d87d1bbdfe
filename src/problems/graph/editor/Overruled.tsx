import type { JSX } from "preact";
import styles from "../../../editing/Answers.module.css";
import type { EditorProps } from "../../../editing/editor.ts";
import { counted } from "../../../text/words.ts";
import ui from "../../../ui/controls.module.css";
import type { GraphInstance } from "../domain.ts";
import type { Vertex } from "../rules/graph.ts";
import { useOnDemand } from "../view/drawing/use-on-demand.ts";

interface OverruledProps extends Pick<EditorProps, "onEdit"> {
  readonly instance: GraphInstance;
}

const FIELDS = [
  { field: "estimates", label: "Estimates", kind: "estimate" },
  { field: "positions", label: "Positions", kind: "position" },
] as const;

/** Where a field beside the text says otherwise than the text does, with the way to let the text have its say. */
export function Overruled({ instance, onEdit }: OverruledProps): JSX.Element {
  const { withParts } = useOnDemand();
  const { nodes, overruled = [] } = instance;
  const lines = FIELDS.map(({ field, label, kind }) => {
    const said = (node: Vertex): string => String(node[kind] ?? "").replace(",", " ");
    const [first, ...others] = [...overruled.keys()].filter(
      (node) => said(overruled[node]) && said(overruled[node]) !== said(nodes[node]),
    );
    const heedText = (): void =>
      withParts(({ withoutOverruling }) => onEdit("chosen", { [field]: withoutOverruling(instance, kind)[field] }));
    return (
      first !== undefined && (
        <p key={field} class={styles.given} data-part="overruled" role="alert">
          {label} overrules the text: {nodes[first].name} has {said(nodes[first])}, not {said(overruled[first])}
          {others.length > 0 && `, and likewise for ${counted(others.length, "more node")}`}.{" "}
          <button type="button" class={ui.linkButton} onClick={heedText}>
            Use the text’s {field}
          </button>
        </p>
      )
    );
  });
  return <>{lines}</>;
}
