import { describe, expect, it } from 'vitest';
import { validateShader } from '../ir/validate';
import { optimized, programOf } from '../testing/from-source';
import { printShader } from '../text/print';
import { lowerGlobalsToParameters } from './lower-globals-to-parameters';

const libraryOf = (fragment, exports = true) => programOf({ fragment }, { exports });

describe('lowerGlobalsToParameters', () => {
  it('passes each global down to the functions that use it, and to no others', () => {
    const [shader] = libraryOf(`
      uniform float gain; uniform sampler2D map; uniform float weights[2]; out vec4 color; float kept;
      float pure(float x) { return x; }
      float inner(int i) { kept++; return weights[i] + weights[1]; }
      void outer(int i) { color.x = inner(i) * pure(gain) * texture(map, vec2(0)).x; }`).shaders;
    const added = lowerGlobalsToParameters(shader, ({ mode }) => mode !== 'global');
    expect(validateShader(shader)).toEqual([]);
    expect([...added].map(([fn, variables]) => `${fn.name}: ${variables.map(({ name }) => name)}`)).toEqual([
      'pure: ',
      'inner: weights',
      'outer: gain,map,weights,color',
      'main: ',
    ]);
    const passing = shader.functions[2].params.map((param) => (param.op === 'param' ? 'value' : param.data.direction));
    expect(passing).toEqual(['value', 'value', 'in', 'value', 'inout']);
    expect(shader.globals.map(({ name }) => name)).toEqual(['kept']);
  });
});

describe("a library's functions", () => {
  it('outlive the optimiser, even where they are inlined', () => {
    const program = libraryOf('float a(float x) { return x + 1.0; } float b(float x) { return a(x); } void c() {}', [
      'a',
      'b',
    ]);
    const [shader] = optimized(program, { inline: 'all' });
    expect(shader.functions.map(({ name }) => name)).toEqual(['a', 'b', 'main']);
    expect(printShader(shader)).not.toContain('call');
  });

  it('run dynamic initializers only if they need them, even one that calls an export', () => {
    const [shader] = libraryOf(`
      uniform float seed; float count = 1.0;
      float next() { return count++; }
      float start = seed + next();
      float first() { return start; }
      float pure(float x) { return x; }`).shaders;
    const starts = shader.exports.map(({ function: { body } }) => body[0].data?.name === 'initialize');
    expect(starts).toEqual([true, true, false]);
    expect(shader.functions.at(-1).body.map(({ op }) => op)).toEqual(['return']);
  });
});
