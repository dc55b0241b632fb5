/** Each name of a reading, at the place where it is written: in code, in a directive, or in the body of a macro. */
import { getOrMake, NO_POSITION, type Position } from '@tepui/base';
import type { TolerantParse } from '@tepui/glsl-parser';
import type { Place } from '../answers';
import { isName, type Lexeme, operandsOf, touches } from '../reading/outline';
import type { Reading } from '../reading/read-shader';
import { globalIdentity } from './identities';
import { type Mention, namesInTree, type TreeName } from './tree-names';
import { type Define, moved, type WrittenText, writtenTextOf } from './written-text';

export interface Occurrence extends Mention {
  /** `NO_POSITION` for a name that is written nowhere, as one that `##` has made. */
  readonly pos: Position;
  /** Undefined too in text that nobody wrote, such as a dialect's own. */
  readonly place: Place | undefined;
}

type Located = readonly [Mention, Position];

/** The directives whose names are all macros. */
const NAMING_MACROS = ['if', 'elif', 'ifdef', 'ifndef', 'undef', 'line'];

function macroMention(name: string, isDeclaration = false): Mention {
  return { name, meaning: { kind: 'macro' }, identity: globalIdentity(`#${name}`), isDeclaration };
}

function isParameter({ parameters }: Define, name: string): boolean {
  return parameters.some(({ text }) => text === name);
}

/** Where a name that came out of a call is written. Any definition of the macros may be the one in use. */
function placesInBodies({ name, followsDot }: TreeName, defines: readonly Define[]): Position[] {
  const matches = defines
    .filter((define) => !isParameter(define, name))
    .flatMap(({ body }) => body.flatMap((each, at) => (each.text === name ? { each, before: body[at - 1] } : [])));
  // The dot before the first token of a body can be outside it.
  const fits = (before: Lexeme | undefined): boolean => !before || (before.text === '.') === followsDot;
  return matches.filter(({ before }) => fits(before)).map(({ each }) => each.start);
}

function* namesInCode(reading: Reading, parsed: TolerantParse, { uses, defines }: WrittenText): Generator<Located> {
  const definesAt = new Map<Position, Define[]>();
  const placed = new Set<string>();
  for (const each of namesInTree(reading, parsed)) {
    const { name, pos } = each;
    const expanded = uses.get(pos);
    if (!expanded) {
      const file = parsed.locator.fileAt(pos);
      if (isName(name)) yield [each, file.text.startsWith(name, pos - file.base) ? pos : NO_POSITION];
      continue;
    }
    // Each of a call's mentions of one thing would get the same places.
    const mention = `${pos} ${name} ${each.identity?.key} ${each.followsDot} ${each.isDeclaration}`;
    if (placed.has(mention)) continue;
    placed.add(mention);
    const macros = getOrMake(definesAt, pos, () =>
      [...new Set(expanded.map((use) => use.name))].flatMap((macro) => defines.get(macro) ?? []),
    );
    const places = placesInBodies(each, macros);
    for (const written of places.length > 0 ? places : [NO_POSITION]) yield [each, written];
  }
  for (const [pos, [use]] of uses) {
    const identity = use.definedAt === NO_POSITION ? undefined : globalIdentity(`#${use.name}`);
    yield [{ name: use.name, meaning: { kind: 'macro', use }, identity, isDeclaration: false }, pos];
  }
}

function* namesInDirectives({ outlines, defines, uses }: WrittenText): Generator<Located> {
  for (const [file, { directives }] of outlines) {
    for (const directive of directives.filter(({ name }) => NAMING_MACROS.includes(name)))
      for (const { text, start } of operandsOf(file.text, directive).map((each) => moved(each, file)))
        if (isName(text) && text !== 'defined' && !uses.has(start)) yield [macroMention(text), start];
  }
  for (const define of [...defines.values()].flat()) {
    const { name, parameters, body } = define;
    yield [macroMention(name.text, true), name.start];
    for (const [index, { text, start }] of [...parameters, ...body].entries()) {
      if (isParameter(define, text)) {
        const identity = { key: `${text}@#${name.start}`, isGlobal: false };
        const within = { pos: name.start, end: name.start };
        const isDeclaration = index < parameters.length;
        yield [{ name: text, meaning: { kind: 'parameter' }, identity, isDeclaration, within }, start];
      } else if (text !== name.text && defines.has(text)) {
        yield [macroMention(text), start];
      }
    }
  }
}

function list(reading: Reading): Occurrence[] {
  const { parsed, texts } = reading;
  if (!parsed) return [];
  const written = writtenTextOf(parsed);
  return [...namesInCode(reading, parsed, written), ...namesInDirectives(written)].map(
    ([{ name, meaning, identity, isDeclaration, within }, pos]) => {
      const place = pos === NO_POSITION ? undefined : texts.placeOf(parsed.locator, pos, pos + name.length);
      return { name, meaning, identity, isDeclaration, within, pos, place };
    },
  );
}

const lists = new WeakMap<Reading, Occurrence[]>();

/** A name in a macro's body occurs once for each call. */
export function occurrencesOf(reading: Reading): readonly Occurrence[] {
  return getOrMake(lists, reading, () => list(reading));
}

export interface Found {
  readonly reading: Reading;
  readonly occurrence: Occurrence;
  /** The name at the cursor. */
  readonly place: Place;
}

/** The name that a cursor touches, in the first reading that knows it. */
export function occurrenceAt(readings: Iterable<Reading>, path: string, offset: number): Found | undefined {
  for (const reading of readings) {
    for (const occurrence of occurrencesOf(reading)) {
      const { place } = occurrence;
      if (place?.path === path && touches(place, offset)) return { reading, occurrence, place };
    }
  }
  return undefined;
}

/** A name in the body of a macro that is never called is taken for the global of that name. */
export function globalInBodyAt(readings: Iterable<Reading>, path: string, offset: number): Found | undefined {
  for (const reading of readings) {
    const { parsed, texts } = reading;
    if (!parsed) continue;
    for (const { body } of [...writtenTextOf(parsed).defines.values()].flat()) {
      for (const [at, { text, start, end }] of body.entries()) {
        const place = body[at - 1]?.text === '.' ? undefined : texts.placeOf(parsed.locator, start, end);
        if (place?.path !== path || !touches(place, offset)) continue;
        const declared = occurrencesOf(reading).find((each) => each.isDeclaration && each.identity?.key === text);
        if (declared) return { reading, occurrence: { ...declared, isDeclaration: false }, place };
      }
    }
  }
  return undefined;
}
