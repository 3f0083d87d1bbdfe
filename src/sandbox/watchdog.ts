/** A call was ended from outside, or by an error that its script did not catch. Its worker has gone with it. */
export class Stopped extends Error {
  constructor(
    /** `silent` for `seconds`, `too-long` in all, `crashed`, or `garbled` where what came out failed its check. */
    readonly why: "silent" | "too-long" | "crashed" | "garbled",
    message: string,
  ) {
    super(message);
  }
}

export interface TimeLimits {
  /** How long a call may go without sending a part. */
  readonly seconds: number;
  readonly secondsInAll?: number;
}

/** Times a call from the page, since code that never pauses cannot be timed from within. */
export class Watchdog {
  private timer: ReturnType<typeof setTimeout> | undefined;
  private deadline: number;
  private waits = 0;
  private waitingSince = 0;

  constructor(
    private readonly limits: TimeLimits,
    private readonly bark: (stopped: Stopped) => void,
  ) {
    this.deadline = performance.now() + (limits.secondsInAll ?? Infinity) * 1000;
    this.feed();
  }

  feed(): void {
    clearTimeout(this.timer);
    if (this.waits > 0) return;
    const { seconds, secondsInAll } = this.limits;
    const left = this.deadline - performance.now();
    const bark = (why: Stopped["why"], limit?: number): void =>
      this.bark(new Stopped(why, `It was still running after ${limit} s, and was stopped.`));
    // A flood of parts would put a timer off for ever.
    if (left <= 0) bark("too-long", secondsInAll);
    else if (left < seconds * 1000) this.timer = setTimeout(bark, left, "too-long", secondsInAll);
    else this.timer = setTimeout(bark, seconds * 1000, "silent", seconds);
  }

  /** Stops the clock for a wait that is not the code's doing. */
  async excuse<Result>(wait: Promise<Result>): Promise<Result> {
    if (this.waits++ === 0) this.waitingSince = performance.now();
    clearTimeout(this.timer);
    try {
      return await wait;
    } finally {
      if (--this.waits === 0) this.deadline += performance.now() - this.waitingSince;
      this.feed();
    }
  }

  dismiss(): void {
    this.waits = Infinity;
    clearTimeout(this.timer);
  }
}
