// Finding the conventions under which a search does what a learner reports.

/** A convention, and the values to try for it. */
export type Choice<Settings> = readonly [name: keyof Settings, values: readonly unknown[]];

/** `base` with every combination of the choices' values, the last choice changing fastest. Undefined leaves it as it is. */
export const combine = <Settings extends object>(base: Settings, choices: readonly Choice<Settings>[]): Settings[] =>
  choices.reduce(
    (all, [name, values]) =>
      all.flatMap((each) => values.map((value) => (value === undefined ? each : { ...each, [name]: value }))),
    [base],
  );

interface Finding<Candidate, Fit> {
  /** How far it is from what is expected. Of equals, the earlier is tried first. */
  oddness(candidate: Candidate): number;
  /** Runs it, and gives null if it does not fit. */
  attempt(candidate: Candidate): Fit | null;
  readonly most: number;
}

/** The least odd of the candidates that fit. Nothing odder than the first of them is run. */
export function nearestFits<Candidate, Fit>(
  candidates: readonly Candidate[],
  { oddness, attempt, most }: Finding<Candidate, Fit>,
): Fit[] {
  const fits: Fit[] = [];
  let least = Infinity;
  for (const candidate of candidates.toSorted((a, b) => oddness(a) - oddness(b))) {
    if (oddness(candidate) > least || fits.length === most) break;
    const fit = attempt(candidate);
    if (fit === null) continue;
    fits.push(fit);
    least = oddness(candidate);
  }
  return fits;
}
