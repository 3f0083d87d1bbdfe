/** Writes numbers with two decimal places, or as many more as it takes to show two digits of this small excess. */
export function writerFor(excess: number): (value: number) => string {
  const maximumFractionDigits = Math.min(20, Math.max(2, Math.ceil(-Math.log10(excess)) + 1));
  return new Intl.NumberFormat("en-US", { maximumFractionDigits }).format;
}
