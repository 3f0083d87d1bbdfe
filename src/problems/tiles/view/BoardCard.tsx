import type { JSX } from "preact";
import { type CardProps, Chip } from "../../../figures/drawing/Card.tsx";
import type { Cards } from "../../../sources/cards.ts";
import { type Board, formatBoard, type Shape, shapeName } from "../rules/board.ts";
import { packBoard, unpackBoard } from "../rules/packing.ts";
import styles from "./CardTiles.module.css";
import { cardFor } from "./card.ts";
import { tilePaths } from "./tile-paths.ts";

const byShape = new Map<string, Cards>();

export function tileCards({ rows, cols }: Shape): Cards {
  const shape = { rows, cols };
  const cards = byShape.get(shapeName(shape)) ?? {
    noun: "board",
    size: cardFor(shape),
    name: (state) => formatBoard(unpackBoard(shape, state)),
    face(state, top) {
      const { faces, digits, digitScale } = tilePaths(unpackBoard(shape, state), top);
      return (
        <>
          <path class={styles.miniTiles} d={faces} />
          <path
            class={styles.miniDigits}
            data-part="mini-digits"
            d={digits}
            transform={digitScale === 1 ? undefined : `scale(${digitScale})`}
          />
        </>
      );
    },
  };
  byShape.set(shapeName(shape), cards);
  return cards;
}

/** A small board for use in HTML. */
export function BoardChip({
  board,
  look = "plain",
  ...rest
}: { readonly board: Board } & Partial<Omit<CardProps, "cards" | "state">>): JSX.Element {
  return <Chip cards={tileCards(board)} state={packBoard(board)} look={look} {...rest} />;
}
