import { builtinLibrary } from '@tepui/builtins';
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
import { check } from '@tepui/glsl-ir';
import { parse } from '@tepui/glsl-parser';
import { programToNir } from '@tepui/nir';
import { loadProgram, saveProgram } from '@tepui/program-binary';
import { describe, expect, test } from 'vitest';

const source = 'void main() { gl_Position = vec4(1); }';
const vertex = compile(source, { stage: 'vertex' });
const fragment = compile('void main() { gl_FragColor = vec4(1); }', { stage: 'fragment' });
const linked = link([vertex.shader, fragment.shader]);
const complaints = ({ ok, diagnostics }) => [ok, ...diagnostics.map(({ code, message }) => `${code}: ${message}`)];

describe.each([compile, preprocess])('%o', (read) => {
  test.each([
    [undefined, /^invalid-option: option 'stage' must be 'vertex', .* or 'callable', not undefined$/],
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

const calls = {
  compile: (options) => compile(source, options && { stage: 'vertex', ...options }),
  preprocess: (options) => preprocess(source, options && { stage: 'vertex', ...options }),
  inlineIncludes: (options) => inlineIncludes(source, options),
  minifySource: (options) => minifySource(source, options),
  compileArb: (options) => compileArb('!!ARBvp1.0\nEND', options),
  check: (options) => check(parse(source, { stage: 'vertex' }), options && { builtins: builtinLibrary, ...options }),
  link: (options) => link([vertex.shader, fragment.shader], options),
  emitWgsl: (options) => emitWgsl(linked.program, options),
  emitSpirv: (options) => emitSpirv(linked.program, options),
  emitGlsl: (options) => emitGlsl(linked.program, options),
  loadProgram: (options) => loadProgram(saveProgram(linked.program), options),
};

test.each(Object.keys(calls))('%s refuses null for its options, and passes over one that is undefined', (name) => {
  expect(complaints(calls[name](null))).toEqual([false, 'invalid-option: the options must be an object, not null']);
  expect(complaints(calls[name]({ unheardOf: undefined }))).toEqual([true]);
});

test.each([
  ['compile', { define: {} }, 'define', 'defines'],
  ['compile', { limits: { treeDept: 5 } }, 'limits.treeDept', 'treeDepth'],
  ['compile', { resourceLimits: { gl_MaxDrawBuffer: 2 } }, 'resourceLimits.gl_MaxDrawBuffer', 'gl_MaxDrawBuffers'],
  ['preprocess', { includes() {} }, 'includes', 'include'],
  ['inlineIncludes', { kep() {} }, 'kep', 'keep'],
  ['link', { seperable: true }, 'seperable', 'separable'],
  ['link', { transformFeedback: { varyings: [], mod: 'separate' } }, 'transformFeedback.mod', 'mode'],
  ['emitWgsl', { optimise: false }, 'optimise', 'optimize'],
  ['emitSpirv', { debugnames: false }, 'debugnames', 'debugNames'],
  ['emitGlsl', { minfy: true }, 'minfy', 'minify'],
  ['loadProgram', { limit: {} }, 'limit', 'limits'],
])('%s names the option nearest to %j', (name, options, written, meant) => {
  expect(calls[name](options).diagnostics).toMatchObject([
    {
      code: 'invalid-option',
      message: `there is no option '${written}'`,
      notes: [{ message: `did you mean '${meant}'?` }],
    },
  ]);
});

test.each([
  ['compile', { defines: new Map() }, "option 'defines' must be an object, not a Map"],
  ['compile', { defines: { A: {} } }, "option 'defines.A' must be a string, a number or a boolean, not an object"],
  ['compile', { extensions: 'GL_EXT_frag_depth' }, `option 'extensions' must be an array, not "GL_EXT_frag_depth"`],
  ['link', { transformFeedback: {} }, "option 'transformFeedback.varyings' must be an array, not undefined"],
  ['emitWgsl', { optimize: 'false' }, `option 'optimize' must be true or false, not "false"`],
])('%s refuses a value of the wrong kind in %o', (name, options, message) => {
  expect(complaints(calls[name](options))).toEqual([false, `invalid-option: ${message}`]);
});

test('one object serves compile and link, and another all the emitters', () => {
  const record = { source, stage: 'vertex', api: 'webgl1' };
  expect(link([compile(source, record).shader, fragment.shader], record).diagnostics).not.toContainEqual(
    expect.objectContaining({ code: 'invalid-option' }),
  );
  for (const emit of [emitWgsl, emitSpirv, emitGlsl])
    expect(emit(linked.program, { minify: true, debugNames: false, orientation: 'canvas' }).ok).toBe(true);
});

test('what was copied as plain data is refused, with the way to cross threads', () => {
  const advice = { code: 'invalid-input', notes: [{ message: expect.stringContaining('saveProgram') }] };
  const program = structuredClone(linked.program);
  const results = [link([structuredClone(vertex.shader)]), emitWgsl(program), emitSpirv(program), emitGlsl(program)];
  for (const { diagnostics } of results) expect(diagnostics).toMatchObject([advice]);
  expect(() => saveProgram(program)).toThrow('copied as plain data');
});

test('a binary must be bytes, and is made from a program', () => {
  expect(complaints(loadProgram('program.tepui'))[1]).toMatch(/^invalid-input: expected the binary/);
  expect(() => saveProgram(linked)).toThrow("expected the 'program' of link()");
});

test.each([emitWgsl, emitSpirv, emitGlsl])('%o validates NIR that it is handed', (emit) => {
  const nir = programToNir(linked.program);
  expect(emit(nir).ok).toBe(true);
  const store = nir.shaders[0].functions[0].body.find(({ op }) => op === 'store');
  store.args.reverse();
  expect(emit(nir).diagnostics).toMatchObject([{ code: 'invalid-nir' }]);
});
