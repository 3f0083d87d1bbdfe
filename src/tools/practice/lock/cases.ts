import { LOCK, lockOf, turnsFrom } from "../../../problems/lock/puzzle.ts";
import { shortestPath } from "../../../problems/strings/string-domain.ts";
import { seededRandom } from "../../../search/random.ts";
import type { Case } from "../interview.ts";

export type LockArgs = readonly [deadends: readonly string[], target: string];
type Plan = readonly [...LockArgs, about?: string];

const BY_HAND: readonly Plan[] = [
  [["5555"], "0000", "the lock is open already"],
  [["5555"], "1000"],
  [["5555"], "0001"],
  [["5555"], "0009", "a wheel turns from 0 back to 9"],
  [["5555"], "9000", "a wheel turns from 0 back to 9"],
  [["5555"], "0190"],
  [["5555"], "0910"],
  [["0100"], "0110"],
  [["0000"], "0001", "the start is a dead end"],
  [turnsFrom("0000"), "0011", "every first turn jams"],
  [["3000", "3000"], "2000", "a dead end is listed twice"],
  [["0001"], "0002", "a dead end lies on the direct way"],
  [["0010", "0001"], "0011", "both direct ways are blocked"],
  [turnsFrom("0000").filter((code) => code !== "9000"), "0200", "a wheel must turn from 9 on to 0"],
];

/** A lock with one way through: so many turns of each wheel in order, with dead ends on every side. */
function corridor(about: string, ...legs: (readonly [wheel: number, turns: number])[]): Plan {
  const [wheels, way] = [[0, 0, 0, 0], ["0000"]];
  for (const [wheel, turns] of legs) {
    for (let turn = 0; turn < Math.abs(turns); turn++) {
      wheels[wheel] = (wheels[wheel] + Math.sign(turns) + 10) % 10;
      way.push(wheels.join(""));
    }
  }
  const beside = new Set(way.flatMap((code) => turnsFrom(code)));
  return [[...beside].filter((code) => !way.includes(code)), wheels.join(""), about];
}

const CORRIDORS: readonly Plan[] = [
  ...[1, 2, 3].map((wheel) => corridor(`wheel ${wheel + 1} must turn from 9 on to 0`, [wheel, -1], [0, 2], [wheel, 1])),
  corridor("the only way takes 22 turns, through every digit", [0, 8], [1, 2], [0, 1], [2, -8], [3, 2], [2, -1]),
];

const LARGEST: readonly Plan[] = [
  [["0001"], "5555", "the farthest code"],
  [turnsFrom("4726"), "4726", "dead ends surround the target"],
];

/** Each has a farther target, and dead ends strewn over the direct ways to it. */
function seeded(): Plan[] {
  const random = seededRandom(752);
  const upTo = (most: number): number => Math.floor(random() * (most + 1));
  return [1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 5, 5].map((reach) => {
    const turns = [reach, upTo(reach), upTo(reach), upTo(reach)].map((by) => (random() < 0.5 ? by : -by));
    const codeOf = (wheels: number[]): string => wheels.map((by) => (by + 10) % 10).join("");
    const target = codeOf(turns);
    const onTheWay = (): string => codeOf(turns.map((by) => Math.sign(by) * upTo(Math.abs(by))));
    const dead = new Set([
      ...turnsFrom(target).filter(() => random() < 0.7),
      ...Array.from({ length: 4 * reach ** 2 }, onTheWay),
    ]);
    return [[...dead].filter((code) => code !== target && code !== "0000"), target];
  });
}

export const lockCases = (): Case<LockArgs>[] =>
  [...BY_HAND, ...seeded(), ...CORRIDORS, ...LARGEST].map(([deadends, target, about]) => ({
    args: [deadends, target],
    expected: (shortestPath(LOCK, lockOf(deadends, target))?.length ?? 0) - 1,
    about,
  }));
