import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Segmented } from "../../../ui/Choice.tsx";
import { CopyButton } from "../../../ui/CopyButton.tsx";
import ui from "../../../ui/controls.module.css";
import { useDownloads } from "../../../ui/use-download.ts";
import { useJob } from "../../../ui/use-job.ts";
import type { OtherLanguage } from "../logs/other-language.ts";
import styles from "./WatchPage.module.css";

export type Helper = OtherLanguage | "Any other";

interface Help {
  readonly says: string;
  readonly usage: string;
  readonly file?: { readonly name: string; load(): Promise<{ default: string }> };
}

export const HELPERS: Readonly<Record<Helper, Help>> = {
  "C++": {
    says: "Your code needs no edits. The header logs queue, priority_queue, stack and deque.",
    usage: "g++ -std=c++17 -include tilepath.hpp main.cpp\n./a.out > search.log",
    file: { name: "tilepath.hpp", load: () => import("../../../../content/log-helpers/tilepath.hpp?raw") },
  },
  Java: {
    says: "Put the class beside yours, and wrap each entry where it joins or leaves the frontier.",
    usage: "queue.add(Watch.start(first));\nint[] cell = Watch.take(queue.poll());\nqueue.add(Watch.put(next));",
    file: { name: "Watch.java", load: () => import("../../../../content/log-helpers/Watch.java?raw") },
  },
  Rust: {
    says: "Add mod watch; and wrap each entry where it joins or leaves the frontier.",
    usage: "queue.push_back(watch::start(first));\nwatch::take(&cell);\nqueue.push_back(watch::put(next));",
    file: { name: "watch.rs", load: () => import("../../../../content/log-helpers/watch.rs?raw") },
  },
  "Any other": {
    says: "Print a line for each entry that a search starts with, takes or puts. Other output may come between them.",
    usage: "start (0, 0)\ntake (0, 0)\nput (0, 1)\nput (1, 0)\ntake (0, 1)",
  },
};

const OPTIONS = (Object.keys(HELPERS) as Helper[]).map((name) => [name, name] as const);

interface HelpersProps {
  /** Null while it is folded away. */
  readonly helper: Helper | null;
  onHelper(helper: Helper | null): void;
}

/** How to print a log from a language that cannot run here. */
export function Helpers({ helper, onHelper }: HelpersProps): JSX.Element {
  const { says, usage, file } = HELPERS[helper ?? "C++"];
  const { result, error } = useJob(useMemo(() => (helper && file ? file.load : null), [helper]));
  const [news, download] = useDownloads();
  return (
    <div class={styles.helpers} data-part="helpers">
      <button
        type="button"
        class={ui.unfold}
        aria-expanded={helper !== null}
        onClick={() => onHelper(helper ? null : "C++")}
      >
        Java, C++ or another language
      </button>
      {helper && (
        <>
          <p>Run it on your own machine so that it prints a log. Then paste or drop the log here.</p>
          <Segmented<Helper> label="Helper" quiet value={helper} options={OPTIONS} onChange={onHelper} />
          <p>{says}</p>
          <pre>{usage}</pre>
          {file && result && (
            <p class={ui.buttonRow}>
              <button
                type="button"
                class={`${ui.button} ${ui.small}`}
                onClick={() => download(file.name, async () => new Blob([result.default]))}
              >
                Download {file.name}
              </button>
              <CopyButton label="Copy it" text={() => result.default} />
            </p>
          )}
          <p class={error ? ui.fault : ui.visuallyHidden} role="status">
            {error ? "The helper could not be loaded. Check the connection, and reload." : news.join(". ")}
          </p>
        </>
      )}
    </div>
  );
}
