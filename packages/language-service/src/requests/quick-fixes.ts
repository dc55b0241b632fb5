/** Turns the compiler's advice into edits. */
import { extensionsOf } from '@tepui/glsl-parser';
import type { Edit, Fix, PlacedDiagnostic } from '../answers';
import { writtenTextOf } from '../names/written-text';
import type { Reading } from '../reading/read-shader';

/** Advice that names what to write instead of the word at the diagnostic. */
const REPLACEMENT = /^(?:did you mean|use|write|that is HLSL's name; in GLSL, write) '([\w.]+)'(?:\?| instead)?$/;

/** Advice that gives a declaration for the top of the shader. */
const DECLARATION = /'((?:precision|uniform) [^']+;)'/;

function replacing({ place }: PlacedDiagnostic, source: string, text: string): Fix[] {
  const word = /^[\w.]+/.exec(source.slice(place.start, place.end))?.[0];
  if (!word) return [];
  return [{ title: `Change to '${text}'`, edits: [{ ...place, end: place.start + word.length, text }] }];
}

/** Adds a line after the given directives that open the author's own text, or else before all of that text. */
function addingLine({ parsed, texts }: Reading, line: string, after: readonly string[]): Fix[] {
  if (!parsed) return [];
  const { locator } = parsed;
  const [file] = locator.files;
  const mapped = texts.mapped(file.path);
  const firstOwn = mapped?.pieces.find(({ copied, site }) => copied && !site)?.from;
  const firstCode = parsed.ast.items.find(({ kind, pos }) => kind !== 'extension' && texts.isEditable(locator, pos));
  const leading = writtenTextOf(parsed)
    .outlines.get(file)
    ?.directives.filter(({ start }) => texts.isEditable(locator, start) && start < (firstCode?.pos ?? Infinity));
  const firstOther = leading?.findIndex(({ name }) => !after.includes(name)) ?? 0;
  const last = (firstOther < 0 ? leading : leading?.slice(0, firstOther))?.at(-1);
  const anchor = last && texts.placeOf(locator, last.start, last.end);
  const path = anchor?.path ?? (firstOwn && mapped ? mapped.origins[firstOwn.origin].path : file.path);
  const source = texts.files.get(path) ?? '';
  const newline = source.includes('\r\n') ? '\r\n' : '\n';
  const start = anchor?.end ?? Math.max(firstOwn?.start ?? 0, source.startsWith('\ufeff') ? 1 : 0);
  const edit: Edit = { path, start, end: start, text: anchor ? newline + line : line + newline };
  return [{ title: `Add '${line}'`, edits: [edit] }];
}

export function fixesFor(diagnostic: PlacedDiagnostic, reading: Reading): Fix[] {
  const { code, message, notes, place } = diagnostic;
  const source = reading.texts.files.get(place.path) ?? '';
  if (code === 'syntax-error' && message.startsWith("expected ';' after"))
    return [{ title: "Add ';'", edits: [{ ...place, start: place.end, text: ';' }] }];

  const advice = notes.filter(({ location }) => !location).map((note) => note.message);
  const needs = [message, ...advice].flatMap((text) => /\bneeds (.*)/.exec(text)?.[1].match(/\bGL_\w+/g) ?? []);
  const offered = needs.length > 0 && reading.parsed ? extensionsOf(reading.parsed.language) : [];
  return [
    ...advice.flatMap((text) => {
      const [replacement, declaration] = [REPLACEMENT.exec(text)?.[1], DECLARATION.exec(text)?.[1]];
      if (replacement) return replacing(diagnostic, source, replacement);
      return declaration ? addingLine(reading, declaration, ['version', 'extension']) : [];
    }),
    ...offered
      .filter((name) => needs.includes(name))
      .flatMap((name) => addingLine(reading, `#extension ${name} : enable`, ['version'])),
  ];
}
