import type { Place } from '../answers';
import { outlineOf } from './outline';
import type { Reading } from './read-shader';
import { isMadeUpPath } from './text-map';

export interface IncludeLine {
  readonly place: Place;
  readonly included: string;
}

/** The `#include` lines whose files were found. */
export function includeLinesOf({ parsed, texts, inclusions }: Reading): IncludeLine[] {
  if (!parsed || inclusions.length === 0) return [];
  return parsed.locator.files.flatMap(({ path, text, base }) => {
    const paths = new Map(inclusions.filter(({ from }) => from === path).map((each) => [each.name, each.path]));
    if (paths.size === 0) return [];
    return outlineOf(text).directives.flatMap(({ name, start, end }) => {
      const operand = name === 'include' && /include\s*(?:["'<](.+?)["'>]|([^\s;]+))/.exec(text.slice(start, end));
      const included = operand && paths.get((operand[1] ?? operand[2]).replaceAll('\\', '/'));
      const place = included && texts.placeOf(parsed.locator, base + start, base + end);
      return place ? { place, included } : [];
    });
  });
}

/** The lines that a dialect has replaced with an engine's chunks, where those are files. */
export function chunkLinesOf({ texts, job }: Reading): IncludeLine[] {
  const { pieces = [], origins = [] } = texts.mapped(job.shader.path) ?? {};
  return pieces.flatMap(({ from, site }) => {
    if (!from || !site || isMadeUpPath(origins[from.origin].path)) return [];
    const place = { path: origins[site.origin].path, start: site.start, end: site.end };
    return { place, included: origins[from.origin].path };
  });
}
