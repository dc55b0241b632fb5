import type { Macro, Word } from '../lexer/words';

interface Meaning {
  readonly macro: Macro | null;
  readonly isCertain: boolean;
}

/** Follows which macros mean the same on every device, through conditionals whose branch is not known. */
export class MacroCertainty {
  private readonly certain = new Map<Word, boolean>();
  /** For each such conditional that is open, what the macros that it changes meant before it. */
  private readonly journals: Map<Word, Meaning>[] = [];

  constructor(private readonly isLeftToDevice: (name: string) => boolean) {}

  get isInChoice(): boolean {
    return this.journals.length > 0;
  }

  isCertain(word: Word): boolean {
    return this.certain.get(word) ?? !this.isLeftToDevice(word.text);
  }

  /** Call it before the macro is changed. */
  willChange(word: Word, isCertain = true): void {
    const journal = this.journals.at(-1);
    if (journal && !journal.has(word)) journal.set(word, { macro: word.macro, isCertain: this.isCertain(word) });
    this.certain.set(word, isCertain);
  }

  openChoice(): void {
    this.journals.push(new Map());
  }

  leaveBranch(): void {
    for (const [word, { macro, isCertain }] of this.journals.at(-1) ?? []) {
      word.macro = macro;
      this.certain.set(word, isCertain);
    }
  }

  closeChoice(): void {
    this.leaveBranch();
    for (const word of this.journals.pop()?.keys() ?? []) {
      this.willChange(word, false);
      word.macro = null;
    }
  }
}
