import type { MacroFacts } from './macro-facts';

/** A function with its body, or a global that may be declared only once. */
const DEFINITION = /(?:^|;)[ \t]*(?:const|uniform|varying|attribute|struct)\b|\w[ \t]*\([^()]{0,4096}\)\s*\{/m;

interface FirstCopy {
  names: readonly string[];
  start: number;
  end: number;
}

/** Finds the files with no guard whose second copy could only be an error. Any other may be meant to be read twice. */
export class Redefinitions {
  /** NaN once the branches of a conditional have spoilt the count. */
  private braces = 0;
  private readonly copies = new Map<string, FirstCopy>();

  constructor(private readonly facts: MacroFacts) {}

  get isGlobal(): boolean {
    return this.braces === 0;
  }

  /** Is given all the code that is copied, without comments. */
  pass(code: string): void {
    for (const [brace] of code.matchAll(/[{}]/g)) {
      this.braces += brace === '{' ? 1 : -1;
      if (this.braces < 0) this.braces = Number.NaN;
    }
  }

  /** `code` is what the file has outside its conditionals, and `start` is the clock of the facts before it. */
  noteGlobalCopy(path: string, code: string, start: number): void {
    const head = code.slice(0, code.indexOf('{') + 1 || undefined);
    if (!DEFINITION.test(head)) return;
    this.copies.set(path, { names: head.match(/\w+/g) ?? [], start, end: this.facts.clock });
    this.facts.learn(`defines ${path}`);
  }

  /** Macros may give the definitions other names each time. */
  wouldRedefine(path: string): boolean {
    const { facts } = this;
    const copy = this.copies.get(path);
    if (!copy || !this.isGlobal || facts.recall(`defines ${path}`) === undefined) return false;
    return facts.lastUndefinition <= copy.start && copy.names.every((name) => (facts.changedAt(name) ?? 0) <= copy.end);
  }
}
