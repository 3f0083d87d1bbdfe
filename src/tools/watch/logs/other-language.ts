/** The languages that cannot run here, and have a helper that prints a log. */
export type OtherLanguage = "Java" | "C++" | "Rust";

/** Each sign is a line that neither Python nor TypeScript would have. */
const SIGNS: readonly (readonly [OtherLanguage, name: RegExp, sign: RegExp])[] = [
  [
    "C++",
    /\.(cpp|cc|cxx|hpp|h)$/i,
    /^[ \t]*(#include\s*[<"]|using namespace \w+;|public:[ \t]*$|(int|bool|void|vector<.*>) \w+\(.*(vector<|string&|&\s*\w))/m,
  ],
  [
    "Java",
    /\.java$/i,
    /^[ \t]*(import java\.|package [\w.]+;|public (final )?class |((public|private|static) )+(int|long|void|boolean|String|List<.*>)(\[\])* \w+\()/m,
  ],
  ["Rust", /\.rs$/i, /^[ \t]*(use std::|impl \w+ \{|(pub )?fn \w+[(<])/m],
];

export function otherLanguageOf(source: string, name = ""): OtherLanguage | null {
  return (SIGNS.find(([, ending]) => ending.test(name)) ?? SIGNS.find(([, , sign]) => sign.test(source)))?.[0] ?? null;
}
