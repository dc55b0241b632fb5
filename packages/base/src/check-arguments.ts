/** Types do not guard a caller in JavaScript, nor options that come from a configuration file. */

import { NO_POSITION, type Position } from './diagnostic';
import { listAlternatives } from './list-alternatives';
import type { Reporter } from './reporter';

export type Refuse = (name: string, value: unknown, expected: string) => void;

export function describeBadOption(name: string, value: unknown, expected: string): string {
  return `option '${name}' must be ${expected}, not ${typeof value === 'number' ? value : JSON.stringify(value)}`;
}

/** An option that is left out has its default, unless it is required. */
export function checkChoice(
  refuse: Refuse,
  name: string,
  value: unknown,
  choices: readonly unknown[],
  isRequired?: boolean,
): void {
  if ((isRequired || value !== undefined) && !choices.includes(value))
    refuse(name, value, listAlternatives(choices.map((choice) => `'${choice}'`)));
}

/** Stops a call that was given the wrong thing, which would otherwise look like a bug in the compiler. */
export function expectInput(reporter: Reporter, holds: unknown, expected: string, pos: Position = NO_POSITION): void {
  if (!holds) reporter.abandon('invalid-input', `expected ${expected}`, pos);
}

/** `pos` is that of the `#include`, if a resolver gave the source. */
export function expectSource(reporter: Reporter, source: unknown, pos?: Position): void {
  expectInput(reporter, typeof source === 'string', 'the source as a string', pos);
}
