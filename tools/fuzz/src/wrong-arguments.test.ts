import {
  compile,
  emitGlsl,
  emitSpirv,
  emitWgsl,
  inlineIncludes,
  link,
  minifySource,
  preprocess,
} from '@tepui/compiler';
import { compileArb } from '@tepui/compiler/arb';
import { describe, expect, test } from 'vitest';

const source = 'void main() { gl_Position = vec4(1); }';
const vertex = compile(source, { stage: 'vertex' });
const fragment = compile('void main() { gl_FragColor = vec4(1); }', { stage: 'fragment' });
const linked = link([vertex.shader, fragment.shader]);
const complaints = ({ ok, diagnostics }) => [ok, ...diagnostics.map(({ code, message }) => `${code}: ${message}`)];

describe.each([compile, preprocess])('%o', (read) => {
  test.each([
    [undefined, /^invalid-option: option 'stage' must be 'vertex', .* or 'compute', not undefined$/],
    [{}, /^invalid-option: option 'stage' .* not undefined$/],
    [{ stage: 'frag' }, /^invalid-option: option 'stage' .* not "frag"$/],
    [{ stage: 'vertex', api: 'webgl' }, /^invalid-option: option 'api' must be 'webgl1', .* not "webgl"$/],
  ])('refuses the options %j', (options, message) =>
    expect(complaints(read(source, options))).toEqual([false, expect.stringMatching(message)]),
  );
});

test.each([compile, preprocess, inlineIncludes, minifySource, compileArb])('%o asks for a string', (read) => {
  for (const wrong of [Buffer.from(source), undefined])
    expect(complaints(read(wrong, { stage: 'vertex' }))).toEqual([
      false,
      'invalid-input: expected the source as a string',
    ]);
});

test('a resolver that gives bytes or a promise is named at its #include', () => {
  for (const wrong of [Buffer.from(source), Promise.resolve(source)])
    expect(compile('\n#include "a"', { stage: 'vertex', include: () => wrong }).diagnostics).toMatchObject([
      { code: 'invalid-input', location: { line: 2 } },
    ]);
});

test('link asks for shaders', () => {
  for (const wrong of [undefined, vertex.shader, [vertex, fragment], [vertex.shader, undefined]])
    expect(complaints(link(wrong))).toEqual([
      false,
      "invalid-input: expected an array with the 'shader' of each compile()",
    ]);
});

test.each([emitWgsl, emitSpirv, emitGlsl])('%o asks for a program', (emit) => {
  expect(emit(linked.program).ok).toBe(true);
  for (const wrong of [undefined, linked, vertex.shader])
    expect(complaints(emit(wrong))).toEqual([false, "invalid-input: expected the 'program' of link()"]);
});
