import { expect, test } from 'vitest';
import { expanded, messagesOf } from '../testing/shaders';

const clean = '#version 300 es\n// note\n#if 0\nx\n#endif\n#define A 1 \\\n+ 2\nint a = A;\nint 1;\n';

test.each([
  ['a byte order mark', `\ufeff${clean}`],
  ['CRLF', clean.replaceAll('\n', '\r\n')],
  ['CR', clean.replaceAll('\n', '\r')],
  ['tabs', clean.replaceAll(' ', '\t')],
  ['form feeds', clean.replaceAll(' ', '\f')],
  ['no final newline', clean.trimEnd()],
  ['any text in a comment', clean.replace('note', 'café 影 😀 \ufffd \0 "')],
])('a file with %s reads as a clean one', (_, source) => {
  expect(expanded(source, { api: 'webgl2' })).toBe('int a=1+2;int 1;');
  expect(messagesOf(source, { api: 'webgl2' })).toEqual(["9:5 expected a name, but found '1'"]);
});

test('a line continuation can split a token and extend a comment', () => {
  expect(expanded('flo\\\nat a; // b \\\r\n c;')).toBe('float a;');
});

test.each([
  ['int\u00a0a;', /^1:4 a no-break space \(U\+00A0\).*type a plain space/],
  ['#include “a.glsl”', /^1:10 a curly quote.*straight quotes/],
  ['int a = 1 − 2;', /^1:11 a typographic dash/],
  ['int a\u200b;', /^1:6 an invisible character/],
  ['int é;', /^1:5 'é' \(U\+00E9\) is only allowed in comments/],
  ['#define A 1 \\ \nint a = A;', /^2:9 a backslash.*no space after it/],
  ['\n#version 300 es', /^2:1 .*very first line.*template literal/],
  [new TextDecoder().decode(Buffer.from('\ufeffint a;', 'utf16le')), /^1:1 .*UTF-16.*save it as UTF-8/],
])('%j gets one message with its cause', (source, pattern) => {
  expect(messagesOf(source)).toEqual([expect.stringMatching(pattern)]);
});
