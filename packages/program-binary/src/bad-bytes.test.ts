import { emitGlsl, emitSpirv, emitWgsl } from '@tepui/compiler';
import { arrayOf } from '@tepui/glsl-ir';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { FORMAT_VERSION, writeContainer } from './container/container';
import { inspectBinary, loadProgram, readEmitted, saveProgram } from './index';
import { goldenFiles } from './testing/golden';
import { reseal } from './testing/reseal';
import { programOf, SAMPLES } from './testing/samples';

const HEADER_SIZE = 20;
const binaries = goldenFiles().map(({ bytes }) => bytes);
const good = saveProgram(programOf(SAMPLES.webgl));

const verdict = (bytes, read = loadProgram) => read(bytes).diagnostics[0]?.code ?? 'ok';
const verdicts = (length, make) => [...new Set(Array.from({ length }, (_, i) => verdict(make(i))))];
const withProgram = (...section) => writeContainer(new Map([['program', new Uint8Array(section)]]));

/** A golden file with one to three of the bytes after its header changed. */
const mutants = fc
  .tuple(
    fc.constantFrom(...binaries),
    fc.array(fc.tuple(fc.nat(), fc.oneof(fc.constantFrom(1, 2, 4, 8), fc.integer({ min: 1, max: 255 }))), {
      minLength: 1,
      maxLength: 3,
    }),
  )
  .map(([original, flips]) => {
    const bytes = original.slice();
    for (const [place, bits] of flips) {
      const at = HEADER_SIZE + (place % (bytes.length - HEADER_SIZE));
      bytes[at] = original[at] ^ bits;
    }
    return bytes;
  });
const seeded = (numRuns) => fc.sample(mutants, { seed: 7, numRuns, unbiased: true });

describe('the header tells apart', () => {
  test('another kind of file', () => expect(verdict(new TextEncoder().encode('#version 450'))).toBe('not-a-binary'));
  test('every truncation', () =>
    expect(verdicts(good.length, (length) => good.subarray(0, length))).toEqual(['truncated-binary']));
  test('every flipped byte', () =>
    expect(verdicts(good.length, (i) => good.with(i, ~good[i]))).toEqual(['not-a-binary', 'damaged-binary']));
  test('seeded mutations', () =>
    expect(new Set(seeded(1000).map((bytes) => verdict(bytes)))).toEqual(new Set(['damaged-binary'])));
  test('bytes after the end', () => expect(verdict(new Uint8Array([...good, 10]))).toBe('damaged-binary'));
  test.each([loadProgram, readEmitted, inspectBinary])('a newer format, for %o', (read) =>
    expect(verdict(reseal(good.with(16, FORMAT_VERSION + 1)), read)).toBe('newer-binary'),
  );
});

describe('under a right checksum', () => {
  test('every truncation is invalid', () =>
    expect(verdicts(good.length - HEADER_SIZE, (i) => reseal(good.slice(0, HEADER_SIZE + i)))).toEqual([
      'invalid-binary',
    ]));

  test('a seeded mutation is invalid, or is a program that the back ends can take', () => {
    const seen = new Set();
    for (const bytes of seeded(1200).map(reseal)) {
      const { ok, program, diagnostics } = loadProgram(bytes);
      seen.add(diagnostics[0]?.code ?? 'ok').add(verdict(bytes, readEmitted));
      if (!ok) continue;
      const emitted = [emitWgsl, emitSpirv, emitGlsl].flatMap((emit) => emit(program).diagnostics);
      expect(emitted.filter(({ code }) => code === 'internal-error')).toEqual([]);
    }
    expect(seen).toEqual(new Set(['ok', 'invalid-binary']));
  });

  test('a huge count allocates nothing', () =>
    expect(loadProgram(withProgram(0, 0xff, 0xff, 0xff, 0xff, 0x0f)).diagnostics[0].message).toContain(
      'a list of 4294967295 items is longer than its section',
    ));

  /** Saves a program that no link would give, and says why it is refused. */
  const refusal = (spoil) => {
    const program = programOf(SAMPLES.legacy);
    const [vertex, fragment] = program.stages;
    spoil({
      vertex,
      fragment,
      main: fragment.functions.at(-1),
      global: (name) => fragment.globals.find(({ variable }) => variable.name === name),
    });
    return loadProgram(saveProgram(program)).diagnostics[0]?.message;
  };
  const prepend = (main, statement) => Object.assign(main, { body: [{ pos: -1, ...statement }, ...main.body] });

  test('a name cannot smuggle code', () =>
    expect(refusal(({ global }) => Object.assign(global('sky').variable, { name: 'a; void b' }))).toContain(
      'not an identifier',
    ));
  test('a function cannot call itself', () =>
    expect(
      refusal(({ main }) =>
        prepend(main, { kind: 'evaluate', expression: { kind: 'call', precision: 'none', callee: main, args: [] } }),
      ),
    ).toContain('cannot be called here'));
  test('a break needs a loop', () =>
    expect(refusal(({ main }) => prepend(main, { kind: 'break' }))).toContain('nothing to leave'));
  test('types must agree', () =>
    expect(
      refusal(({ global }) => Object.assign(global('sky').variable, { type: global('image').variable.type })),
    ).toContain("a 'sampler2D' stands for a 'samplerCube'"));
  test('only a fragment output has a blend index', () =>
    expect(refusal(({ global }) => Object.assign(global('uv'), { index: 1 }))).toContain('has no place'));
  test('a matrix has no component', () => {
    const program = programOf(SAMPLES.webgl);
    const spin = program.stages[0].globals.find(({ variable }) => variable.name === 'spin');
    Object.assign(spin, { component: 1, numPackedComponents: 4 });
    expect(loadProgram(saveProgram(program)).diagnostics[0]?.message).toContain("'spin' has no place");
  });
  test('only tessellation has patches', () =>
    expect(
      refusal(({ global }) => {
        const { variable } = global('uv');
        variable.qualifiers = { ...variable.qualifiers, patch: true };
      }),
    ).toContain('cannot have its qualifiers'));
  test('a built-in keeps its shape', () =>
    expect(
      refusal(({ global }) => {
        const { variable } = global('gl_FrontFacing');
        variable.type = arrayOf(variable.type, 1);
      }),
    ).toContain("'gl_FrontFacing' cannot be"));
  test('gl_FragColor is the only colour output', () =>
    expect(refusal(({ global }) => Object.assign(global('uv').variable, { mode: 'out', written: true }))).toContain(
      'two kinds',
    ));
  test('GLSL is not written from a program that its version forbids', () => {
    const program = programOf(SAMPLES.legacy);
    for (const stage of program.stages) stage.language = { ...stage.language, extensions: new Map() };
    expect(verdict(saveProgram(program), (bytes) => emitGlsl(loadProgram(bytes).program))).toBe('invalid-binary');
  });
  test('a varying needs its output', () =>
    expect(refusal(({ global }) => Object.assign(global('uv'), { location: 5 }))).toContain("no output feeds 'uv'"));
});
