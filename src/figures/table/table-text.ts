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

const LATEX: Readonly<Record<string, string>> = {
  "\\": "\\textbackslash{}",
  "^": "\\textasciicircum{}",
  "~": "\\textasciitilde{}",
  "<": "\\textless{}",
  ">": "\\textgreater{}",
  "|": "\\textbar{}",
  "→": "$\\to$\\allowbreak{}",
  "∞": "$\\infty$",
  "…": "\\dots{}",
};

const inLatex = (text: string): string => text.replace(/[\\^~<>|→∞…&%$#_{}]/g, (sign) => LATEX[sign] ?? `\\${sign}`);

/** It needs no package. */
export function latexTable(tabled: Tabled, t: number): string {
  const [lines, leftOut] = plainTable(tabled, t);
  const widths = [0.18, 0.32, 0.13, 0.13].map((share) => `p{${share}\\linewidth}`);
  const columns = (headingsOf(tabled) ? lines[0].slice(1).map(() => "l") : widths).join("|");
  const body = lines.map((cells) => `${cells.map(inLatex).join(" & ")} \\\\ \\hline\n`).join("");
  return `\\begin{tabular}{|r|${columns}|}\n\\hline\n${body}\\end{tabular}\n${leftOut && `\n${leftOut}\n`}`;
}
