import { SourceMap } from 'node:module';
import { link } from '@tepui/linker';
import { describe, expect, it } from 'vitest';
import { compile } from '../../../builtins/src/testing/compile';
import { succeeded } from '../testing/program';
import { emitWgsl } from '../wgsl/emit-wgsl';

const SHARED = `${'\n'.repeat(40)}float ripple(float x) {
  float wave = sin(x);
  return wave * wave + cos(wave) * x;
}`;
const MAIN = `#version 300 es
precision highp float;
#include "ripple.glsl"
uniform sampler2D map;
uniform bool flag;
out vec4 color;
void main() {
  float x = ripple(gl_FragCoord.x);
  color = vec4(0.25);
  if (flag) {
    discard;
  }
  if (x > 1.0) {
    color = texture(map, vec2(x));
  } else if (x > 0.5) {
    color.x = ${Array.from({ length: 12 }, (_, i) => `exp2(x * ${i + 2}.0)`).join(' + ')} + tan(x);
  }
}`;

function programOf(linking) {
  const include = () => ({ path: 'ripple.glsl', source: SHARED });
  const { shader } = succeeded(compile(MAIN, { stage: 'fragment', path: 'main.frag', include }));
  return succeeded(link([shader], linking)).program;
}

/** Where Node's own reader of maps says that some text of the code came from. */
function originOf({ code, sourceMap }, text) {
  const lines = code.split('\n');
  const line = lines.findIndex((each) => each.includes(text));
  const entry = new SourceMap(sourceMap).findEntry(line, lines[line].indexOf(text));
  expect(entry.generatedLine).toBe(line);
  return `${entry.originalSource}:${entry.originalLine + 1}`;
}

describe('the source map of WGSL', () => {
  const program = programOf({ separable: true });
  const mapped = emitWgsl(program, { sourceMap: true }).stages.fragment;

  it.each([
    ['var map:', 'main.frag:4'],
    ['flag:', 'main.frag:5'],
    ['fn main', 'main.frag:7'],
    ['discard', 'main.frag:11'],
    ['x > 1.0', 'main.frag:13'],
    ['textureSample', 'main.frag:14'],
    ['x > 0.5', 'main.frag:15'],
    ['tan(', 'main.frag:16'],
    ['fn ripple', 'ripple.glsl:41'],
    ['cos(', 'ripple.glsl:43'],
  ])('leads from %s to %s', (text, origin) => expect(originOf(mapped, text)).toBe(origin));

  it('changes no code, and is there only if it is asked for', () => {
    const { sourceMap, ...rest } = mapped;
    expect(emitWgsl(program).stages.fragment).toStrictEqual(rest);
  });

  it('comes with a library', () => {
    const { library } = emitWgsl(programOf({ exports: true }), { sourceMap: true });
    expect(originOf(library, 'sin(')).toBe('ripple.glsl:42');
  });
});
