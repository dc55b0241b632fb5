/** The methods of strings, arrays and numbers with which shaders are put together. */
import { editText, type MappedText, sliceText, standIn, type TextEdit } from '@tepui/base';
import { HOLE } from '../hosted-program';
import { joined, LONGEST_TEXT, plainOf, textOf, trimmedStart, UNKNOWN, type Value } from './values';

const MOST_REPEATS = 2;

/** A pattern is run only if it cannot take for ever: it repeats no group, and little else. */
function patternOf(value: Value, isGlobal: boolean): RegExp | undefined {
  const plain = plainOf(value);
  if (typeof plain === 'string') return new RegExp(plain.replace(/[^\w\s]/g, '\\$&'), isGlobal ? 'g' : '');
  if (value.kind !== 'pattern') return undefined;
  const operators = value.source.replace(/\\[^1-9k]|\[(?:\\.|[^\]\\])*\]/g, '_');
  if (/\)[*+{]|\\/.test(operators) || operators.split(/[*+{?|]/).length > MOST_REPEATS + 1) return undefined;
  try {
    return new RegExp(value.source, value.flags);
  } catch {
    // The script could not run either.
    return undefined;
  }
}

function replaced(text: MappedText, [sought, replacement]: readonly Value[], isGlobal: boolean): Value {
  const pattern = sought && replacement && patternOf(sought, isGlobal);
  if (!pattern) return UNKNOWN;
  const edits: TextEdit[] = [];
  let added = 0;
  for (const match of pattern.global ? text.text.matchAll(pattern) : [pattern.exec(text.text)]) {
    if (!match) continue;
    const [start, end] = [match.index, match.index + match[0].length];
    const site = sliceText(text, start, end);
    const put = textOf(replacement, site);
    added += put.text.length + put.pieces.length;
    if (added > LONGEST_TEXT) return UNKNOWN;
    edits.push({ start, end, text: /\$[$&`'\d<]/.test(put.text) ? standIn(HOLE, site) : put });
  }
  return joined([editText(text, edits)]);
}

function trimmedEnd(text: MappedText): MappedText {
  return sliceText(text, 0, text.text.trimEnd().length);
}

type TextMethod = (text: MappedText, given: readonly Value[], site: MappedText) => Value;

const TEXT_METHODS = new Map<string, TextMethod>([
  ['toString', (text) => joined([text])],
  ['trim', (text) => joined([trimmedEnd(trimmedStart(text))])],
  ['trimStart', (text) => joined([trimmedStart(text)])],
  ['trimEnd', (text) => joined([trimmedEnd(text)])],
  ['concat', (text, given, site) => joined([text, ...given.map((each) => textOf(each, site))])],
  ['replace', (text, given) => replaced(text, given, false)],
  ['replaceAll', (text, given) => replaced(text, given, true)],
]);

const MOST_DIGITS = 100;

/** `site` is the call. */
export function callMethod(receiver: Value, name: string, given: () => Value[], site: MappedText): Value {
  if (receiver.kind === 'text') return TEXT_METHODS.get(name)?.(receiver.text, given(), site) ?? UNKNOWN;
  if (receiver.kind === 'array' && name === 'join') {
    const [first] = given();
    const separator = first ? textOf(first, site) : standIn(',', site);
    return joined(receiver.items.flatMap((item) => [separator, textOf(item(), site)]).slice(1));
  }
  if (receiver.kind !== 'constant' || typeof receiver.value !== 'number' || name !== 'toFixed') return UNKNOWN;
  const [digits] = given().map(plainOf);
  const isValid = typeof digits === 'number' && digits >= 0 && digits <= MOST_DIGITS;
  return isValid ? joined([standIn(receiver.value.toFixed(digits), site)]) : UNKNOWN;
}
