import { loadProgram, readEmitted, saveProgram } from '@tepui/program-binary';
import { describe, expect, test } from 'vitest';
import { goldenFiles } from '../../../program-binary/src/testing/golden';
import { seeded } from '../../../program-binary/src/testing/mutants';
import { reseal } from '../../../program-binary/src/testing/reseal';
import { programOf, SAMPLES } from '../../../program-binary/src/testing/samples';
import { compile, emitGlsl, emitSpirv, emitWgsl, link } from '../index';

const EMITTERS = [emitWgsl, emitSpirv, emitGlsl, (program) => emitGlsl(program, { minify: true, version: 100 })];

/** WebGPU has only vertex, fragment and compute stages. */
const BEYOND_WGSL = /-(desktop|tessellation|meshes|rays)\./;

const reload = (program) => loadProgram(saveProgram(program)).program;
const vertex = (code, rest = {}) => programOf({ api: 'gl', shaders: { vertex: `#version 450\n${code}` }, ...rest });
const verdict = (bytes, read) => read(bytes).diagnostics[0]?.code ?? 'ok';

describe('a loaded program', () => {
  test.each(Object.keys(SAMPLES))('reflects, emits and refuses as the %s sample does', (name) => {
    const program = programOf(SAMPLES[name]);
    const loaded = reload(program);
    expect(loaded.reflection).toStrictEqual(program.reflection);
    for (const emit of EMITTERS) expect(emit(loaded)).toEqual(emit(program));
  });
  test('places a diagnostic in the file that was included', () => {
    const include = () => ({ path: 'lib/größe.glsl', source: '\n  uniform double scale;' });
    const program = vertex('#include "x"\nvoid main() { gl_Position = vec4(scale); }', { include });
    const [{ location }] = emitGlsl(reload(program), { version: 300 }).diagnostics;
    expect(location).toMatchObject({ path: 'lib/größe.glsl', line: 2, column: 18, endColumn: 23 });
  });
  test('keeps the limits that it was compiled with', () => {
    const source =
      '#version 450\nlayout(binding = 500) uniform sampler2D s;\nvoid main() { gl_Position = texture(s, vec2(0)); }';
    const { shader } = compile(source, {
      stage: 'vertex',
      resourceLimits: { gl_MaxCombinedTextureImageUnits: Infinity },
    });
    const loaded = reload(link([shader], { separable: true }).program);
    expect(loaded.resourceLimits.gl_MaxCombinedTextureImageUnits).toBe(2 ** 31 - 1);
    for (const version of [undefined, 460]) expect(emitGlsl(loaded, { version }).diagnostics).toEqual([]);
  });
});

describe('emitted code', () => {
  test('rides along, under any name', () => {
    const program = programOf(SAMPLES.webgl);
    const emitted = { wgsl: emitWgsl(program), 'Vulkan 1.3 ✓': emitSpirv(program) };
    expect(readEmitted(saveProgram(program, { emitted })).emitted).toEqual(emitted);
  });
});

describe.each(goldenFiles())('$name', ({ name, bytes }) => {
  const { program } = loadProgram(bytes);
  const codeOf = (result) => {
    expect(result.diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
    return program.stages.map(({ stage }) => result.stages[stage].code);
  };

  test('emits SPIR-V', () => {
    for (const words of codeOf(emitSpirv(program))) expect(words[0]).toBe(0x07230203);
  });
  test('emits GLSL', () => {
    for (const code of codeOf(emitGlsl(program))) expect(code).toContain('void main()');
  });
  test('emits WGSL, or says where it cannot', () => {
    const result = emitWgsl(program);
    if (BEYOND_WGSL.test(name))
      expect(result.diagnostics[0]).toMatchObject({ code: expect.stringMatching(/^unsupported-/) });
    else for (const code of codeOf(result)) expect(code).toMatch(/@(vertex|fragment|compute)/);
  });
});

describe('under a right checksum', () => {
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
});
