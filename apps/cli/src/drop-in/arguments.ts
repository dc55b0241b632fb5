/** Reads command lines in the style of GCC, where order matters and a long flag may have one dash. commander cannot. */

import { InputError } from '@tepui/shader-build/files/input-error';

export interface Flag<State> {
  /** The ways to write it. In `-o <file>` the value is the next argument, and in `-D<macro>` it is joined on. */
  readonly forms: readonly string[];
  readonly help: string;
  apply(state: State, value: string): void;
}

export interface Syntax<State> {
  readonly flags: readonly Flag<State>[];
  /** Flags of the real tool that are known to be refused, each with the reason. */
  readonly refusals: readonly (readonly [RegExp, string])[];
  addInput(state: State, path: string): void;
}

export function flag<State>(forms: string, help: string, apply: Flag<State>['apply']): Flag<State> {
  return { forms: forms.split(', '), help, apply };
}

/** For a flag that only sets fields. */
export function sets<State extends object>(fields: (value: string) => Partial<NoInfer<State>>): Flag<State>['apply'] {
  return (state, value) => Object.assign(state, fields(value));
}

/** The one of `choices` that a flag's value names. */
export function choose<Choice>(value: string, choices: Readonly<Record<string, Choice>>): Choice {
  if (Object.hasOwn(choices, value)) return choices[value];
  throw new InputError(`the value '${value}' is not supported; Tepui takes ${Object.keys(choices).join(', ')}`);
}

/** Gives the flag's value, having taken it from `rest` if it is there, or undefined if the argument is not of this form. */
function match(form: string, argument: string, rest: string[]): string | undefined {
  const [name, placeholder] = form.split('<');
  if (placeholder === undefined) return argument === name ? '' : undefined;
  if (!name.endsWith(' '))
    return argument.startsWith(name) && argument !== name ? argument.slice(name.length) : undefined;
  if (argument !== name.trimEnd()) return undefined;
  if (rest.length === 0) throw new InputError('it needs a value');
  return rest.shift();
}

function applyFlag<State>({ flags, refusals }: Syntax<State>, state: State, argument: string, rest: string[]): void {
  for (const { forms, apply } of flags) {
    for (const form of forms) {
      const value = match(form, argument, rest);
      if (value === undefined) continue;
      apply(state, value);
      return;
    }
  }
  const reason = refusals.find(([pattern]) => pattern.test(argument))?.[1];
  throw new InputError(reason ? `not supported: ${reason}` : 'unknown or unsupported argument');
}

export function readArguments<State>(args: readonly string[], syntax: Syntax<State>, state: State): State {
  const rest = [...args];
  for (let argument = rest.shift(); argument !== undefined; argument = rest.shift()) {
    try {
      if (/^-./.test(argument)) applyFlag(syntax, state, argument, rest);
      else syntax.addInput(state, argument);
    } catch (error) {
      throw error instanceof InputError ? new InputError(`'${argument}': ${error.message}`) : error;
    }
  }
  return state;
}

export function describeFlags<State>({ flags }: Syntax<State>): string {
  return flags.map(({ forms, help }) => `  ${forms.join(', ')}\n      ${help}\n`).join('');
}
