import type { MacroFacts } from './macro-facts';

/** One `#if` with its `#elif`s and its `#else`. */
interface Conditional {
  /** Whether the present branch is taken, if that is known. */
  isTaken: boolean | undefined;
  /** The same for the branches before it, together. */
  wasTaken: boolean | undefined;
  mark: number;
  readonly clock: number;
  /** The macros, if the first branch asks only that none of them is defined, and has not failed to define one. */
  guard: readonly string[] | undefined;
  isFirst: boolean;
  /** The macros that each branch so far defines, and whether one of the branches must be taken. */
  common?: readonly string[];
  hasElse?: boolean;
}

/** A condition, with `#ifdef` and `#ifndef` spelt as `#if` would have them. */
export interface Test {
  condition: string;
  /** Its value, if the caller knows it. */
  value: boolean | undefined;
}

const UNDEFINED = /^\s*!\s*defined\b[\s(]*(\w+)[\s)]*$/;

/** `A` and `B`, for `!defined(A) && !defined(B)`. */
export function guardOf(condition: string): string[] | undefined {
  const terms = condition.split('&&');
  const names = terms.flatMap((term) => UNDEFINED.exec(term)?.[1] ?? []);
  return names.length === terms.length ? names : undefined;
}

/** The conditionals that are open at one point of a text. */
export class Branches {
  private readonly open: Conditional[] = [];
  private unsure = 0;
  private dead = 0;

  constructor(private readonly facts: MacroFacts) {}

  get depth(): number {
    return this.open.length;
  }

  /** Whether the text here is reached whatever the host defines. */
  get isSure(): boolean {
    return this.unsure === 0;
  }

  /** Whether it is never reached. */
  get isDead(): boolean {
    return this.dead > 0;
  }

  enter({ condition, value }: Test): void {
    const { facts } = this;
    const guard = guardOf(condition);
    this.open.push({ isTaken: value, wasTaken: false, mark: facts.mark(), clock: facts.clock, guard, isFirst: true });
    this.count(value, 1);
  }

  /** Ends the present branch, and says whether the conditional itself is in text that may be reached. */
  endBranch(): boolean {
    const top = this.open.at(-1);
    if (!top) return true;
    this.count(top.isTaken, -1);
    if (top.isFirst && top.guard && !this.facts.isOneDefined(top.guard)) top.guard = undefined;
    if (top.isTaken !== false) {
      const defined = new Set(this.facts.definedSince(top.mark));
      top.common = top.common?.filter((name) => defined.has(name)) ?? [...defined];
    }
    if (top.isTaken !== true) this.facts.forgetSince(top.mark);
    if (top.wasTaken !== true && top.isTaken !== false) top.wasTaken = top.isTaken;
    top.isFirst = false;
    return !this.isDead;
  }

  /** After `endBranch`. `value` is true for `#else`. A branch that is to be kept whole is never taken for dead. */
  startBranch(value: boolean | undefined, isKept: boolean): void {
    const top = this.open.at(-1);
    if (!top) return;
    if (isKept) this.facts.forgetSince(top.mark);
    if (isKept) top.isTaken = undefined;
    else if (top.wasTaken === true || value === false) top.isTaken = false;
    else top.isTaken = top.wasTaken === false ? value : undefined;
    top.hasElse ||= value === true;
    top.mark = this.facts.mark();
    this.count(top.isTaken, 1);
  }

  /** After `endBranch`. Past a guard its macro is defined, by the guard or before it. */
  leave(): void {
    const top = this.open.pop();
    if (!top || this.isDead || this.facts.lastUndefinition > top.clock) return;
    if (top.guard) this.facts.learnOneIsDefined(top.guard);
    if (top.hasElse) for (const name of top.common ?? []) this.facts.learnOneIsDefined([name]);
  }

  private count(isTaken: boolean | undefined, change: number): void {
    if (isTaken === undefined) this.unsure += change;
    else if (!isTaken) this.dead += change;
  }
}
