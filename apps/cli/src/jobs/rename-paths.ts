import type { Diagnostic, Location } from '@tepui/compiler';

/**
 * Copies of diagnostics with other paths. Their `lineText` is an ordinary property, so that it survives the way back
 * from a worker.
 */
export function renamePaths(diagnostics: readonly Diagnostic[], rename: (path: string) => string): Diagnostic[] {
  const place = <Part extends { location?: Location }>(part: Part): Part => {
    if (!part.location) return part;
    const { path, lineText } = part.location;
    return { ...part, location: { ...part.location, lineText, path: rename(path) } };
  };
  return diagnostics.map((diagnostic) => ({ ...place(diagnostic), notes: diagnostic.notes.map(place) }));
}
