/** A rename is worked out from the names, and then tried: it stands only if every name still means what it did. */
import { getOrMake, NO_POSITION } from '@tepui/base';
import { keywordKind, keywordTable, Token } from '@tepui/glsl-parser';
import type { Edit, OrRefusal, Place } from '../answers';
import { builtinOverloads } from '../names/meaning';
import { occurrencesOf } from '../names/occurrences';
import { distinctPlaces, type FoundSymbol, type Member, symbolAt } from '../names/symbol';
import { unresolvedUses } from '../names/unresolved';
import { type Analysis, inBothManners } from '../project/analysis';
import type { Workspace } from '../project/workspace';
import { isName } from '../reading/outline';
import { placeKey } from '../reading/text-map';
import { nameAt } from './navigation';

interface Plan {
  readonly name: string;
  readonly place: Place;
  readonly symbol: FoundSymbol;
  readonly places: readonly Place[];
}

const refuse = (reason: string): OrRefusal<never> => ({ ok: false, reason });

function whyFixed({ reading: { parsed, texts }, occurrence }: Member): string | undefined {
  const { name, identity, pos, place, meaning } = occurrence;
  if (!identity) return `'${name}' is built in`;
  if (name === 'main' && meaning.kind === 'function') return "'main' is the shader's entry point";
  if (pos === NO_POSITION) return `'${name}' is also made by a macro that does not spell it out`;
  if (parsed && texts.isEditable(parsed.locator, pos)) return undefined;
  return `'${name}' is also in ${place ? `'${place.path}', which is a dependency` : 'text that the engine or the settings add'}`;
}

function describePlace(workspace: Workspace, { path, start }: Place): string {
  return `${path}:${(workspace.read(path) ?? '').slice(0, start).split(/\r\n?|\n/).length}`;
}

function plan(workspace: Workspace, path: string, offset: number): OrRefusal<Plan> {
  const found = nameAt(workspace, path, offset);
  if (!found) return refuse('there is no declared name here');
  const { name } = found.occurrence;
  const symbol = symbolAt(workspace, found);
  const reason = symbol.members.map(whyFixed).find(Boolean);
  if (reason) return refuse(reason);
  if (!symbol.members.some(({ occurrence }) => occurrence.isDeclaration))
    return refuse(`'${name}' is not declared in these files`);
  const unread = symbol.programs.flatMap(({ readings }) => readings).find(({ parsed }) => !parsed?.isPreprocessed);
  if (unread)
    return refuse(`'${unread.job.shader.path}' has errors in its directives, which may hide uses of '${name}'`);

  const { certain, doubtful } = unresolvedUses(name, symbol);
  const places = distinctPlaces([...symbol.members.flatMap(({ occurrence }) => occurrence.place ?? []), ...certain]);
  const doubt = places.some((place) => placeKey(place) === placeKey(found.place)) ? doubtful.at(0) : found.place;
  if (doubt) return refuse(`it cannot be told whether '${name}' at ${describePlace(workspace, doubt)} is the same one`);
  return { ok: true, name, place: found.place, symbol, places };
}

function whyUnusable(name: string, { programs }: FoundSymbol): string | undefined {
  if (!isName(name)) return `'${name}' is not a name`;
  if (/^(?:gl|GL|_?webgl)_|__/.test(name)) return `'${name}' is reserved`;
  const keyword = keywordTable().get(name);
  for (const reading of programs.flatMap(({ readings }) => [...inBothManners(readings)])) {
    const language = reading.parsed?.lastLanguage;
    if (!language) continue;
    if (keyword && keywordKind(keyword, language) !== Token.Identifier) return `'${name}' is a keyword`;
    if (builtinOverloads(name, language).length > 0) return `'${name}' is built in`;
    if (occurrencesOf(reading).some((each) => each.name === name && each.identity?.key === `#${name}`))
      return `there is a macro named '${name}'`;
  }
  return undefined;
}

/** What a program means, but for its spelling: which of its names are the same thing, and how many errors it has. */
function structureOf({ readings, linking }: Analysis): string {
  const numbers = new Map<string, number>();
  const numberOf = (key: string): number => getOrMake(numbers, key, () => numbers.size);
  const names = [...inBothManners(readings)].map((reading, index) =>
    occurrencesOf(reading).map(({ name, identity }) =>
      identity ? [numberOf(`${index} ${identity.key}`), identity.sharedKey && numberOf(identity.sharedKey)] : name,
    ),
  );
  return JSON.stringify([names, readings.map(({ errorCount }) => errorCount), linking().diagnostics.length]);
}

export function prepareRename(
  workspace: Workspace,
  path: string,
  offset: number,
): OrRefusal<{ place: Place; name: string }> {
  const planned = plan(workspace, path, offset);
  return planned.ok ? { ok: true, place: planned.place, name: planned.name } : planned;
}

export function rename(
  workspace: Workspace,
  path: string,
  offset: number,
  newName: string,
): OrRefusal<{ edits: Edit[] }> {
  const planned = plan(workspace, path, offset);
  if (!planned.ok) return planned;
  const { name, symbol, places } = planned;
  if (newName === name) return { ok: true, edits: [] };
  const reason = whyUnusable(newName, symbol);
  if (reason) return refuse(reason);

  const edits = places.map((place) => ({ ...place, text: newName }));
  const trial = workspace.withEdits(edits);
  const after = new Map(symbol.paths.flatMap((each) => trial.programsOf(each)).map((each) => [each.id, each]));
  const isUnchanged = (before: Analysis): boolean => {
    const edited = after.get(before.id);
    return edited !== undefined && structureOf(edited) === structureOf(before);
  };
  if (symbol.programs.every(isUnchanged)) return { ok: true, edits };
  return refuse(`with '${newName}' for '${name}', some name would clash or mean something else`);
}
