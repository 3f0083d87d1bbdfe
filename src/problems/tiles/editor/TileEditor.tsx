import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { EditorProps } from "../../../editing/editor.ts";
import { InputField } from "../../../editing/InputField.tsx";
import { counted } from "../../../text/words.ts";
import ui from "../../../ui/controls.module.css";
import { useDrawn } from "../../../ui/use-drawn.tsx";
import { goalText, type Puzzle, type TileSettings } from "../domain.ts";
import { formatBoard } from "../rules/board.ts";
import { AnswerTable } from "./AnswerTable.tsx";
import { type BoardList, boardAt } from "./board-list.ts";
import { PuzzleChoices } from "./PuzzleChoices.tsx";
import { PuzzlePanel } from "./PuzzlePanel.tsx";
import { type ChoosePuzzle, usePuzzle } from "./use-puzzle.ts";

const HINT = (
  <>
    Write a board or goal with a slash between its rows, like <code>2 1 3/5 4 0</code>, or paste a list, a table or a
    judge’s input.
  </>
);

function Note({ boards, onChoose }: { boards?: BoardList; onChoose: ChoosePuzzle }): JSX.Element {
  if (!boards || boards.count < 2) return <>Type, paste or drop one or many. 0 is the blank.</>;
  const asStartAndGoal = (): void => onChoose({ board: boardAt(boards, 0).board, goal: boardAt(boards, 1).board });
  return (
    <>
      {counted(boards.count, "board")}. The one below is open in the table of answers.{" "}
      {boards.mayHoldGoal && (
        <button type="button" class={ui.linkButton} onClick={asStartAndGoal}>
          Make the second the goal
        </button>
      )}
    </>
  );
}

/** Boards as text and as tiles, with their answers. Its notes on the text are the `size`, the open `row` and the `page`. */
export default function TileEditor({ children, ...editor }: EditorProps<Puzzle>): JSX.Element {
  const { input, settings, onEdit, onSettings, onFault, revealFigure } = editor;
  const read = usePuzzle(input);
  const { boards, board, goal } = read;
  const instance = useMemo(() => board && goal && { board, goal }, [board, goal]);
  const pasted = useRef("");

  const onChoose: ChoosePuzzle = (change, preset) => {
    const text = change.board && formatBoard(change.board);
    // A board made by hand takes the place of a list, or of a board in another form, which is then offered back.
    const byHand = !text ? "chosen" : board && formatBoard(board) === input.board ? "drawn" : "loaded";
    const fields = { ...(text && { board: text }), ...(change.goal && { goal: goalText(change.goal) }) };
    onEdit(preset ? "preset" : byHand, fields, { step: 0, ...preset });
  };

  const panel = useDrawn(() => {
    function showWhy(): void {
      onSettings({ view: "parity" });
      revealFigure();
    }
    return (
      <section data-part="puzzle-panel" aria-label="Puzzle">
        <InputField
          name="board"
          label="Board"
          placeholder="2 1 3/5 4 0"
          text={input.board ?? ""}
          fault={read.boardFault}
          undoes
          note={<Note boards={boards} onChoose={onChoose} />}
          onText={(kind, text, whole) => {
            pasted.current = whole ? text : "";
            onEdit(kind, { board: text });
          }}
          onFault={onFault}
        />
        <PuzzlePanel read={read} naming={(settings as TileSettings).moves} onChoose={onChoose} onShowWhy={showWhy}>
          <PuzzleChoices input={input} settings={settings} read={read} onChoose={onChoose} onEdit={onEdit} />
        </PuzzlePanel>
      </section>
    );
  }, [input, settings, read]);

  const aboveFigure = useDrawn(
    () =>
      boards &&
      goal &&
      boards.count > 1 && (
        <AnswerTable
          boards={boards}
          goal={goal}
          open={Number(input.row ?? 0)}
          page={Number(input.page ?? 0)}
          wanted={pasted.current === input.board}
          onOpen={(row) => onEdit("chosen", { row: String(row) }, { step: 0 })}
          onPage={(page) => onEdit("aside", { page: String(page) })}
        />
      ),
    [boards, goal, input],
  );

  return children({
    reading: { value: instance, busy: !instance && !read.boardFault && !read.goalFault },
    panel,
    aboveFigure,
    hint: HINT,
    onDrawn: (puzzle) => onChoose({ board: puzzle.board, ...(puzzle.goal !== goal && { goal: puzzle.goal }) }),
  });
}
