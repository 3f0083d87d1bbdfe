import type { ComponentChildren, FunctionComponent } from "preact";
import type { EditorProps } from "../editing/editor.ts";
import type { Domain } from "../scene/domain.ts";
import type { Choices } from "../scene/field.ts";
import type { ProblemName } from "../scene/problem-names.ts";
import type { Scene } from "../scene/scene.ts";
import type { Key } from "../search/problem.ts";
import type { Random } from "../search/random.ts";
import type { Size } from "./drawing/geometry.ts";
import type { Pointing } from "./drawing/pointing.ts";
import type { Views } from "./frame/views.ts";
import type { Fan } from "./map/fan.ts";
import type { Recording } from "./player/use-recording.ts";

/** How the states of one instance are drawn small, in a tree or a list. */
export interface Cards {
  /** What a screen reader and a key hint call one of them. */
  readonly noun: string;
  /** Without the room for a caption. */
  readonly size: Size;
  name(state: Key): string;
  /** What goes inside the card: centred on x = 0, and from `top` down. It may use `--face` and `--digit`. */
  face(state: Key, top: number): ComponentChildren;
}

export interface OverviewProps<Instance = unknown> {
  readonly recording: Recording<Instance>;
  readonly t: number;
  readonly pointing: Pointing;
  /** Given where the reader may change the instance on its picture. */
  onChange?(change: Partial<Scene<Instance>>): void;
}

/** One of a problem's inputs, for a plain form. */
export interface PlainInput {
  readonly label: string;
  readonly example?: string;
  /** An input with a note may run to many lines, or come from a file. */
  readonly note?: string;
  readonly choices?: Choices<string>;
  /** Whether it still makes sense once the first input is another altogether. */
  readonly lasting?: boolean;
}

/** How a kind of problem looks. Shared figures know a problem only through this. */
export interface DomainView<Instance = unknown> {
  readonly domain: Domain<Instance>;
  /** The same object for as long as states look the same, so that cards need not be drawn again. */
  cards(instance: Instance): Cards;
  /** A picture of every state, coloured by role, if this instance has one. Otherwise searches are drawn as a burst. */
  overview?(instance: Instance): FunctionComponent<OverviewProps<never>> | null;
  /** Adds what drawing an instance needs, at build time, so that a lesson does not load the code that works it out. */
  prepare?(instance: Instance): Promise<Instance>;
  /** Where a burst puts a node among its siblings. Without it they go in order of arrival. */
  fan?(instance: Instance): Fan;
  /** A state at full size, for playing a solution through. */
  large?(instance: Instance, state: Key): ComponentChildren;
  /** How many nodes to record on the spot after an edit, and how many milliseconds the rest should then wait. */
  pace?(instance: Instance): { readonly nodes: number; readonly wait: number };
  /** A random instance of the same sort, with its goal near, for a search by hand. */
  another?(instance: Instance, random: Random): Instance;
  /** The inputs that a reader may type where there is no room for the editor. */
  readonly inputs: Readonly<Record<string, PlainInput>>;
  /** Views that only this problem has. One may stand in for a shared view of the same name. */
  readonly views: Views;
  /** A worker that serves this problem, for searches too long to record on the spot. */
  startWorker(): Worker;
  loadEditor(): Promise<{ readonly default: FunctionComponent<EditorProps<never>> }>;
}

/** How a tool reaches the problems, since their registry lies above it. */
export interface LoadsProblems {
  loadProblem(name: ProblemName): Promise<DomainView>;
}
