import type { JSX } from "preact";
import { loadWorksheet } from "../../registry/worksheets.ts";
import { Worksheet } from "../../tools/worksheet/Worksheet.tsx";

export default function WorksheetIsland(): JSX.Element {
  return <Worksheet loadWorksheet={loadWorksheet} />;
}
