import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Domain } from "../../scene/domain.ts";
import { searchFields } from "../../scene/fields.ts";
import { LONGEST_LINK, queryFor } from "../../scene/links.ts";
import type { Settings } from "../../scene/scene.ts";
import { siteUrl } from "../../site-url.ts";
import ui from "../../ui/controls.module.css";
import { WORKSHEET_NAMES } from "./problem-worksheet.ts";

interface WorksheetLinkProps {
  readonly domain: Domain;
  readonly instance: unknown;
  readonly settings: Settings;
}

function worksheetUrl({ domain, instance, settings }: WorksheetLinkProps): string | null {
  if (instance === undefined || !WORKSHEET_NAMES.some((name) => name === domain.name)) return null;
  // A worksheet has no usual instance, so what a playground's link leaves out is spelt out.
  const input = Object.entries(domain.input(domain.write(instance))).filter(([, text]) => text);
  if (input.some(([, text = ""]) => text.length > LONGEST_LINK)) return null;
  const fields = searchFields(domain);
  const search = Object.entries(settings).filter(([name]) => name in fields);
  const query = queryFor(domain, Object.fromEntries(input), Object.fromEntries(search));
  return query.length > LONGEST_LINK ? null : siteUrl(`/worksheet/${query}`);
}

/** A link to the worksheet for this instance and this search, if the problem has worksheets. */
export function WorksheetLink(props: WorksheetLinkProps): JSX.Element | null {
  const url = useMemo(() => worksheetUrl(props), [props.domain, props.instance, props.settings]);
  if (!url) return null;
  return (
    <p class={ui.note}>
      <a href={url}>Make a worksheet of this</a>, with an answer key.
    </p>
  );
}
