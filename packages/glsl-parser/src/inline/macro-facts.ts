import { appendTo } from '@tepui/base';
import { preprocess } from '../preprocess';

const NAME = /\b[a-z_]\w*/gi;

/**
 * What is sure at one point of a text, whichever macros its host will define. What is learnt inside a branch that may
 * not be taken is forgotten at its end.
 */
export class MacroFacts {
  /** Counts the `#define` and `#undef` lines so far. */
  clock = 0;
  /** The clock at the last `#undef`. */
  lastUndefinition = 0;
  /** Counts the times that a directive has made a fact untrue. */
  losses = 0;
  /** `A` is defined, and the value is its `#define` if that is known. `!A` is not. Of `A|B`, at least one is. */
  private readonly facts = new Map<string, string>();
  private readonly learnt: string[] = [];
  /** The facts of the form `A|B` that each name is in. */
  private readonly alternatives = new Map<string, string[]>();
  /** The clock at each macro's last `#define` or `#undef`, in any branch. */
  private readonly changes: Map<string, number>;

  constructor(hostMacros: readonly string[]) {
    this.changes = new Map(hostMacros.map((name) => [name, 0]));
  }

  /** Other facts can be kept here too, under keys that have a space. */
  learn(key: string, value = ''): void {
    if (!this.facts.has(key)) this.learnt.push(key);
    this.facts.set(key, value);
  }

  recall(key: string): string | undefined {
    return this.facts.get(key);
  }

  mark(): number {
    return this.learnt.length;
  }

  definedSince(mark: number): string[] {
    return this.learnt.slice(mark).filter((key) => /^\w+$/.test(key) && this.facts.has(key));
  }

  forgetSince(mark: number): void {
    for (const key of this.learnt.splice(mark)) this.facts.delete(key);
  }

  changedAt(name: string): number | undefined {
    return this.changes.get(name);
  }

  define(name: string, line: string): void {
    this.changes.set(name, ++this.clock);
    this.lose(`!${name}`);
    if (!this.facts.has(name)) this.learn(name, line);
  }

  undefine(name: string): void {
    this.lastUndefinition = ++this.clock;
    this.changes.set(name, this.clock);
    for (const key of [name, ...(this.alternatives.get(name) ?? [])]) this.lose(key);
    this.alternatives.delete(name);
    this.learn(`!${name}`);
  }

  learnOneIsDefined(names: readonly string[]): void {
    if (this.isOneDefined(names)) return;
    const key = names.join('|');
    this.learn(key);
    for (const name of names) appendTo(this.alternatives, name, key);
  }

  isOneDefined(names: readonly string[]): boolean {
    return this.facts.has(names.join('|')) || names.some((name) => this.facts.has(name));
  }

  /** The value of an `#if` whose macros are all known. */
  evaluate(condition: string): boolean | undefined {
    const names = new Set(condition.match(NAME));
    const lines: string[] = [];
    for (const name of names) {
      if (name === 'defined' || this.facts.has(`!${name}`)) continue;
      const line = this.facts.get(name);
      if (!line) return undefined;
      lines.push(`#define ${line}`);
      for (const inner of line.match(NAME) ?? []) names.add(inner);
    }
    const result = preprocess([...lines, `#if ${condition}`, 'holds', '#endif'].join('\n'), { stage: 'fragment' });
    return result.ok ? result.code.includes('holds') : undefined;
  }

  private lose(key: string): void {
    if (this.facts.delete(key)) this.losses++;
  }
}
