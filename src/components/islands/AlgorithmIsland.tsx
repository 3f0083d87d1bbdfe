import type { JSX } from "preact";
import { loadProblem } from "../../registry/problems.ts";
import { AlgorithmPage, type AlgorithmPageProps } from "../../tools/practice/algorithm/AlgorithmPage.tsx";

export default function AlgorithmIsland(props: AlgorithmPageProps): JSX.Element {
  return <AlgorithmPage {...props} loadProblem={loadProblem} />;
}
