import { createReporter } from '@tepui/base';
import { describe, expect, test } from 'vitest';
import { FORMAT_VERSION, writeContainer } from './container/container';
import { inspectBinary, loadProgram, readEmitted, saveProgram } from './index';
import { HEADER_SIZE, seeded } from './testing/mutants';
import { reseal } from './testing/reseal';
import { programOf, SAMPLES } from './testing/samples';

const good = saveProgram(programOf(SAMPLES.webgl));

const verdict = (bytes, read = loadProgram) => read(bytes).diagnostics[0]?.code ?? 'ok';
const verdicts = (length, make) => [...new Set(Array.from({ length }, (_, i) => verdict(make(i))))];
const withProgram = (...section) => writeContainer(new Map([['program', new Uint8Array(section)]]));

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
  test('every truncation is invalid, but for the one that leaves out a whole optional section', () => {
    const cuts = Array.from({ length: good.length - HEADER_SIZE }, (_, i) => reseal(good.slice(0, HEADER_SIZE + i)));
    const others = cuts.filter((bytes) => verdict(bytes) !== 'invalid-binary');
    expect(others.map((bytes) => [verdict(bytes), inspectBinary(bytes).sections.length])).toEqual([['ok', 1]]);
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
    const loaded = loadProgram(saveProgram(program));
    return (loaded.ok ? createReporter().guard(loaded.program.verify) : loaded).diagnostics[0]?.message;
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
    ).toContain("'patch' needs GLSL 4.00"));
  test('only a resource has a binding', () =>
    expect(refusal(({ global }) => Object.assign(global('uv'), { binding: 1 }))).toContain(
      'is not where its layout puts it',
    ));
  test('an extension must exist', () => {
    const program = programOf(SAMPLES.webgl);
    program.stages[0].language = { ...program.stages[0].language, extensions: new Map([['GL_EXT_none', 'enable']]) };
    expect(loadProgram(saveProgram(program)).diagnostics[0]?.message).toContain("no extension 'GL_EXT_none'");
  });
  test('only an output that is fetched is noncoherent', () =>
    expect(
      refusal(({ global }) => {
        const { variable } = global('uv');
        variable.qualifiers = { ...variable.qualifiers, noncoherent: true };
      }),
    ).toContain("'noncoherent' cannot be used on an input variable"));
  test('a varying needs its output under Vulkan too', () => {
    const program = programOf({
      api: 'vulkan',
      shaders: {
        vertex: '#version 450\nlayout(location = 0) out vec4 v; void main() { gl_Position = v = vec4(1); }',
        fragment:
          '#version 450\nlayout(location = 0) in vec4 v; layout(location = 0) out vec4 c; void main() { c = v; }',
      },
    });
    program.stages[1].globals.find(({ variable }) => variable.mode === 'in' && !variable.builtin).location = 9;
    expect(loadProgram(saveProgram(program)).diagnostics[0]?.message).toContain('no output feeds');
  });
  test('a varying needs its output', () =>
    expect(refusal(({ global }) => Object.assign(global('uv'), { location: 5 }))).toContain("no output feeds 'uv'"));
});
