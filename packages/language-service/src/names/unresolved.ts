/** The places that spell a name, but of which no reading could make anything: they are in dead or broken code. */
import { appendTo, type SourceFile } from '@tepui/base';
import { builtinLibrary } from '@tepui/builtins';
import type { Place } from '../answers';
import { inBothManners } from '../project/analysis';
import { codeIn, type Lexeme } from '../reading/outline';
import type { Job, Reading } from '../reading/read-shader';
import { placeKey } from '../reading/text-map';
import type { FoundSymbol, Member } from './symbol';
import { moved, writtenTextOf } from './written-text';

interface Spelling {
  readonly place: Place;
  readonly followsDot: boolean;
  /** In the body of a macro that is never called. */
  readonly isInMacro: boolean;
}

function spellingsIn({ parsed, texts }: Reading, name: string): Spelling[] {
  if (!parsed) return [];
  const among = (lexemes: readonly Lexeme[], isInMacro: boolean): Spelling[] =>
    lexemes.flatMap(({ text, start, end }, index) => {
      const place =
        text === name && texts.isEditable(parsed.locator, start) && texts.placeOf(parsed.locator, start, end);
      return place ? { place, followsDot: lexemes[index - 1]?.text === '.', isInMacro } : [];
    });
  const codeOf = (file: SourceFile): Lexeme[] => codeIn(file.text).map((each) => moved(each, file));
  return [
    ...parsed.locator.files.filter(({ text }) => text.includes(name)).flatMap((file) => among(codeOf(file), false)),
    ...[...writtenTextOf(parsed).defines.values()].flat().flatMap(({ body }) => among(body, true)),
  ];
}

/** Whether a spelling is of the right form and in the right function to be this occurrence's thing. */
function mayBe({ place, followsDot }: Spelling, { reading, occurrence }: Member): boolean {
  const { meaning, identity, within } = occurrence;
  const isMember = meaning.kind === 'swizzle' || (meaning.kind === 'field' && identity?.key !== occurrence.name);
  if (meaning.kind !== 'macro' && isMember !== followsDot) return false;
  const scope = within && reading.parsed && reading.texts.placeOf(reading.parsed.locator, within.pos, within.end);
  return !scope || (scope.path === place.path && scope.start <= place.start && place.end <= scope.end);
}

function byShader(members: readonly Member[]): Map<Job, Member[]> {
  const groups = new Map<Job, Member[]>();
  for (const member of members) appendTo(groups, member.reading.job, member);
  return groups;
}

/** Those that can be nothing but the symbol, and those that may be it or something else. */
export function unresolvedUses(name: string, symbol: FoundSymbol): { certain: Place[]; doubtful: Place[] } {
  const { members, namesakes, programs } = symbol;
  const known = new Set([...members, ...namesakes].map(({ occurrence: { place } }) => place && placeKey(place)));
  const [membersIn, namesakesIn] = [byShader(members), byShader(namesakes)];
  const certain: Place[] = [];
  const doubtful: Place[] = [];
  for (const reading of programs.flatMap(({ readings }) => [...inBothManners(readings)])) {
    const [ours, others] = [membersIn.get(reading.job) ?? [], namesakesIn.get(reading.job) ?? []];
    for (const spelling of ours.length > 0 ? spellingsIn(reading, name) : []) {
      if (known.has(placeKey(spelling.place)) || !ours.some((member) => mayBe(spelling, member))) continue;
      const mayBeBuiltIn = spelling.followsDot
        ? /^[xyzwrgbastpq]{1,4}$|^length$/.test(name)
        : builtinLibrary.overloads(name);
      if (!mayBeBuiltIn && !others.some((member) => mayBe(spelling, member))) certain.push(spelling.place);
      else if (!spelling.isInMacro) doubtful.push(spelling.place);
    }
  }
  return { certain, doubtful };
}
