/** Gathers all the occurrences of one thing, across branches, macros, includes and stages. */
import { appendTo, getOrMake } from '@tepui/base';
import type { Place } from '../answers';
import { type Analysis, inBothManners, withAllBranches } from '../project/analysis';
import type { Workspace } from '../project/workspace';
import { type Branch, touches } from '../reading/outline';
import type { Reading } from '../reading/read-shader';
import { comparePlaces, placeKey } from '../reading/text-map';
import { type Found, type Occurrence, occurrencesOf } from './occurrences';
import { writtenTextOf } from './written-text';

export interface Member {
  readonly reading: Reading;
  readonly occurrence: Occurrence;
}

export interface FoundSymbol {
  readonly members: readonly Member[];
  /** The other things of the same name. */
  readonly namesakes: readonly Member[];
  /** All that reads a file in which it occurs. */
  readonly programs: readonly Analysis[];
  /** Those files. */
  readonly paths: readonly string[];
}

/** Two members that have a tie in common are the same thing. */
interface Tied extends Member {
  readonly ties: readonly string[];
}

/** The branches of the innermost conditional around a position. */
function rivalBranches({ parsed }: Reading, pos: number): Branch[] {
  const branches = parsed ? writtenTextOf(parsed).branches : [];
  const own = branches.find((each) => touches(each, pos));
  return branches.filter(({ opening }) => opening === own?.opening);
}

/** A local that only some branches declare leaves its other uses to whatever it hides. */
function mayGiveWay(reading: Reading, pos: number, same: readonly Occurrence[]): boolean {
  const branches = withAllBranches(reading) === reading ? rivalBranches(reading, pos) : [];
  const declaring = branches.filter((branch) => same.some((each) => each.isDeclaration && touches(branch, each.pos)));
  const isCertain = declaring.length === branches.length && branches.at(-1)?.directive.name === 'else';
  const isOutside = (use: Occurrence): boolean => !declaring.some((branch) => touches(branch, use.pos));
  return branches.length > 0 && !isCertain && same.some(isOutside);
}

function tiedMembers({ id, readings }: Analysis, name: string): Tied[] {
  return [...inBothManners(readings)].flatMap((reading, index) => {
    const namesakes = occurrencesOf(reading).filter((each) => each.name === name);
    const byKey = new Map<string | undefined, Occurrence[]>();
    for (const each of namesakes) appendTo(byKey, each.identity?.key, each);
    return namesakes.map((occurrence) => {
      const { identity, place, isDeclaration, meaning } = occurrence;
      const ties = place ? [placeKey(place)] : [];
      if (!identity) return { reading, occurrence, ties: [...ties, `built-in ${meaning.kind}`] };
      ties.push(`${id} ${index} ${identity.key}`);
      // A macro belongs to its shader, and any other global to its stage.
      const { path, stage } = reading.job.shader;
      if (identity.isGlobal) ties.push(`${id} ${stage} ${meaning.kind === 'macro' ? path : ''} ${identity.key}`);
      if (identity.sharedKey) ties.push(`${id} shared ${identity.sharedKey}`);
      if (isDeclaration && identity.hides && mayGiveWay(reading, occurrence.pos, byKey.get(identity.key) ?? []))
        ties.push(`${id} ${index} ${identity.hides}`);
      return { reading, occurrence, ties };
    });
  });
}

function reachedFrom(start: string, candidates: readonly Tied[]): Set<Tied> {
  const byTie = new Map<string, Tied[]>();
  for (const member of candidates) for (const tie of member.ties) appendTo(byTie, tie, member);
  const reached = new Set<Tied>();
  const ties = new Set([start]);
  for (const tie of ties) {
    for (const member of byTie.get(tie) ?? []) {
      reached.add(member);
      for (const other of member.ties) ties.add(other);
    }
  }
  return reached;
}

/** All the overloads of a function count as one thing. */
export function symbolAt(workspace: Workspace, found: Found): FoundSymbol {
  const { name, place = found.place } = found.occurrence;
  const searched = new Map<string, { program: Analysis; members: Tied[] }>();
  const paths = new Set([found.place.path]);
  for (let done = 0; ; ) {
    for (const path of [...paths].slice(done)) {
      for (const program of workspace.programsOf(path))
        getOrMake(searched, program.id, () => ({ program, members: tiedMembers(program, name) }));
    }
    done = paths.size;
    const candidates = [...searched.values()].flatMap(({ members }) => members);
    const reached = reachedFrom(placeKey(place), candidates);
    for (const { occurrence } of reached)
      if (occurrence.place && !workspace.isDependency(occurrence.place.path)) paths.add(occurrence.place.path);
    if (paths.size > done) continue;
    const programs = [...searched.values()].map(({ program }) => program);
    const namesakes = candidates.filter((each) => !reached.has(each));
    return { members: [...reached], namesakes, programs, paths: [...paths] };
  }
}

/** In the order of their files, each place once. */
export function distinctPlaces<Item extends Place>(items: readonly Item[]): Item[] {
  const distinct = [...new Map(items.toReversed().map((item) => [placeKey(item), item])).values()];
  return distinct.sort(comparePlaces);
}
