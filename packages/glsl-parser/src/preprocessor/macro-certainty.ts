import type { Macro, Word } from '../lexer/words';

interface Meaning {
  readonly macro: Macro | null;
  readonly isCertain: boolean;
}

/** Of one conditional whose branch is not known. */
interface Journal {
  /** What the macros that the current branch has changed meant before it. */
  readonly before: Map<Word, Meaning>;
  /** Those that earlier branches changed. */
  readonly changed: Set<Word>;
}

/** Follows which macros mean the same on every device, through conditionals whose branch is not known. */
export class MacroCertainty {
  private readonly certain = new Map<Word, boolean>();
  private readonly journals: Journal[] = [];

  constructor(private readonly isLeftToDevice: (name: string) => boolean) {}

  get isInChoice(): boolean {
    return this.journals.length > 0;
  }

  isCertain(word: Word): boolean {
    return this.certain.get(word) ?? !this.isLeftToDevice(word.text);
  }

  /** Call it before the macro is changed. */
  willChange(word: Word, isCertain = true): void {
    const before = this.journals.at(-1)?.before;
    if (before && !before.has(word)) before.set(word, { macro: word.macro, isCertain: this.isCertain(word) });
    this.certain.set(word, isCertain);
  }

  openChoice(): void {
    this.journals.push({ before: new Map(), changed: new Set() });
  }

  leaveBranch(): void {
    const { before, changed } = this.journals[this.journals.length - 1];
    for (const [word, { macro, isCertain }] of before) {
      word.macro = macro;
      this.certain.set(word, isCertain);
      changed.add(word);
    }
    before.clear();
  }

  closeChoice(): void {
    this.leaveBranch();
    for (const word of this.journals.pop()?.changed ?? []) {
      this.willChange(word, false);
      word.macro = null;
    }
  }
}
