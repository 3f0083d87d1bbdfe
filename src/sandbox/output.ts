const CUT_NOTICE = "\n… the rest was cut off";

export interface Printer {
  /** False once nothing more will be kept, so that there is no need to format it. */
  readonly open: boolean;
  print(text: string): void;
}

export const SILENCE: Printer = { open: false, print(): void {} };

/** Passes on what a program prints, up to a limit, and then says that the rest was cut off. */
export class CappedPrinter implements Printer {
  open = true;
  private characters = 0;
  private writes = 0;

  constructor(
    private readonly pass: (text: string) => void,
    private readonly most: { readonly characters: number; readonly writes: number },
  ) {}

  print(text: string): void {
    if (!this.open || !text) return;
    const kept = text.slice(0, this.most.characters - this.characters);
    this.characters += text.length;
    this.open = this.characters <= this.most.characters && ++this.writes <= this.most.writes;
    this.pass(this.open ? kept : kept.trimEnd() + CUT_NOTICE);
  }

  /** Begins a new allowance. */
  reopen(): void {
    [this.open, this.characters, this.writes] = [true, 0, 0];
  }
}
