// The fields of a printed entry, in any language's way of writing them: `3 4`, `(3, 4)`, `Cell[r=3, c=4]`, `{"r": 3}`.
import type { Value } from "../log.ts";

const TOKEN = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|[()[\]{}=:]|[^\s,;|()[\]{}=:]+/g;
const NUMBER = /^[-+]?\d+(\.\d+)?(e[-+]?\d+)?$/i;
const WORDS = new Map<string, Value>(
  Object.entries({ true: true, True: true, false: false, False: false, null: null, None: null }),
);
const DEEPEST = 20;

/** How many digits a code such as `0090` has, if the entry holds one. Others as long are then codes too, not numbers. */
export const codeLengthIn = (text: string): number | undefined => /(?<![\w.-])0\d+(?![\w.])/.exec(text)?.[0].length;

function atom(token: string, codeLength?: number): Value {
  if (/^(["']).*\1$/.test(token)) return token.slice(1, -1);
  const isCode = token.length === codeLength && /^\d+$/.test(token);
  if (NUMBER.test(token) && !isCode && Math.abs(Number(token)) <= Number.MAX_SAFE_INTEGER) return Number(token);
  return WORDS.has(token) ? (WORDS.get(token) as Value) : token;
}

export function entryValue(text: string, codeLength?: number): Value {
  // A type's name before its fields says nothing: `Node(3, 4)`, `State { cost: 7 }`.
  const tokens = text.replace(/(?<![\w"'])(?:[A-Z]\w* (?=\{)|[A-Za-z_]\w*(?=[([{]))/g, "").match(TOKEN) ?? [];
  let at = 0;

  function one(depth: number): Value {
    const token = tokens[at++] ?? "";
    return /^[([{]$/.test(token) && depth < DEEPEST ? group(depth + 1, token !== "[") : atom(token, codeLength);
  }

  function group(depth: number, unwraps: boolean): Value {
    const fields: [name: string | null, value: Value][] = [];
    while (at < tokens.length) {
      if (/^[)\]}]$/.test(tokens[at])) {
        at++;
        if (depth > 0) break;
      } else if (/^[=:]$/.test(tokens[at])) at++;
      else if (/^[=:]$/.test(tokens[at + 1] ?? "") && /^["']?[A-Za-z_]/.test(tokens[at])) {
        const name = String(atom(tokens[at]));
        at += 2;
        fields.push([name, one(depth)]);
      } else fields.push([null, one(depth)]);
    }
    const names = new Set(fields.map(([name]) => name));
    if (fields.length > 0 && !names.has(null) && names.size === fields.length) return Object.fromEntries(fields);
    return unwraps && fields.length === 1 ? fields[0][1] : fields.map(([, value]) => value);
  }

  return group(0, true);
}
