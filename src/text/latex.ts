// Text for pdflatex with no packages, and the way back.

const GREEK =
  "αalpha βbeta γgamma δdelta εvarepsilon ζzeta ηeta θtheta ιiota κkappa λlambda μmu νnu ξxi πpi ρrho ςvarsigma σsigma " +
  "τtau υupsilon φvarphi χchi ψpsi ωomega ΓGamma ΔDelta ΘTheta ΛLambda ΞXi ΠPi ΣSigma ΥUpsilon ΦPhi ΨPsi ΩOmega";
/** TeX has no names for the Greek letters that look like Latin ones. */
const LOOK_ALIKES = "ΑA ΒB ΕE ΖZ ΗH ΙI ΚK ΜM ΝN ΟO ΡP ΤT ΧX οo";

const signsOf = (list: string, write: (name: string) => string): [string, string][] =>
  list.split(" ").map((pair) => [pair[0], write(pair.slice(1))]);

const SIGNS = new Map([
  ...signsOf(`${GREEK} →to ∞infty ←leftarrow ↑uparrow ↓downarrow ≤le ≥ge`, (name) => `$\\${name}$`),
  ...signsOf(LOOK_ALIKES, (letter) => `$\\mathrm{${letter}}$`),
  ...signsOf("₀0 ₁1 ₂2 ₃3 ₄4 ₅5 ₆6 ₇7 ₈8 ₉9", (digit) => `$_${digit}$`),
  ...signsOf("−- ′'", (sign) => `$${sign}$`),
  ...signsOf(
    "\\textbackslash ^textasciicircum ~textasciitilde <textless >textgreater |textbar …dots",
    (name) => `\\${name}{}`,
  ),
  ...[..."&%$#_{}"].map((sign): [string, string] => [sign, `\\${sign}`]),
]);
const WRITTEN = new Map([...SIGNS].map(([sign, written]) => [written, sign]));

/** What the default fonts can set as it is. */
const PLAIN = /[ -~À-ÏÑ-Ýß-ïñ-ýÿ-ăĆ-ďĒ-ėĚ-ĥĨ-ĭİ-ķĹ-ľŁ-ňŌ-ťŨ-űŴ-žȘ-ț–—‘’“”·°]/;
const BREAK = "\\allowbreak{}";

const codeOf = (sign: string): string => `[U+${sign.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}]`;
const signIn = (sign: string): string => SIGNS.get(sign) ?? (PLAIN.test(sign) ? sign : codeOf(sign) + BREAK);

/** A line may break after an arrow, and within a long word. A character that has no glyph is given by its code. */
export const inLatex = (text: string): string =>
  text
    .replace(/→|[^\s→]{12}(?=[^\s→,;]{2})/gu, "$&\0")
    .split("\0")
    .map((run) => Array.from(run, signIn).join(""))
    .join(BREAK);

export const fromLatex = (text: string): string =>
  text
    .replaceAll(BREAK, "")
    .replace(
      /\\[a-z]+\{\}|\\[\W_]|\$[^$ ]{1,14}\$/g,
      (written) => WRITTEN.get(written) ?? written.replace(/^\\(?=[\W_])/, ""),
    )
    .replace(/\[U\+((?:10|[\dA-F])?[\dA-F]{4})\]/g, (_, code) => String.fromCodePoint(Number.parseInt(code, 16)));
