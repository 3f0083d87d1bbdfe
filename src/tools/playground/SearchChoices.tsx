import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { DomainView } from "../../figures/domain-view.ts";
import { fieldsOf } from "../../figures/frame/views.ts";
import type { Choices } from "../../scene/field.ts";
import { BY_THE_RULES, rivalOf, type Settings } from "../../scene/scene.ts";
import { uses } from "../../search/algorithms.ts";
import type { SearchOption } from "../../search/settings.ts";
import { Segmented } from "../../ui/Choice.tsx";
import ui from "../../ui/controls.module.css";
import { useDrawn } from "../../ui/use-drawn.tsx";
import { Conventions, changedConventions } from "./Conventions.tsx";
import { FieldMenu } from "./FieldMenu.tsx";
import styles from "./SearchChoices.module.css";

interface SearchChoicesProps {
  readonly problem: DomainView;
  readonly settings: Settings;
  readonly heuristics?: Choices;
  onChange(change: Partial<Settings>): void;
}

/** Which view to show and which search to run, with the conventions folded away. */
export function SearchChoices(props: SearchChoicesProps): JSX.Element {
  return useDrawn(() => <Menus {...props} />, [props.settings, props.heuristics]);
}

function Menus({ problem, settings, heuristics, onChange }: SearchChoicesProps): JSX.Element {
  const [unfolded, setUnfolded] = useState(false);
  const [views, fields] = [problem.views, fieldsOf(problem)];
  const view = views[settings.view];
  const searches = [settings, rivalOf(settings)].slice(0, view.searches);
  const [first, rival] = searches;
  const anyUses = (option: SearchOption): boolean => searches.some(({ algorithm }) => uses(algorithm, option));
  const menus = {
    algorithm: first,
    heuristic: view.showsHeuristic?.(settings) || (first && uses(first.algorithm, "heuristic")),
    versus: rival,
    versusHeuristic: rival && uses(rival.algorithm, "heuristic"),
    weight: anyUses("weight"),
    limit: anyUses("limit"),
    width: anyUses("width"),
    rules: first && fields.rules,
  };
  const values = { ...settings, versus: rival?.algorithm };
  const conventions = { domain: problem.domain, fields, settings, searches };
  const changed = changedConventions(conventions).length;

  return (
    <div class={styles.searchChoices}>
      <Segmented
        label="View"
        value={settings.view}
        options={Object.entries(views).flatMap(([name, { label, unlisted }]) =>
          unlisted && name !== settings.view ? [] : [[name, label] as const],
        )}
        onChange={(next) => next !== settings.view && onChange({ view: next, panels: undefined })}
      />
      {(Object.keys(menus) as (keyof typeof menus)[])
        .filter((name) => menus[name])
        .map((name) => (
          <FieldMenu
            key={name}
            field={heuristics && /heuristic/i.test(name) ? { ...fields[name], choices: heuristics } : fields[name]}
            value={values[name] ?? ""}
            onChange={(value) => onChange({ ...(name === "rules" && BY_THE_RULES), [name]: value })}
          />
        ))}
      {first && (
        <button
          type="button"
          class={`${ui.unfold} ${styles.unfold}`}
          aria-expanded={unfolded}
          onClick={() => setUnfolded(!unfolded)}
        >
          Conventions{changed > 0 && ` (${changed})`}
        </button>
      )}
      {first && unfolded && <Conventions {...conventions} onChange={onChange} />}
    </div>
  );
}
