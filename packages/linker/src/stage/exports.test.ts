import { describe, expect, it } from 'vitest';
import { compile } from '../../../builtins/src/testing/compile';
import { link } from '../link';

const SOURCE = `
uniform float gain, unused;
float callback(float x);
float square(float x) { return x * x; }
float wave(float x) { return gain * square(x); }
float wave(vec2 p) { return wave(p.x) + wave(p.y); }
float wave(float weights[2]) { return weights[1]; }
float hook(float x) { return callback(x); }`;

const shaderOf = (source, options = {}) => compile(source, { library: true, ...options }).shader;
const stageOf = (exports, source = SOURCE) => link([shaderOf(source)], { exports }).program.stages[0];
const faults = (exports, shaders = [shaderOf(SOURCE)]) =>
  link(shaders, { exports }).diagnostics.map(({ code, message, notes }) => [
    code,
    message,
    ...notes.map((n) => n.message),
  ]);

describe('a library', () => {
  it('keeps only what its exports reach', () => {
    const { functions, globals } = stageOf(['wave(float)']);
    expect(functions.map(({ name }) => name)).toEqual(['square', 'wave', 'main']);
    expect(globals.filter(({ active }) => active).map(({ variable }) => variable.name)).toEqual(['gain']);
  });

  it('names an overload the same whatever else is exported', () => {
    const names = (exports) =>
      stageOf(exports).exports.map(({ signature, uniqueName }) => `${signature} ${uniqueName}`);
    expect(names(['wave', 'square', 'wave( vec2 )'])).toEqual([
      'wave(float) wave_float',
      'wave(vec2) wave_vec2',
      'wave(float[2]) wave_float_2',
      'square(float) square',
    ]);
    expect(names(['wave(vec2)'])).toEqual(['wave(vec2) wave_vec2']);
  });

  it("exports all but 'main' for true", () => {
    const { exports, functions } = stageOf(true, 'void a() {} void main() { discard; } void b() {}');
    expect(exports.map(({ signature }) => signature)).toEqual(['a()', 'b()']);
    expect(functions.at(-1).body).toEqual([]);
  });

  it('says what can be exported', () => {
    expect(faults(['sqare'])).toEqual([
      ['missing-export', "there is no function 'sqare' to export", "did you mean 'square'?"],
    ]);
    expect(faults(['square(int)'])[0][2]).toBe("it is defined as 'square(float)'");
    expect(faults(true, [shaderOf('const float a = 1.0;')])[0][0]).toBe('missing-export');
    for (const wrong of [[], false, 'wave', [1]]) expect(faults(wrong)[0][0]).toBe('invalid-option');
  });

  it('needs the bodies only of what it reaches, and takes them from any of its shaders', () => {
    expect(faults(['hook'])[0][0]).toBe('undefined-function');
    const body = 'float callback(float x) { return -x; }';
    expect(faults(['hook'], [shaderOf(SOURCE), shaderOf(body)])).toEqual([]);
    expect(faults(['hook'], [shaderOf(SOURCE), shaderOf(body, { stage: 'vertex' })])[0][0]).toBe('mixed-stages');
  });

  it('is highp where it does not say, under WebGL too', () => {
    const source = '#version 300 es\nvoid f(float a, int b, sampler3D c, mediump float d) {}';
    const [{ parameters }] = shaderOf(source, { api: 'webgl2' }).functions;
    expect(parameters.map(({ precision }) => precision)).toEqual(['highp', 'highp', 'highp', 'mediump']);
  });
});
