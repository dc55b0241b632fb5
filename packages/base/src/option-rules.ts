/** Types do not guard a caller in JavaScript, nor options that come from a configuration file. */
import { InputError } from './input-error';
import { listAlternatives } from './list-alternatives';
import { didYouMean } from './suggest-name';

/** Throws an `InputError` unless the option of this name can have this value. */
export type OptionRule = (value: unknown, name: string) => void;

/** A record and not a list, so that the type checker notices an option that has no rule. */
export type OptionRules<Options> = Readonly<Record<keyof Options, OptionRule>>;

type Rules = Readonly<Record<string, OptionRule>>;

function describe(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'object' || value === null) return String(value);
  if (Array.isArray(value)) return 'an array';
  return value instanceof Map || value instanceof Set ? `a ${value.constructor.name}` : 'an object';
}

function refuse(name: string, value: unknown, expected: string, help?: string): never {
  const subject = name ? `option '${name}'` : 'the options';
  throw new InputError('invalid-option', `${subject} must be ${expected}, not ${describe(value)}`, help);
}

function refuseUnknown(prefix: string, key: string, rules: Rules): never {
  const known = Object.keys(rules).filter((other) => rules[other] !== ignored);
  const help = didYouMean(key, known) ?? `it can be ${listAlternatives(known.map((other) => `'${other}'`))}`;
  throw new InputError('invalid-option', `there is no option '${prefix}${key}'`, help);
}

/** A `Map` or an array would seem to have no entries, or the wrong ones. */
function entriesOf(value: unknown, name: string): [string, unknown][] {
  if (typeof value !== 'object' || value === null || Symbol.iterator in value) refuse(name, value, 'an object');
  return Object.entries(value).filter(([, member]) => member !== undefined);
}

function satisfying(expected: string, accepts: (value: unknown) => boolean): OptionRule {
  return (value, name) => {
    if (!accepts(value)) refuse(name, value, expected);
  };
}

function oneOf(choices: readonly string[]): OptionRule {
  return (value, name) => {
    if (choices.some((choice) => choice === value)) return;
    const help = typeof value === 'string' ? didYouMean(value, choices) : undefined;
    refuse(name, value, listAlternatives(choices.map((choice) => `'${choice}'`)), help);
  };
}

function integer(low: number, high = 0x7fffffff): OptionRule {
  const isInRange = (value: unknown): boolean =>
    Number.isInteger(value) && Number(value) >= low && Number(value) <= high;
  return satisfying(`an integer from ${low} to ${high}`, isInRange);
}

function listOf(itemRule: OptionRule): OptionRule {
  return (value, name) => {
    if (!Array.isArray(value)) refuse(name, value, 'an array');
    for (const [index, item] of value.entries()) itemRule(item, `${name}[${index}]`);
  };
}

/** For an object whose keys the caller chooses. */
function recordOf(memberRule: OptionRule): OptionRule {
  return (value, name) => {
    for (const [key, member] of entriesOf(value, name)) memberRule(member, `${name}.${key}`);
  };
}

/** A member that is `undefined` counts as left out. Every wrong member is reported. */
function fields(rules: Rules, required: readonly string[] = []): OptionRule {
  return (value, name) => {
    const prefix = name && `${name}.`;
    const entries = entriesOf(value, name);
    for (const key of required) if (!entries.some(([given]) => given === key)) entries.push([key, undefined]);
    const faults: unknown[] = [];
    for (const [key, member] of entries) {
      try {
        if (!Object.hasOwn(rules, key)) refuseUnknown(prefix, key, rules);
        rules[key](member, prefix + key);
      } catch (fault) {
        faults.push(fault);
      }
    }
    if (faults.length > 0) throw faults.length === 1 ? faults[0] : new AggregateError(faults, faults.join('\n'));
  };
}

/** For an option of a related call, so that one object can serve both. */
function ignored(): void {}

/** The parts from which a call states what its options can be. */
export const rule = {
  boolean: satisfying('true or false', (value) => typeof value === 'boolean'),
  number: satisfying('a number', (value) => typeof value === 'number' && !Number.isNaN(value)),
  string: satisfying('a string', (value) => typeof value === 'string'),
  function: satisfying('a function', (value) => typeof value === 'function'),
  satisfying,
  oneOf,
  integer,
  listOf,
  recordOf,
  fields,
  ignored,
};

/** Leaving the options out is the same as giving none. */
export function checkOptions(options: unknown, rules: Rules, required?: string[]): void {
  fields(rules, required)(options === undefined ? {} : options, '');
}
