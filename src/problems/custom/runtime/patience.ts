/** Notices, from inside, that one call of a learner's function has gone on too long. A call costs it no look at the clock. */
export class Patience {
  /** Add one before each call. */
  calls = 0;
  private timed = -1;
  private since = 0;

  constructor(public seconds: number) {}

  hasRunOut(): boolean {
    const now = Date.now();
    if (this.timed !== this.calls) [this.timed, this.since] = [this.calls, now];
    return now - this.since > this.seconds * 1000;
  }
}
