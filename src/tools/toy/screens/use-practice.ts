import type { HTMLAttributes } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { type Move, OPPOSITE } from "../../../problems/tiles/rules/moves.ts";
import type { ToyBoardProps } from "../board/ToyBoard.tsx";
import { movesToPush, slide, type Tiles } from "../model/frame.ts";
import { type Teaching, teachNext } from "../model/hand.ts";
import { sortTwins } from "../model/plain-puzzle.ts";
import { type Push, pushesOf } from "../model/pushes.ts";
import type { Toy } from "../model/toy.ts";
import { useSwipe } from "./use-gestures.ts";

const WAY_OF_KEY: Readonly<Record<string, Move>> = { ArrowUp: "U", ArrowDown: "D", ArrowLeft: "L", ArrowRight: "R" };

/** The pattern in hand, and all the moves from the start of practice to its end. */
type Begun = Pick<Teaching, "moves" | "pattern">;

export interface Practising {
  readonly tiles: Tiles;
  /** Undefined at the goal. */
  readonly teaching?: Teaching;
  /** The method's next push, and the same once it has been asked for. */
  readonly next?: Push;
  readonly hint?: Push;
  readonly board: ToyBoardProps;
  readonly gestures: HTMLAttributes<HTMLDivElement>;
  make(moves: string): void;
  undo(): void;
  showHint(): void;
  /** Says whether it took the key. */
  onKey(key: string): boolean;
}

/** Free sliding, with the method by hand looking on. `practised` holds the gap's moves for each push so far. */
export function usePractice(
  toy: Toy,
  start: Tiles,
  practised: readonly string[],
  onChange: (practised: readonly string[]) => void,
): Practising {
  const [hinted, setHinted] = useState<readonly string[] | null>(null);
  const begun = useRef<Begun>();
  const { tiles, teaching } = useMemo(() => {
    const made = practised.join("");
    const now = slide(toy, start, made) as Tiles;
    const fresh = sortTwins(toy, now) === toy.goal ? undefined : teachNext(toy, now);
    // The end of a circle is a zigzag, but whoever is following the circle should go on hearing its name.
    const following = fresh && begun.current?.moves === made + fresh.moves;
    if (!following) begun.current = fresh && { moves: made + fresh.moves, pattern: fresh.pattern };
    return { tiles: now, teaching: fresh && { ...fresh, pattern: begun.current?.pattern } };
  }, [toy, start, practised]);
  const next = teaching && pushesOf(toy, tiles, teaching.moves)[0];
  const hint = hinted === practised ? next : undefined;

  function make(moves: string): void {
    if (moves && slide(toy, tiles, moves)) onChange([...practised, moves]);
  }

  const undo = (): void => onChange(practised.slice(0, -1));
  const showHint = (): void => setHinted(practised);
  const gestures = useSwipe((way, cell) => {
    const moves = cell === undefined ? "" : movesToPush(toy, tiles, cell);
    make(moves[0] === OPPOSITE[way] ? moves : OPPOSITE[way]);
  });

  function onKey(key: string): boolean {
    if (key in WAY_OF_KEY) make(OPPOSITE[WAY_OF_KEY[key]]);
    else if (key === "Backspace") undo();
    else if (key === "h") showHint();
    else return false;
    return true;
  }

  const board: ToyBoardProps = {
    board: { ...toy, tiles },
    push: hint,
    targets: teaching?.targets,
    locked: teaching?.locked ?? (toy.faces === "picture" ? [] : [...tiles.keys()]),
    canPress: (cell) => movesToPush(toy, tiles, cell) !== "",
    onPress: (cell) => make(movesToPush(toy, tiles, cell)),
  };
  return { tiles, teaching, next, hint, board, gestures, make, undo, showHint, onKey };
}
