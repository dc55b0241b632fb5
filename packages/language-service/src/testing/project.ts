import type { Edit, Place } from '../answers';
import type { ServiceHost } from '../host';
import { createLanguageService } from '../service';

export const ES3 = '#version 300 es\nprecision highp float;\n';

/** Opens each file. A `‸` in one of them is the cursor. */
export function open(marked: Record<string, string>, host?: ServiceHost) {
  const service = createLanguageService({ lintLevels: false, ...host });
  const files = Object.fromEntries(Object.entries(marked).map(([path, text]) => [path, text.replace('‸', '')]));
  for (const [path, text] of Object.entries(files)) service.setDocument(path, text);
  const [path, text] = Object.entries(marked).find(([, each]) => each.includes('‸')) ?? Object.entries(marked)[0];
  const at = [path, text.indexOf('‸')] as const;
  const textAt = ({ path: file = path, start, end }: Partial<Place>) => files[file].slice(start, end);
  /** `a.frag:3 name`. */
  const show = (place: Place) =>
    `${place.path}:${files[place.path].slice(0, place.start).split('\n').length} ${textAt(place)}`;
  const edited = (edits: readonly Edit[]) => {
    const result = { ...files };
    for (const edit of edits.toSorted((a, b) => b.start - a.start))
      result[edit.path] = result[edit.path].slice(0, edit.start) + edit.text + result[edit.path].slice(edit.end);
    return result;
  };
  return { service, files, path, at, textAt, show, edited };
}
