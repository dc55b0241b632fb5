import { describe, expect, test } from 'vitest';
import { readContainer, writeContainer } from './container/container';
import { inspectBinary, loadProgram, saveProgram } from './index';
import { bundle } from './testing/bundle';
import { programOf, SAMPLES } from './testing/samples';

const reload = (program) => loadProgram(saveProgram(program)).program;
const vertex = (code, rest = {}) => programOf({ api: 'gl', shaders: { vertex: `#version 450\n${code}` }, ...rest });
const occurrences = (program, word) => new TextDecoder().decode(saveProgram(program)).split(word).length - 1;

describe('a loaded program', () => {
  test('knows where its parameters are', () => {
    const [{ functions, locator }] = reload(vertex('void f(out float x) {}\nvoid main() { f(gl_PointSize); }')).stages;
    expect(locator.locate(functions[0].parameters[0].pos)).toMatchObject({ line: 2, column: 18 });
  });
  test('keeps every bit of its constants', () => {
    const program = vertex(`uniform vec4 v = vec4(-0.0, 1.0 / 0.0, 1e-45, 255);
      uniform ivec2 i = ivec2(-2147483648, 2147483647);
      uniform double d = 0.1LF;
      void main() { gl_Position = v * i.x * float(d); }`);
    expect(reload(program).reflection.uniforms.map(({ initializer }) => initializer)).toEqual([
      [-0, Number.POSITIVE_INFINITY, 2 ** -149, 255],
      [-(2 ** 31), 2 ** 31 - 1],
      [0.1],
    ]);
  });
  test('can come from an ArrayBuffer, or from the middle of a Buffer', () => {
    const bytes = saveProgram(programOf(SAMPLES.vulkan));
    const inside = Buffer.concat([Buffer.alloc(3), bytes, Buffer.alloc(3)]).subarray(3, -3);
    expect([loadProgram(bytes.buffer).ok, loadProgram(inside).ok]).toEqual([true, true]);
  });
});

describe('a binary', () => {
  test('has the same bytes for the same source', () =>
    expect(saveProgram(programOf(SAMPLES.webgl))).toEqual(saveProgram(programOf(SAMPLES.webgl))));
  test('holds a name once, however many stages use it', () =>
    expect(occurrences(programOf(SAMPLES.webgl), 'weights')).toBe(1));
  test('holds no unreachable function and no unused global', () =>
    expect(occurrences(vertex('float unusedValue; void unusedFunction() {} void main() {}'), 'unused')).toBe(0));
  test('holds no storage for uniforms', () =>
    expect(saveProgram(vertex('uniform vec4 v[200]; void main() { gl_Position = v[9]; }')).length).toBeLessThan(200));
  test('can have sections that this release does not know', () => {
    const { sections } = readContainer(saveProgram(programOf(SAMPLES.vulkan)));
    const bytes = writeContainer(sections.set('future', new Uint8Array(3)));
    expect(loadProgram(bytes).ok).toBe(true);
    expect(inspectBinary(bytes).sections).toContainEqual({ name: 'future', size: 3 });
  });
});

describe('emitted code', () => {
  test('is read with none of the compiler', async () => {
    const { inputs } = await bundle("import { readEmitted } from './emitted'; console.log(readEmitted);", 'browser');
    expect(
      inputs.filter((path) => !/program-binary\/src\/(emitted|bytes|container)|base\/src|<stdin>/.test(path)),
    ).toEqual([]);
  });
});
