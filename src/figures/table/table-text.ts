import { inLatex } from "../../text/latex.ts";
import { number } from "../../text/words.ts";
import { headingsOf } from "./distances.ts";
import { type Entry, type Row, rowsUpTo, scoreName, type Tabled } from "./rows.ts";

const MOST_STEPS = 500;
const MOST_LISTED = 50;

const entryText = ({ route, name, score }: Entry): string => `${route}${name} (${score})`;

function cellsOf(row: Row): string[] {
  const { step, taken, remark, frontier, moreWaiting, explored, moreExplored, events, ending, distances } = row;
  if (distances)
    return [String(step), taken?.name ?? "", ...distances.map(({ distance, via }) => distance + (via && `, ${via}`))];
  return [
    taken || step === 0 ? String(step) : "",
    taken ? entryText(taken) : "",
    [...frontier.map(entryText), ...(moreWaiting ? [`and ${number(moreWaiting)} more`] : [])].join(", "),
    [...(moreExplored ? [`${number(moreExplored)} earlier`] : []), ...explored].join(", "),
    [remark, ...events.map(({ text }) => text), ending].filter(Boolean).join("; "),
  ];
}

/** The headings and the rows as plain text, and a sentence if steps were left out. */
function plainTable(tabled: Tabled, t: number): [lines: string[][], leftOut: string] {
  const headings = [
    "Step",
    "Taken",
    ...(headingsOf(tabled) ?? [`Frontier (${scoreName(tabled.spec)})`, "Explored", "Notes"]),
  ];
  const rows = rowsUpTo(tabled, Math.min(t, MOST_STEPS), MOST_LISTED);
  return [[headings, ...rows.map(cellsOf)], t > MOST_STEPS ? `The first ${MOST_STEPS} of ${number(t)} steps.` : ""];
}

const inMarkdown = (text: string): string => text.replace(/[\\`*_[\]<>|&~$]/g, "\\$&");

export function markdownTable(tabled: Tabled, t: number): string {
  const [[headings, ...rows], leftOut] = plainTable(tabled, t);
  const line = (cells: string[]): string => `| ${cells.map(inMarkdown).join(" | ")} |\n`;
  return [headings, headings.map(() => "---"), ...rows].map(line).join("") + (leftOut && `\n${leftOut}\n`);
}

/** Beyond this many nodes, a column each would be too narrow to read. */
const MOST_COLUMNS = 7;
/** A row cannot break across pages, so a cell with more characters than this goes on in the next row. */
const LONGEST_CELL = 360;

function piecesOf(cell: string): string[] {
  const pieces = [""];
  for (const item of cell.split(/(?<=[,;] )(?!cost )/)) {
    const last = pieces.length - 1;
    if (pieces[last] && pieces[last].length + item.length > LONGEST_CELL) pieces.push(item);
    else pieces[last] += item;
  }
  return pieces;
}

function shortRows(cells: string[]): string[][] {
  const pieces = cells.map(piecesOf);
  const length = Math.max(...pieces.map((each) => each.length));
  return Array.from({ length }, (_, i) => pieces.map((each) => each[i] ?? ""));
}

/** The lines, and each column's share of the page's width. */
function fitted(lines: string[][], nodes?: readonly string[]): [lines: string[][], shares: number[]] {
  if (!nodes) return [lines, [0.07, 0.2, 0.37, 0.17, 0.19]];
  if (nodes.length <= MOST_COLUMNS) return [lines, [0.07, 0.14, ...nodes.map(() => 0.79 / nodes.length)]];
  const joined = lines.map(([step, taken, ...cells], line) => [
    step,
    taken,
    line === 0 ? "Distances" : cells.map((cell, i) => `${nodes[i]}: ${cell}`).join("; "),
  ]);
  return [joined, [0.07, 0.18, 0.75]];
}

/**
 * It needs no package. Each row is a `tabular` of its own, so that a page can break between any two. The macros take no
 * parameters, which a Beamer frame would refuse.
 */
export function latexTable(tabled: Tabled, t: number): string {
  const [plain, leftOut] = plainTable(tabled, t);
  const [lines, shares] = fitted(plain, headingsOf(tabled));
  const columns = shares.map((share) => `p{\\dimexpr${Math.floor(share * 1000) / 1000}\\linewidth-7pt}`).join("|");
  const rows = lines.flatMap(shortRows).map((cells) => `\\row ${cells.map(inLatex).join(" & ")} \\done`);
  const table = [
    String.raw`\par\begingroup\footnotesize\parskip=0pt \tabcolsep=3pt \let\sloppy\raggedright`,
    String.raw`\def\row{\noindent\begin{tabular}{|${columns}|}\hline}`,
    String.raw`\def\done{\tabularnewline\hline\end{tabular}\par\nointerlineskip\vskip-\arrayrulewidth}`,
    ...rows,
    String.raw`\endgroup\medskip`,
  ];
  return `${table.join("\n")}\n${leftOut && `\n${leftOut}\n`}`;
}
