import { describe, expect, it } from 'vitest';
import { gatherInfo } from './info/gather-info';
import { countInstructions, mainOf } from './ir/query';
import { validateShader } from './ir/validate';
import { packVaryings } from './passes/pack-varyings';
import { optimized, programOf } from './testing/from-source';
import { interpret } from './testing/interpret';
import { printShader } from './text/print';

const varyings = (shader, mode) =>
  shader.globals.filter((variable) => variable.mode === mode && !variable.builtin).map((variable) => variable.name);

describe('across stages', () => {
  const sources = {
    vertex:
      'in float p; out float used, unused, fixed_; void main() { used = p; unused = sin(p); fixed_ = 2.0; gl_Position = vec4(p); }',
    fragment: 'in float used, unused, fixed_; out float o; void main() { o = fixed_ > 1.0 ? used : unused; }',
  };

  it('propagates a constant, then drops what it left unread and the code that fed that', () => {
    const [vertex, fragment] = optimized(programOf(sources));
    expect([varyings(vertex, 'out'), varyings(fragment, 'in')]).toEqual([['used'], ['used']]);
    expect(printShader(vertex)).not.toContain('sin');
  });

  it('keeps the interface of a separable program', () => {
    expect(varyings(optimized(programOf(sources, { separable: true }))[0], 'out')).toEqual([
      'used',
      'unused',
      'fixed_',
    ]);
  });

  it('keeps what transform feedback captures', () => {
    expect(varyings(optimized(programOf(sources, { transformFeedback: { varyings: ['unused'] } }))[0], 'out')).toEqual([
      'used',
      'unused',
    ]);
  });

  it('does not propagate a constant that an early return can skip', () => {
    const vertex = 'in float p; out float x; void main() { gl_Position = vec4(p); if (p > 0.0) return; x = 2.0; }';
    expect(
      varyings(optimized(programOf({ vertex, fragment: 'in float x; out float o; void main() { o = x; }' }))[1], 'in'),
    ).toEqual(['x']);
  });

  it('packs varyings by interpolation, only past the limit, and delivers the same values', () => {
    const program = programOf({
      vertex:
        'in float p; out vec3 a[2]; out vec2 b; flat out int c; void main() { a[0] = vec3(p); a[1] = vec3(2, 3, 4); b = vec2(5, 6); c = 7; }',
      fragment:
        'in vec3 a[2]; in vec2 b; flat in int c; out vec4 o; void main() { o = vec4(a[0].z + a[1].x, a[1].z, b.y, c); }',
    });
    expect([packVaryings(program, 4), packVaryings(program, 3)]).toEqual([false, true]);
    const [vertex, fragment] = program.shaders;
    expect([...validateShader(vertex), ...validateShader(fragment)]).toEqual([]);
    expect(varyings(fragment, 'in')).toHaveLength(3);
    expect(interpret(fragment, interpret(vertex, { p: [1] }).outputs).outputs.o).toEqual([3, 4, 6, 7]);
  });

  it('packs flat varyings of all kinds into one vector', () => {
    const declare = (mode) => `flat ${mode} float f; flat ${mode} uint u; flat ${mode} ivec2 i;`;
    const program = programOf({
      vertex: `in float p; ${declare('out')} void main() { f = p; u = 4000000000u; i = ivec2(-3, 5); }`,
      fragment: `${declare('in')} out vec4 o; void main() { o = vec4(f, u - 3999999998u, i); }`,
    });
    expect(packVaryings(program, 1)).toBe(true);
    const [vertex, fragment] = program.shaders;
    expect([...validateShader(vertex), ...validateShader(fragment)]).toEqual([]);
    expect(varyings(fragment, 'in')).toEqual(['packed0']);
    expect(interpret(fragment, interpret(vertex, { p: [-0.75] }).outputs).outputs.o).toEqual([-0.75, 2, -3, 5]);
  });
});

describe('exactness', () => {
  const addsZero = (declarations) => {
    const vertex = `in vec4 p; ${declarations} vec4 f(vec4 x) { return x + 0.0; } void main() { vec4 t = f(p); gl_Position = t; }`;
    return printShader(optimized(programOf({ vertex }))[0]).includes('add');
  };
  it('is not asked of ordinary code', () => expect(addsZero('')).toBe(false));
  it('reaches back from an invariant output through variables and calls', () =>
    expect(addsZero('invariant gl_Position;')).toBe(true));
  it('reaches back from a precise output', () => expect(addsZero('precise gl_Position;')).toBe(true));
});

describe('growth', () => {
  const chain = (count, body) => {
    const functions = Array.from({ length: count }, (_, i) => `float f${i + 1}(float x) { return ${body(`f${i}`)}; }`);
    return optimized(
      programOf({
        fragment: `in float p; out float o; float f0(float x) { return sin(x); } ${functions.join('\n')} void main() { o = f${count}(p); }`,
      }),
    )[0];
  };
  const size = (shader) => shader.functions.reduce((sum, fn) => sum + countInstructions(fn.body), 0);
  it('stays small when each function calls the next twice', () =>
    expect(size(chain(40, (f) => `${f}(${f}(x))`))).toBeLessThan(1000));
  it('stays within the stack on a long line of calls', () =>
    expect(size(chain(5000, (f) => `${f}(x) + 1.0`))).toBeLessThan(6000));
});

it('writes an output once', () => {
  const [shader] = optimized(
    programOf({ fragment: 'in vec4 p; out vec4 o; void main() { o = p; o.rgb *= o.a; if (p.x > 0.0) o.a = 1.0; }' }),
  );
  expect(mainOf(shader).body.filter(({ op }) => op === 'store')).toHaveLength(1);
  expect(gatherInfo(shader).outputsWritten).toEqual(['location0']);
});
