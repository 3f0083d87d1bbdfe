import type { Piece } from "./drawing.ts";

export interface Followed extends Piece {
  readonly id: number;
}

/** Gives each piece the id of the nearest of its kind in the picture before, so that it is seen to move there. */
export function follow(pieces: readonly Piece[], before: readonly Followed[]): Followed[] {
  const place = ({ kind, x, y }: Piece): string => `${x} ${y} ${kind}`;
  const [then, now] = [new Map(before.map((piece) => [place(piece), piece.id])), new Set(pieces.map(place))];
  const gone = new Set(before.filter((piece) => !now.has(place(piece))));
  let unused = (before.at(-1)?.id ?? -1) + 1;

  function nearest({ kind, x, y }: Piece): number {
    // An arrow that turns is the same walker.
    const family = (name: string): string => name.replace(/^arrow .*/, "arrow");
    const far = (piece: Piece): number => Math.hypot(piece.x - x, piece.y - y);
    const [best] = [...gone].filter((piece) => family(piece.kind) === family(kind)).sort((a, b) => far(a) - far(b));
    gone.delete(best);
    return best?.id ?? unused++;
  }

  const followed = pieces.map((piece) => {
    const id = then.get(place(piece)) ?? nearest(piece);
    then.delete(place(piece));
    return { ...piece, id };
  });
  // An element that changes places among its siblings loses its transition.
  return followed.sort((a, b) => a.id - b.id);
}
