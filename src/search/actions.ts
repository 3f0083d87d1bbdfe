/** With more names than this, few come twice, and looking each up would be most of the search. */
export const MOST_SHARED = 4096;

/** Gives each action a number, so that a row can hold it. 0 is the start's, which is no action. */
export class Actions {
  readonly names: string[] = [""];
  /** What each cost when it was first met. Past `MOST_SHARED`, each use has a number of its own, and no cost. */
  readonly costs: number[] = [0];
  private readonly numbers = new Map<string, number>();
  /** The action that followed each one last time. It usually does so again, which spares a look-up. */
  private readonly followers: number[] = [0];
  private last = 0;

  numberOf(name: string, cost: number): number {
    if (this.names.length >= MOST_SHARED) return this.names.push(name) - 1;
    const guess = this.followers[this.last];
    this.last = this.names[guess] === name ? guess : this.lookUp(name, cost);
    return this.last;
  }

  private lookUp(name: string, cost: number): number {
    let number = this.numbers.get(name);
    if (number === undefined) {
      number = this.names.push(name) - 1;
      this.costs.push(cost);
      this.followers.push(0);
      this.numbers.set(name, number);
    }
    this.followers[this.last] = number;
    return number;
  }
}
