// The table of forms. The first that fits a text reads all of it.
import type { Draft, Role } from "./draft.ts";
import { isBerkeley, readBerkeley } from "./forms/berkeley.ts";
import { isDimacs, readDimacs } from "./forms/dimacs.ts";
import { readLines } from "./forms/lines/read-lines.ts";
import { isTable } from "./forms/lines/table.ts";
import { isNetworkx, readNetworkx } from "./forms/networkx.ts";
import { isPajek, readPajek } from "./forms/pajek.ts";
import { isCode, isDot, isGraphml, isIndented, isMermaid } from "./forms/signs.ts";
import { isUnread, refuse } from "./forms/unread.ts";

export type Reader = (text: string, draft: Draft, role: Role) => void;

/** The larger readers go by name, so that a page loads only the one that its text needs. */
export type Parsers = Readonly<Record<"code" | "dot" | "graphml" | "indented" | "mermaid", Reader>>;

const FORMS: readonly (readonly [fits: (text: string) => boolean, read: Reader | keyof Parsers])[] = [
  [isTable, readLines],
  [isNetworkx, readNetworkx],
  [isGraphml, "graphml"],
  [isDot, "dot"],
  [isMermaid, "mermaid"],
  [isUnread, refuse],
  [isBerkeley, readBerkeley],
  [isPajek, readPajek],
  [isDimacs, readDimacs],
  [isIndented, "indented"],
  [isCode, "code"],
];

export const readerOf = (text: string): Reader | keyof Parsers => FORMS.find(([fits]) => fits(text))?.[1] ?? readLines;
