import type { JSX } from "preact";
import type { Shape } from "../../../../problems/tiles/rules/board.ts";
import { ToyBoard } from "../../board/ToyBoard.tsx";
import { BigButton, Screen, Title, Tools } from "../../screens/Screen.tsx";
import { useSwaps } from "../../screens/use-swaps.tsx";
import type { Jpeg } from "../canvas.ts";
import type { Order } from "../matching/arrange.ts";
import { canBeSlid } from "../matching/boards.ts";
import { News, type Progress } from "./News.tsx";
import { useUrl } from "./use-url.ts";

interface PiecesProps extends Progress {
  readonly shape: Shape;
  readonly sheet: Jpeg;
  readonly blank?: number;
  onBack(): void;
  onNext(): void;
}

interface BoardProps extends Pick<PiecesProps, "shape" | "sheet" | "blank"> {
  readonly name: string;
  /** As in the photo, unless given. */
  readonly order?: Order;
  readonly marked: readonly number[];
  onPress(cell: number): void;
}

const tileOf = (piece: number, blank?: number): number => (piece === blank ? 0 : piece + 1);

/** Until the picture is known, the pieces are numbered as they lie in the photo. */
function SheetBoard({ shape: { rows, cols }, sheet, blank, name, order, marked, onPress }: BoardProps): JSX.Element {
  const goal = Array.from({ length: rows * cols }, (_, piece) => tileOf(piece, blank));
  const tiles = order?.map((piece) => goal[piece]) ?? goal;
  return (
    <ToyBoard
      name={name}
      board={{ rows, cols, tiles }}
      pieces={{ rows, cols, goal, url: useUrl(sheet) }}
      marked={marked}
      onPress={onPress}
    />
  );
}

export function MarkBlank(props: PiecesProps & { onMark(cell: number): void }): JSX.Element {
  const { blank, busy, fault, onMark, onBack, onNext } = props;
  return (
    <Screen
      head={<Title note="These are your pieces. If they are cut badly, go back.">Tap the gap</Title>}
      board={<SheetBoard {...props} name="Your toy" marked={[0]} onPress={onMark} />}
      foot={
        <>
          <BigButton onClick={onBack}>Back</BigButton>
          <BigButton primary idle={blank === undefined || busy !== undefined} onClick={onNext}>
            Find the picture
          </BigButton>
        </>
      }
    >
      <News busy={busy} fault={fault}>
        {blank === undefined ? "Which cell has no tile in it?" : "The gap is marked."}
      </News>
    </Screen>
  );
}

interface ArrangeProps extends PiecesProps {
  readonly blank: number;
  readonly orders: readonly Order[];
  /** The pieces were matched to a picture that had been confirmed. */
  readonly known: boolean;
  onChange(orders: readonly Order[]): void;
  onSecondPhoto(): void;
}

export function Arrange(props: ArrangeProps): JSX.Element {
  const { shape, blank, orders, known, busy, fault, onChange, onSecondPhoto, onBack, onNext } = props;
  const order = orders[orders.length - 1];
  const swaps = useSwaps(
    { ...shape, tiles: order.map((piece) => tileOf(piece, blank)) },
    (tile) => `piece ${tile}`,
    (tiles) => onChange([...orders, tiles.map((tile) => (tile === 0 ? blank : tile - 1))]),
  );

  function undo(): void {
    swaps.drop();
    onChange(orders.slice(0, -1));
  }

  function news(): string {
    return canBeSlid(shape, order, blank)
      ? "Your toy can be slid into this picture."
      : "No slides lead to this picture, so look closely at pieces that are alike.";
  }

  return (
    <Screen
      head={
        <Title note={`${known ? "Matched to the one you confirmed." : "It is a guess."} Tap two pieces to swap them.`}>
          Is this the picture?
        </Title>
      }
      board={<SheetBoard {...props} name="The finished picture" order={order} {...swaps.board} />}
      foot={
        <>
          <BigButton onClick={onBack}>Back</BigButton>
          <BigButton primary idle={busy !== undefined} onClick={onNext}>
            Yes, solve it
          </BigButton>
        </>
      }
    >
      <News busy={busy} fault={fault}>
        {swaps.news(news())}
      </News>
      <Tools
        actions={{ "Match a finished picture": onSecondPhoto, ...swaps.blockTool, Undo: orders.length > 1 && undo }}
      />
    </Screen>
  );
}
