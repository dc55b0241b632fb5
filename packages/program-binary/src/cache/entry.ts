/** A cache entry is a program binary with one more section. Its key has the compiler's version, so it can change. */
import type { Diagnostic } from '@tepui/base';
import type { Program } from '@tepui/linker';
import { invalid, refuseBadBytes } from '../bytes/bad-binary';
import { ByteReader } from '../bytes/byte-reader';
import { ByteWriter } from '../bytes/byte-writer';
import { readContainer, writeContainer } from '../container/container';
import { type EmittedByTarget, emittedIn, isObject } from '../container/emitted-code';
import { sectionsOf } from '../program-binary';
import type { IncludeRecord } from './includes';

const CACHE_SECTION = 'cache';

export interface Bookkeeping {
  /** Guards against an entry that was stored or copied under another's key. */
  readonly key: string;
  readonly includes: IncludeRecord;
  readonly diagnostics: Diagnostic[];
}

/** A location hides the text of its line from JSON, and code frames need it. */
function revealLineText(name: string, value: unknown): unknown {
  return name === 'location' && isObject(value) ? { ...value, lineText: value.lineText } : value;
}

function hideLineText({ location, notes }: Diagnostic): void {
  for (const place of [location, ...notes.map((note) => note.location)])
    if (place?.lineText !== undefined) Object.defineProperty(place, 'lineText', { enumerable: false });
}

export function writeEntry(program: Program, emitted: EmittedByTarget, bookkeeping: Bookkeeping): Uint8Array {
  const section = new ByteWriter();
  section.text(JSON.stringify(bookkeeping, revealLineText));
  return writeContainer(sectionsOf(program, emitted).set(CACHE_SECTION, section.finish()));
}

function isBookkeeping(value: unknown): value is Bookkeeping {
  return (
    isObject(value) &&
    isObject(value.includes) &&
    Array.isArray(value.includes.questions) &&
    Array.isArray(value.diagnostics)
  );
}

/** Returns nothing for a damaged entry. */
export function readEntry(bytes: Uint8Array): (Bookkeeping & { emitted: EmittedByTarget }) | undefined {
  const result = refuseBadBytes(() => {
    const { sections } = readContainer(bytes);
    const bookkeeping = new ByteReader(sections.get(CACHE_SECTION) ?? invalid('it is not a cache entry')).json();
    if (!isBookkeeping(bookkeeping)) invalid('it is not a cache entry');
    bookkeeping.diagnostics.forEach(hideLineText);
    return { entry: { ...bookkeeping, emitted: emittedIn(sections) } };
  });
  return result.ok ? result.entry : undefined;
}
