// How to know the forms whose readers are loaded on demand.
import { columnOf, labelOf } from "../labels.ts";
import { rawLines } from "../lines.ts";

const PREAMBLE = /\s+|(?:#|\/\/|%%|```).*|\/\*[\s\S]*?\*\/|---\n[\s\S]{0,2000}?\n---\n/y;

/** The start of the text, past any comments, Markdown fence or front matter. */
export function opening(text: string): string {
  let at = 0;
  for (PREAMBLE.lastIndex = 0; PREAMBLE.test(text); ) at = PREAMBLE.lastIndex;
  return text.slice(at, at + 1000);
}

export const isGraphml = (text: string): boolean => /^\s*</.test(text) && /<(\w+:)?graphml[\s>]/.test(text);

const DOT =
  /^[ \t]*(?:strict\s+)?(?:di)?graph(?:\s*"[^"\n]*"|\s+[\p{L}\p{N}_.]+)?\s*(?:(?:\/\/.*|\/\*.*\*\/)\s*)?\{/imu;
/** Where the DOT begins. A start, goals or estimates may stand above it, but no program may. */
export function dotStart(text: string): number {
  const at = text.search(DOT);
  const above = opening(text.slice(0, Math.max(at, 0)));
  return /[{;]|"""|^(import|from) /m.test(above) ? -1 : at;
}
export const isDot = (text: string): boolean => dotStart(text) >= 0;

export const isMermaid = (text: string): boolean =>
  /^(?:(?:graph|flowchart(?:-elk)?)[ \t]+(?:LR|RL|TD|TB|BT|lr|td)[ \t]*(?:[;\n]|$|\S+ ?--)|(?:graph|flowchart)[ \t]*\n.*-->)/.test(
    opening(text),
  );

const CODE = [
  /^[ \t]*(?:Input: *)?[[{]|^\**Input:?\**:?\s+\w+ *=/m,
  // A declaration or an assignment whose value has brackets
  /^[^"'\n#=]{1,200}=(?: *[-\w.]+, *[\w[\]]+ *=){0,5}\s*(?:new +)?[\w.<>,! ]{0,60}[[{(]/m,
  /^[ \t]*[\w<>:,[\] ]{1,200}\{\s*\{/m,
  /^[ \t]*[\w.>-]{0,80}(?:add_?\w{0,20}(?:edges?|arc|road|route|link|connection)\w{0,9}|\.connect|\.edge|\.put|\.set) *\(/im,
  /^[ \t]*[\w.]{1,80}(?:\[[^\n]{1,220}\]|\.get\(\w+\))? *(?:= *[-\d[{]+(?<=\] *= *[-\d[{]+)|\.(?:append|push|push_back|emplace_back|add)\()/m,
  /^[ \t]*(?:[\w.]{0,40}(?:dict|Dict|View|Graph|array|matrix)\(|(?:h|heuristics?|estimates|graph|positions): *\{)/m,
];
export const isCode = (text: string): boolean => /[[{(]/.test(text) && CODE.some((sign) => sign.test(text));

const SCALAR = String.raw`"[^"]*"|'[^']*'|[^\s,;:()[\]{}>|"'#-](?:[^,;:()[\]{}>|#]*[^\s,;:()[\]{}>|#])?|-[\d.]+`;
/** One line of nested keys: a dash, a key and a value, each of which may be absent. */
export const NESTED_LINE = new RegExp(
  String.raw`^(- +)?(?:(${SCALAR}) *:(?:\s+|$))?(${SCALAR}|[[{].*[\]}])?(?:\s+#.*)?$`,
);

export function isIndented(text: string): boolean {
  if (!/:[ \t]*(?:#.*)?\n+(?:[ \t]+\S|- )|^- \w+: .*\n +\w+: /m.test(text)) return false;
  // A cost under a node's name is sure, even if a later line has a slip. Under a heading it may be an estimate.
  for (const [, key] of text.matchAll(/^(\S[^:\n]*):[ \t]*\n[ \t]+[^:\n]+: *[\d.]+[ \t]*$/gm)) {
    if (!labelOf(key) && !/^(if|else|try|def|class|for|while)\b/.test(key)) return true;
  }
  for (const { text: line } of rawLines(text)) {
    if (/^(#|---$)/.test(line)) continue;
    const [whole, dash, key = "", value = ""] = (line.length < 2000 && NESTED_LINE.exec(line)) || [];
    // `A 3` and `A B` are lists of successors, which adjacency lines have.
    const several = /^[^"'[{].*\s/.test(value) && !labelOf(key) && !columnOf(key) && (key || /\d$/.test(value));
    if (!whole || !(dash || key) || several) return false;
  }
  return true;
}
