/** One set of specialisation constants serves many programs, each of which takes those that it declares. */

import { didYouMean } from '@tepui/base';
import type { Diagnostic, EmittableProgram } from '@tepui/compiler';
import type { EmitSettings } from './settings';

/** The names and ids that can be given values. */
export function constantKeysOf(program: EmittableProgram): string[] {
  const constants = program.kind === 'linked' ? program.reflection.specializationConstants : [];
  return constants.flatMap(({ name, id }) => [name, String(id)]);
}

export function withOwnConstants(settings: EmitSettings, program: EmittableProgram): EmitSettings {
  if (!settings.constants) return settings;
  const keys = constantKeysOf(program);
  const own = Object.entries(settings.constants).filter(([key]) => keys.includes(key));
  return { ...settings, constants: Object.fromEntries(own) };
}

/** For those who see every program that the constants are meant for. */
export function reportUnknownConstants(given: readonly string[], known: readonly string[]): Diagnostic[] {
  return given
    .filter((key) => !known.includes(key))
    .map((key) => {
      const help = didYouMean(key, known);
      const message = `no program has a specialization constant '${key}'`;
      return { severity: 'error', code: 'invalid-option', message, notes: help ? [{ message: help }] : [] };
    });
}

/** For those who see one program at a time: a name that is nearly that of a constant which gets no value. */
export function warnOfMisspeltConstants(given: readonly string[], program: EmittableProgram): Diagnostic[] {
  const known = constantKeysOf(program);
  const unset = known.filter((key) => !given.includes(key));
  return given.flatMap((key): Diagnostic[] => {
    const help = known.includes(key) ? undefined : didYouMean(key, unset);
    const message = `this program has no specialization constant '${key}'`;
    return help ? [{ severity: 'warning', code: 'invalid-option', message, notes: [{ message: help }] }] : [];
  });
}
