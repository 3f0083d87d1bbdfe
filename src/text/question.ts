import { InputError } from "./input-error.ts";

/** One way to read a text. */
export interface Answer {
  /** To follow "read it as": `a matrix of costs`. */
  readonly label: string;
  /** What settles it. Each name is the same as a library's option, a link's parameter and a command's flag. */
  readonly options: Readonly<Record<string, string>>;
}

type Spell = (options: [name: string, value: string][]) => string;

const asOptions: Spell = (options) =>
  `pass { ${options.map(([name, value]) => `${name}: ${JSON.stringify(value)}`).join(", ")} }`;

const wordQuestion = (doubt: string, answers: readonly Answer[], spell: Spell): string =>
  [doubt, ...answers.map(({ label, options }) => `To read it as ${label}, ${spell(Object.entries(options))}.`)].join(
    " ",
  );

/** A text has several fair readings, and they give different answers. */
export class Question extends InputError {
  constructor(
    /** What is unclear, in sentences that name no option. */
    readonly doubt: string,
    readonly answers: readonly Answer[],
  ) {
    super(wordQuestion(doubt, answers, asOptions));
  }

  /** The message, with another way to give options. */
  worded(spell: Spell): string {
    return wordQuestion(this.doubt, this.answers, spell);
  }
}
