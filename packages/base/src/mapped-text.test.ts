import { expect, test } from 'vitest';
import type { Diagnostic } from './diagnostic';
import { borrowText, concatText, type MappedText, mappedFile, replaceText, sliceText } from './mapped-text';
import { relocateDiagnostic } from './relocate';
import { SourceMap } from './source-map';

/** An error at the last `word`, as the compiler would report it, carried back. */
function errorAt(whole: MappedText, word: string): Diagnostic {
  const sources = new SourceMap();
  const start = sources.add('made', whole.text).text.lastIndexOf(word);
  const location = sources.locate(start, start + word.length);
  return relocateDiagnostic({ severity: 'error', code: 'c', message: 'm', location, notes: [] }, () => whole);
}

function placeOf(whole: MappedText, word: string): string | undefined {
  const at = errorAt(whole, word).location;
  return at && `${at.path} ${at.line}:${at.column}-${at.endLine}:${at.endColumn}`;
}

test('a slice keeps its place in the file, and what is put around it has none', () => {
  const whole = concatText(['head\n', sliceText(mappedFile('a.js', 'x\nlet s = `one\n two`;'), 11, 19), '\ntail']);
  expect(whole.text).toBe('head\none\n two\ntail');
  expect(['head', 'one', 'two', 'tail'].map((word) => placeOf(whole, word))).toEqual([
    undefined,
    'a.js 2:10-2:13',
    'a.js 3:2-3:5',
    undefined,
  ]);
  expect(errorAt(whole, 'one').location?.lineText).toBe('let s = `one');
});

test('a replacement stands for what it replaced, through any number of steps', () => {
  const unescaped = replaceText(mappedFile('a', 'a\\nCOUNT + b'), /\\n/g, () => '\n');
  const whole = replaceText(unescaped, /COUNT/g, () => '12');
  expect(whole.text).toBe('a\n12 + b');
  expect(['2', 'b', '12 + b'].map((word) => placeOf(whole, word))).toEqual(['a 1:4-1:9', 'a 1:12-1:13', 'a 1:4-1:13']);
});

test('lines and columns are counted as the compiler counts them', () => {
  const whole = replaceText(mappedFile('a', '\ufeffone x\r\ntwo\rthree'), /x/g, () => '\n\n');
  expect(['one', 'two', 'three'].map((word) => placeOf(whole, word))).toEqual(['a 1:1-1:4', 'a 2:1-2:4', 'a 3:1-3:6']);
});

test("a fault in a library's text is shown at the outermost line that asks for it, with a note", () => {
  const include = (text: MappedText, library: MappedText): MappedText =>
    replaceText(text, /#use/g, ({ index }) => borrowText(library, sliceText(text, index, index + 4)));
  const whole = include(mappedFile('a', '\n #use'), include(mappedFile('b', '#use'), mappedFile('c', '\n\nbad')));
  const stored = JSON.parse(JSON.stringify(whole));
  expect(placeOf(stored, 'bad')).toBe('a 2:2-2:6');
  expect(errorAt(stored, 'bad').notes).toMatchObject([{ location: { path: 'c', line: 3, column: 1 } }]);
});
