import type { JSX } from "preact";
import { ALGORITHMS } from "../../search/algorithms.ts";
import type { OverviewProps, Recording } from "../../sources/recording.ts";
import { Legend } from "../drawing/Dots.tsx";
import picture from "../drawing/picture.module.css";
import type { Role } from "../drawing/roles.ts";
import { BurstPicture } from "../parts.tsx";

interface WholeSearchProps extends OverviewProps {
  /** Another search of the same instance, with which this one shares its scale of depth. */
  readonly beside?: Recording;
}

/** What the pictures of these whole searches tell apart. */
export function SearchLegend({ recordings }: { recordings: readonly Recording[] }): JSX.Element {
  const next: Role[] = recordings[0].Overview ? ["next"] : [];
  const twoSided = recordings.some(({ spec }) => ALGORITHMS[spec.algorithm].twoSided);
  const found: Role[] = recordings[0].trace.data.goalless ? [] : ["path", "goal"];
  return <Legend roles={["explored", "frontier", ...next, "current", ...found]} twoSided={twoSided} />;
}

/** All of a search in one picture, or the current round of an iterative one. */
export function WholeSearch({ beside, ...props }: WholeSearchProps): JSX.Element {
  const { recording, t } = props;
  const { Overview } = recording;
  const rings = Math.max(1, recording.summary.deepest, beside?.summary.deepest ?? 0);
  return (
    <>
      {Overview ? <Overview {...props} /> : <BurstPicture {...props} rings={rings} />}
      <RoundNote recording={recording} t={t} />
    </>
  );
}

/** The counts add up every round, so a picture of one round has to say so. */
export function RoundNote({ recording: { trace }, t }: { recording: Recording; t: number }): JSX.Element | null {
  const { rounds } = trace.data;
  return rounds.length > 1 ? (
    <p class={picture.graphNote} data-part="graph-note">
      Round {rounds.indexOf(trace.round(t)) + 1} only
    </p>
  ) : null;
}
