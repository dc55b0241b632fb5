/** Edits to the author's files, made only where the text is there just as the compiler read it. */
import type { ast } from '@tepui/glsl-parser';
import type { Fix, Place } from '../answers';
import type { Subject } from './subject';
import { hasDirective, textOf, touchesMacro } from './unseen-code';

function sourceOf({ texts }: Subject, { path }: Place): string {
  return texts.files.get(path) ?? '';
}

export function exactPlace(subject: Subject, span: ast.Span): Place | undefined {
  const place = subject.texts.placeOf(subject.parsed.locator, span.pos, span.end);
  if (!place || !subject.isOwn(span.pos) || hasDirective(subject, span)) return undefined;
  const written = sourceOf(subject, place).slice(place.start, place.end);
  const withoutCr = (text: string | undefined): string | undefined => text?.replaceAll('\r', '');
  return withoutCr(written) === withoutCr(textOf(subject, span)) ? place : undefined;
}

/** Each change is given what is written at its span, in which there may be no macro. */
export function replacing(
  subject: Subject,
  { title, isSafe }: Omit<Fix, 'edits'>,
  changes: readonly (readonly [ast.Span, (written: string) => string])[],
): Fix | undefined {
  const edits = changes.flatMap(([span, change]) => {
    const place = touchesMacro(subject, span) ? undefined : exactPlace(subject, span);
    return place ? [{ ...place, text: change(sourceOf(subject, place).slice(place.start, place.end)) }] : [];
  });
  return edits.length === changes.length ? { title, isSafe, edits } : undefined;
}

/** Takes the lines too, if nothing else is on them. */
export function removing(subject: Subject, { title, isSafe }: Omit<Fix, 'edits'>, span: ast.Span): Fix | undefined {
  const ends = [span.pos, span.end - 1].map((pos) => ({ pos, end: pos + 1 }));
  const place = ends.some((each) => touchesMacro(subject, each)) ? undefined : exactPlace(subject, span);
  if (!place) return undefined;
  const source = sourceOf(subject, place);
  let { start, end } = place;
  while (/[ \t]/.test(source.charAt(start - 1))) start--;
  while (/[ \t]/.test(source.charAt(end))) end++;
  const lineEnd = /^\r?\n/.exec(source.slice(end, end + 2))?.[0];
  if (lineEnd && source[start - 1] === '\n') end += lineEnd.length;
  else if (!lineEnd) start = place.start;
  return { title, isSafe, edits: [{ path: place.path, start, end, text: '' }] };
}
