import type { JSX } from "preact";
import { loadInterview } from "../../registry/interviews.ts";
import { Judge } from "../../tools/practice/code/Judge.tsx";
import { JudgePage } from "../../tools/practice/code/JudgePage.tsx";
import type { Interview } from "../../tools/practice/interview.ts";
import tiles from "../../tools/practice/tiles/code/interview.tsx";

const interview = tiles as unknown as Interview;

/** The judge, open at the sliding puzzle. With `all`, it offers the other problems too. */
export default function JudgeIsland({ all }: { all?: boolean }): JSX.Element {
  return all ? <JudgePage first={interview} loadInterview={loadInterview} /> : <Judge interview={interview} />;
}
