import { clearProgress } from "./terminal.ts";

const LONGEST_WAIT_MS = 50;

/** Standard output in batches: a write for each of 100,000 lines would take longer than finding them. */
export class LineWriter {
  private waiting = "";
  private lastWrite = Date.now();

  /** Await the result, so that a slow reader holds the writer back and a closed pipe is noticed. */
  add(line: string): Promise<void> | undefined {
    this.waiting += `${line}\n`;
    return Date.now() - this.lastWrite > LONGEST_WAIT_MS ? this.flush() : undefined;
  }

  async flush(): Promise<void> {
    const text = this.waiting;
    if (!text) return;
    this.waiting = "";
    clearProgress();
    await new Promise((written) => process.stdout.write(text, written));
    this.lastWrite = Date.now();
  }
}

/** Waiting lets a slow reader hold the writer back, so that the text never piles up in memory. */
export async function printChunks(chunks: Iterable<string>): Promise<void> {
  for (const chunk of chunks) await new Promise((written) => process.stdout.write(chunk, written));
}
