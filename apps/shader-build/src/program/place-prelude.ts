import type { Diagnostic, Location } from '@tepui/compiler';
import { PRELUDE_PATH } from '../files/includes';

/**
 * Copies of diagnostics in which the prelude has its real path. Their `lineText` is an ordinary property, so that it
 * survives the way back from a worker.
 */
export function placePrelude(diagnostics: readonly Diagnostic[], preludePath: string | undefined): Diagnostic[] {
  const place = <Part extends { location?: Location }>(part: Part): Part => {
    if (!part.location) return part;
    const { path, lineText } = part.location;
    return {
      ...part,
      location: { ...part.location, lineText, path: path === PRELUDE_PATH ? (preludePath ?? path) : path },
    };
  };
  return diagnostics.map((diagnostic) => ({ ...place(diagnostic), notes: diagnostic.notes.map(place) }));
}
