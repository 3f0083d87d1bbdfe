import type { JSX } from "preact";
import tiles from "../../../problems/tiles/domain.ts";
import { type Board, formatBoard } from "../../../problems/tiles/rules/board.ts";
import { BoardChip } from "../../../problems/tiles/view/BoardCard.tsx";
import { nameSearch } from "../../../scene/naming.ts";
import { counted, number } from "../../../text/words.ts";
import { Paper } from "../Paper.tsx";
import styles from "./BoardPapers.module.css";
import { rulesFor } from "./rules.ts";
import { StepTable, squareOf } from "./StepTable.tsx";
import type { Exercise, Worksheet } from "./worksheet.ts";

/** In em: three lines of scores, the space between two rows, and the rules with the task. */
const [SCORES, GAP, BRIEF] = [4.05, 0.7, 14];

function questionsOn({ steps, next, whole }: Exercise): [question: string, answer: string][] {
  return [
    ["Boards expanded in the table", number(steps[steps.length - 1].expanded)],
    next
      ? ["Board that the next step takes", formatBoard(next)]
      : ["The blank’s moves, start to goal", whole.moves === null ? "there is no path" : whole.moves || "none"],
  ];
}

function wholeSearch({ whole: { steps, expanded, moves, ended }, fewest }: Exercise): string {
  const best =
    fewest === null
      ? ""
      : fewest < 0
        ? " The board is unsolvable."
        : ` The fewest possible is ${counted(fewest, "move")}.`;
  if (!ended) return `The search is still going after ${counted(steps, "step")}.${best}`;
  const work = `The whole search takes ${counted(steps, "step")}, expands ${counted(expanded, "board")} and finds`;
  if (moves === null) return `${work} ${fewest === -1 ? "no path" : "nothing before it runs dry"}.${best}`;
  const found = counted(moves.length, "move") + (moves && moves.length <= 40 ? ` (${moves})` : "");
  return `${work} a path of ${found}${moves.length === fewest ? ", which is the fewest possible." : `.${best}`}`;
}

const End = ({ name, board, look }: { name: string; board: Board; look: "plain" | "goal" }): JSX.Element => (
  <figure class={styles.end}>
    <BoardChip board={board} look={look} />
    <figcaption>{name}</figcaption>
  </figure>
);

export function BoardPapers({ sheet, answers }: { sheet: Worksheet; answers: boolean }): JSX.Element {
  const { goal, spec, rows, command } = sheet;
  const rowHeight = Math.max(SCORES, goal.rows * squareOf(goal)) + GAP;
  const papers = sheet.exercises.map((exercise, index) => (
    <Paper
      key={index}
      name={`board ${index + 1}`}
      search={nameSearch(tiles, spec)}
      answers={answers}
      brief={
        <>
          <End name="Start" board={exercise.board} look="plain" />
          <End name="Goal" board={goal} look="goal" />
        </>
      }
      rules={rulesFor(spec)}
      task={
        answers
          ? wholeSearch(exercise)
          : "Fill in a row for each step, until the search stops or the table ends. Skip any move that would leave the board."
      }
      briefHeight={BRIEF}
      rowHeights={Array(answers ? exercise.steps.length : rows).fill(rowHeight)}
      table={(from, to) => <StepTable sheet={sheet} worked={answers ? exercise : null} from={from} to={to} />}
      questions={questionsOn(exercise)}
      source={
        command && (
          <>
            Board {index + 1} of <code>{command}</code>
          </>
        )
      }
    />
  ));
  return <>{papers}</>;
}
