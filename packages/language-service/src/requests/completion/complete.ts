import type { Completion, Completions } from '../../answers';
import { sitesOf } from '../../project/sites';
import type { Workspace } from '../../project/workspace';
import { type CursorReading, readToCursor, type Site } from '../../reading/read-to-cursor';
import { type Surroundings, surroundingsOf } from '../../reading/surroundings';
import { itemsInCode } from './in-code';
import { itemsInDirective } from './in-directive';

function itemsAt(sites: readonly Site[], around: Surroundings): readonly Completion[] {
  const { word, before, directive, isInComment } = around;
  const [{ text }] = sites;
  const previous = before.at(-1);
  const continuesNumber = previous?.end === word.start && /^\.?\d/.test(previous.text);
  const isNumber = continuesNumber || (/\d/.test(text.charAt(word.start)) && directive?.name !== 'version');
  if (isInComment || isNumber) return [];
  const read = (): CursorReading | undefined => readToCursor(sites, around, word.start);
  if (directive) return itemsInDirective(text, around, read);
  const reading = read();
  return reading ? itemsInCode(reading, previous?.text ?? '') : [];
}

export function complete(workspace: Workspace, path: string, offset: number): Completions {
  const sites = sitesOf(workspace, path, offset);
  if (sites.length === 0) return { place: { path, start: offset, end: offset }, items: [] };
  const around = surroundingsOf(sites[0].text, sites[0].offset);
  const shift = offset - sites[0].offset;
  // An earlier item hides a later one of its name, and what the parser has put for a missing name is no word.
  const labels = new Set<string>();
  const items = itemsAt(sites, around).filter(
    ({ label }) => /^\w/.test(label) && !labels.has(label) && labels.add(label),
  );
  return { place: { path, start: around.word.start + shift, end: around.word.end + shift }, items };
}
