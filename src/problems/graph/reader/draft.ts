import { listed, number, quote } from "../../../text/words.ts";
import { GraphError } from "./fault.ts";
import { Fork } from "./readings.ts";
import { type Line, readAmount, readNumber } from "./words.ts";

const MAX_NODES = 500_000;
const MAX_EDGES = 1_500_000;
const MAX_NAME = 100;

/** What a text is read as. Estimates and positions may also come in texts of their own. */
export type Role = "graph" | "estimates" | "positions";

/** An edge as it was written. Its direction is undefined if no arrow gave it. */
export interface Link {
  readonly from: number;
  readonly to: number;
  readonly cost: number;
  directed: boolean | undefined;
}

/** Something said of a node by name. It is checked once all the nodes are known. */
export interface Mention<Value = undefined> {
  readonly name: string;
  readonly line: number;
  readonly value: Value;
}

export interface Asked {
  readonly from?: string | readonly string[];
  readonly to?: string | readonly string[];
}

/** All that the readers have found so far. */
export class Draft {
  readonly names: string[] = [];
  readonly indexOf = new Map<string, number>();
  readonly links: Link[] = [];
  /** Captions and the like, which may name a start or a goal. Null where two nodes share one. */
  readonly aliases = new Map<string, number | null>();
  /**
   * What the form makes of edges with no arrow.
   * - `edges`: undirected, for want of any word on it
   * - `successors`: directed, unless every edge is listed from both ends
   * - `two-way`, `two-way successors`: undirected, as the text says
   * - `unsaid`: it depends on code that is not run, or on what half a table means, so it is a question
   */
  meaning: "edges" | "successors" | "two-way" | "two-way successors" | "unsaid" = "edges";
  /** Whether the nodes were listed, or are a matrix's rows, so that a bare list of values can follow their order. */
  inListedOrder = false;
  /** What a line such as `directed` says of edges with no arrow. */
  directed: boolean | undefined;
  readonly starts: Mention[] = [];
  readonly goals: Mention[] = [];
  readonly estimates: Mention<number>[] = [];
  readonly positions: Mention<[number, number]>[] = [];
  readonly orders: Mention<string[]>[] = [];
  readonly notes: string[] = [];
  private firstCostless = 0;
  private costless = 0;
  private decimalComma = false;
  private pointed: Line | undefined;
  private readonly idleAnswers: Set<string>;

  constructor(
    private readonly answers: readonly string[],
    readonly asked: Asked,
  ) {
    this.idleAnswers = new Set(answers);
  }

  /** The reading to follow, of those that have a label. If none was given, reading starts again for each. */
  choose<Word extends string>(doubt: string, labels: Partial<Record<Word, string | false>>): Word {
    const fair = Object.entries(labels).filter(([, label]) => label) as [Word, string][];
    const word = (fair.length === 1 ? fair[0] : fair.find(([each]) => this.answers.includes(each)))?.[0];
    if (word === undefined) throw new Fork(doubt, Object.fromEntries(fair));
    this.idleAnswers.delete(word);
    return word;
  }

  /** Whether the options give this name as the start or a goal. */
  asks(name: string): boolean {
    return `${this.asked.from},${this.asked.to}`.split(/[\s,]+/).includes(name);
  }

  alias(name: string, node: number): void {
    this.aliases.set(name, this.aliases.has(name) && this.aliases.get(name) !== node ? null : node);
  }

  node(name: string, line: number): number {
    const known = this.indexOf.get(name);
    if (known !== undefined) return known;
    if (name === "") throw new GraphError(line, "A node's name is missing.");
    if (name.length > MAX_NAME) {
      throw new GraphError(line, `The name ${quote(name)} is over the limit of ${MAX_NAME} characters.`);
    }
    if (this.names.length === MAX_NODES) throw overLimit(line, MAX_NODES, "nodes");
    this.indexOf.set(name, this.names.length);
    return this.names.push(name) - 1;
  }

  link(from: string, to: string, cost: string | undefined, line: number, directed?: boolean): void {
    if (this.links.length === MAX_EDGES) throw overLimit(line, MAX_EDGES, "edges");
    if (!cost && this.costless++ === 0) this.firstCostless = line;
    const amount = cost ? readAmount(cost, "cost", line) : 1;
    if (cost && cost.length > 2) this.checkSeparators(cost, line);
    this.links.push({ from: this.node(from, line), to: this.node(to, line), cost: amount, directed });
  }

  /** Beside `1,5`, the point in `1.200` may mark thousands. */
  private checkSeparators(text: string, line: number): void {
    this.decimalComma ||= text.includes(",");
    if (/^[1-9]\d{0,2}\.\d{3}$/.test(text)) this.pointed ??= { line, text };
    if (!this.decimalComma || !this.pointed) return;
    const advice = "Other costs have a decimal comma, so write it with that or with no mark.";
    throw new GraphError(this.pointed.line, `The point in ${this.pointed.text} could mark thousands. ${advice}`);
  }

  estimate(name: string, text: string, line: number): void {
    this.estimates.push({ name, line, value: readAmount(text, "estimate", line) });
  }

  position(name: string, x: string, y: string, line: number): void {
    this.positions.push({ name, line, value: [readNumber(x, "position", line), readNumber(y, "position", line)] });
  }

  end(which: "starts" | "goals", name: string, line: number): void {
    this[which].push({ name, line, value: undefined });
  }

  /** Among edges with costs, one without is as likely to be a slip or a title. */
  noteMissingCosts(): void {
    if (this.costless === 0 || this.costless === this.links.length) return;
    const others = this.costless > 1 ? `, as do ${number(this.costless - 1)} more` : "";
    this.notes.push(`An edge on line ${this.firstCostless} has no cost, so it costs 1${others}.`);
  }

  noteIdleAnswers(): void {
    if (this.idleAnswers.size === 0) return;
    this.notes.push(
      `The reading ${listed([...this.idleAnswers].map(quote))} answers no question here, and was not used.`,
    );
  }

  /** `a` for `A` is an easy slip, and cuts the graph in two. */
  noteLetterCase(): void {
    const seen = new Map<string, string>();
    for (const name of this.names) {
      const lower = name.toLowerCase();
      if (lower === name) continue;
      const twin = this.indexOf.has(lower) ? lower : seen.get(lower);
      if (twin) return void this.notes.push(`${quote(name)} and ${quote(twin)} are two nodes, as letter case counts.`);
      seen.set(lower, name);
    }
  }
}

const overLimit = (line: number, most: number, what: string): GraphError =>
  new GraphError(line, `The graph is over the limit of ${number(most)} ${what}.`);
