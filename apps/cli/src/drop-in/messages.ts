import { printable } from '@tepui/base';
import type { Diagnostic, Location } from '@tepui/compiler';
import type { Place } from './line-directives';
import type { Settings } from './settings';
import type { Unit } from './unit';

/** A diagnostic as both tools have them: one line, at the place that `#line` gives it. */
export interface Message {
  severity: Diagnostic['severity'];
  place: Place | undefined;
  text: string;
}

/** Build files look for these words of glslang's to learn whether a compiler has an extension. */
function wordingOf({ code, message }: Diagnostic): string {
  if (code !== 'unknown-extension') return message;
  return message.replace(/^extension '(\w+)' (.*)/, "'#extension' : extension not supported: $1 (it $2)");
}

export function messagesOf(diagnostics: readonly Diagnostic[], units: readonly Unit[], settings: Settings): Message[] {
  const placeOf = (location: Location): Place => {
    const place = units.map((unit) => unit.placeOf(location)).find(Boolean) ?? location;
    return { ...place, path: printable(place.path) };
  };
  const describe = ({ path, line }: Place): string => ` at ${path}:${line}`;
  return diagnostics
    .filter(({ severity }) => severity === 'error' || settings.showsWarnings)
    .map((diagnostic) => {
      const notes = diagnostic.notes.map(
        ({ message, location }) => message + (location ? describe(placeOf(location)) : ''),
      );
      return {
        severity: settings.warningsAreErrors ? 'error' : diagnostic.severity,
        place: diagnostic.location && placeOf(diagnostic.location),
        text: printable(wordingOf(diagnostic) + (notes.length > 0 ? ` (${notes.join('; ')})` : '')),
      };
    });
}

export function countErrors(messages: readonly Message[]): number {
  return messages.filter(({ severity }) => severity === 'error').length;
}
