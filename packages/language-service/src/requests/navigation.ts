import { NO_POSITION } from '@tepui/base';
import type { Place, Reference } from '../answers';
import { type Found, globalInBodyAt, occurrenceAt, occurrencesOf } from '../names/occurrences';
import { distinctPlaces, symbolAt } from '../names/symbol';
import { inBothManners } from '../project/analysis';
import type { Workspace } from '../project/workspace';
import { chunkLinesOf, includeLinesOf } from '../reading/include-lines';
import { touches } from '../reading/outline';
import { placeKey } from '../reading/text-map';

export function nameAt(workspace: Workspace, path: string, offset: number): Found | undefined {
  const readings = workspace.readingsOf(path);
  return occurrenceAt(inBothManners(readings), path, offset) ?? globalInBodyAt(inBothManners(readings), path, offset);
}

/** The declarations that its own reading has, which for a call or a macro can be narrowed to the one in use. */
export function declarationsOf({ reading, occurrence: { name, identity, meaning } }: Found): Place[] {
  const all = occurrencesOf(reading).filter(
    (each) => each.isDeclaration && each.name === name && identity && each.identity?.key === identity.key,
  );
  const chosen = meaning.kind === 'function' && meaning.chosen && 'pos' in meaning.chosen ? meaning.chosen : undefined;
  const inUse = chosen?.pos ?? (meaning.kind === 'macro' ? meaning.use?.definedAt : undefined) ?? NO_POSITION;
  const exact = all.filter(({ pos }) => pos === inUse);
  return distinctPlaces((exact.length > 0 ? exact : all).flatMap(({ place }) => place ?? []));
}

/** From a declaration, the way leads to the same one in another stage or branch, or from a prototype to the body. */
function twinsOf(workspace: Workspace, found: Found): Place[] {
  const { occurrence, place } = found;
  const others = findReferences(workspace, place.path, place.start).filter(
    (each) => each.isDeclaration && placeKey(each) !== placeKey(place),
  );
  const isBody = occurrence.meaning.kind === 'function' && occurrence.meaning.chosen !== undefined;
  return others.length === 0 || isBody ? [place] : others.map(({ path, start, end }) => ({ path, start, end }));
}

export function findDefinitions(workspace: Workspace, path: string, offset: number): Place[] {
  const found = nameAt(workspace, path, offset);
  if (found?.occurrence.isDeclaration) return twinsOf(workspace, found);
  if (found) return declarationsOf(found);
  const readings = [...inBothManners(workspace.readingsOf(path))];
  const lines = readings.flatMap((reading) => [...includeLinesOf(reading), ...chunkLinesOf(reading)]);
  const line = lines.find(({ place }) => place.path === path && touches(place, offset));
  return line ? [{ path: line.included, start: 0, end: 0 }] : [];
}

export function findReferences(workspace: Workspace, path: string, offset: number): Reference[] {
  const found = nameAt(workspace, path, offset);
  const members = found ? symbolAt(workspace, found).members : [];
  return distinctPlaces(
    members.flatMap(({ occurrence: { place, isDeclaration } }) => (place ? { isDeclaration, ...place } : [])),
  );
}
