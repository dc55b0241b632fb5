import { describe, expect, it } from 'vitest';
import { optimized, programOf } from '../testing/from-source';
import { parseShader } from '.';
import { printShader } from './print';

const fragment = `#version 310 es
precision mediump float;
struct Light { highp vec3 color; bool on[2]; };
layout(std140, row_major) uniform Scene { mat2x3 m; Light lights[2]; } scene;
uniform sampler2D map; flat in uint kind; layout(location = 0) out vec4 color;
void tint(inout vec4 c, int i) { if (scene.lights[i].on[1]) c.rgb *= scene.lights[i].color; }
void main() {
  color = textureProj(map, vec3(-0.0, 1e-7, 2), 1.0);
  for (int i = 0; i < int(kind); i++) { if (color.a < 0.5) break; tint(color, i); }
  switch (kind) { case 1u: case 2u: discard; default: color.xyz += scene.m[1] * float[](1.5, 2.5)[kind]; }
}`;

it.each([
  ['as translated', () => programOf({ fragment }).shaders[0]],
  ['optimised', () => optimized(programOf({ fragment }))[0]],
])('reads back what it prints, %s', (_, make) => {
  const text = printShader(make());
  expect(printShader(parseShader(text).shader)).toBe(text);
});

it('reads a declaration that follows a bool initialiser', () => {
  const text = 'shader fragment gl 450 global $a: bool = true\nglobal $b: int\nfunction @main(): void { return() }';
  expect(parseShader(text).shader.globals.map(({ name }) => name)).toEqual(['a', 'b']);
});

describe('refuses', () => {
  const problem = (code) =>
    parseShader(`shader fragment gl 450 uniform $u: float\nfunction @main(): void { ${code} }`).diagnostics[0];
  it('bad syntax at its position', () =>
    expect(problem('return(')).toMatchObject({ code: 'syntax-error', location: { line: 2, column: 34 } }));
  it('deep nesting', () => expect(problem('if(true) { '.repeat(5000)).code).toBe('limit-nesting-depth'));
  it.each([
    ['%x: float = neg(%y) return()', "'%y' is not defined"],
    ['%x: float = frobnicate() return()', 'is not an instruction'],
    ['%x: float = add(1.0) return()', 'is badly typed'],
    ['%x: float = add(1.0, 1) return()', 'is badly typed'],
    ['%x: float = sin(1) return()', 'is badly typed'],
    ['store($u, 1.0) return()', 'is badly typed'],
    ['%x: float = load($u)', 'does not end in a jump'],
    ['break()', 'has nowhere to go'],
    ['(%x: float) = if(true) { yield(1) } else { yield(1.0) } return()', 'does not match its phis'],
    ['if(true) { %x: float = load($u) yield() } else { yield() } %y: float = neg(%x) return()', 'is not in scope'],
  ])('%s', (code, message) =>
    expect(problem(code)).toMatchObject({ code: 'invalid-nir', message: expect.stringContaining(message) }),
  );
});
