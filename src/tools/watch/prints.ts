import { CappedPrinter } from "../../sandbox/output.ts";
import { MOST_OUTPUT, type ProgramRun } from "./job.ts";

/** What a program prints, and how far its log had got each time. */
export class Prints {
  private output = "";
  private readonly prints: [number, number][] = [];
  private readonly capped = new CappedPrinter((text) => {
    this.output += text;
  }, MOST_OUTPUT);

  get open(): boolean {
    return this.capped.open;
  }

  print(text: string, time: number): void {
    if (!this.open) return;
    this.capped.print(text);
    this.prints.push([time, this.output.length]);
  }

  written(): Pick<ProgramRun, "output" | "prints"> {
    return { output: this.output, prints: this.prints };
  }
}
