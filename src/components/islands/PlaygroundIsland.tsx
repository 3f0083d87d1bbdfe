import type { JSX } from "preact";
import { loadProblem } from "../../registry/problems.ts";
import { Playground } from "../../tools/playground/Playground.tsx";

export default function PlaygroundIsland(): JSX.Element {
  return <Playground loadProblem={loadProblem} />;
}
