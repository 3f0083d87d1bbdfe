import type { JSX } from "preact";
import { ownLoop } from "../listing/own-loops.ts";
import { CodePanel, type CodePanelProps } from "./CodePanel.tsx";

/** The code of a search that has a loop of its own. Few figures show one, so it loads apart. */
export const OwnLoopPanel = (props: CodePanelProps): JSX.Element => <CodePanel {...props} statementsOf={ownLoop} />;
