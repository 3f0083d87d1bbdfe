import type { Key } from "../../../search/problem.ts";
import { digitsIn, digitsOf } from "../../watch/decode.ts";
import type { Value, WatchCase, WatchProblem } from "../../watch/types.ts";

const WHEELS = 4;

function turns(state: string): { state: string; action: string; cost: number }[] {
  return [...state].flatMap((digit, wheel) =>
    [1, 9].map((by) => ({
      state: state.slice(0, wheel) + ((Number(digit) + by) % 10) + state.slice(wheel + 1),
      action: `wheel ${wheel + 1} ${by === 1 ? "up" : "down"}`,
      cost: 1,
    })),
  );
}

function whyNot(from: Key, to: Key): string {
  const wheels = [...String(from)].flatMap((digit, wheel) => (digit === String(to)[wheel] ? [] : [wheel]));
  const [wheel] = wheels;
  if (wheels.length > 1) return `${wheels.length} wheels turned`;
  return `wheel ${wheel + 1} went from ${String(from)[wheel]} to ${String(to)[wheel]}`;
}

const wheelsBeside = (value: Value, first: number): Key | null =>
  Array.isArray(value) && value.length === WHEELS + 1
    ? (digitsIn(value.slice(first, first + WHEELS), WHEELS)?.join("") ?? null)
    : null;

function watchCase(args: readonly Value[]): WatchCase {
  const dead = new Set(args[0] as string[]);
  return {
    args,
    start: "0".repeat(WHEELS),
    goal: args[1] as string,
    reversible: true,
    size: 10 ** WHEELS,
    moves: (from) => turns(from as string).filter(({ state }) => !dead.has(state)),
    closed: (state) => (dead.has(state as string) ? "a dead end" : null),
    whyNot,
    decoders: {
      written: (value) => digitsIn(value, WHEELS)?.join("") ?? null,
      "wheels, then a count": (value) => wheelsBeside(value, 0),
      "a count, then wheels": (value) => wheelsBeside(value, 1),
      number: (value) => digitsOf(value, WHEELS, 10)?.join("") ?? null,
    },
    answer: (cost) => cost ?? -1,
    nouns: { state: "combination", move: "turn" },
    unitCosts: true,
    name: String,
  };
}

const openLock: WatchProblem = { watchCase, probe: [["0090", "0001", "1100"], "1091"] };

export default openLock;
