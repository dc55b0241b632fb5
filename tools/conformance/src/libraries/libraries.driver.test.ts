import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { SourceMap } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { compile, emitWgsl, link } from '@tepui/compiler';
import { afterAll, describe, expect, it } from 'vitest';
import { validateWithNaga } from '../naga/naga';
import { closeDrivers, unwrap } from '../routes';
import { compareValues, isComparable } from './compare-values';
import { dawnErrors } from './dawn-errors';
import { findFunctions } from './find-functions';

const SOURCE = `
struct Hit { vec3 at; float depths[2]; };
uniform vec2 scale;
uniform sampler2D palette;
const float TABLE[3] = float[](0.5, 0.25, 1.0 / 0.0);
float seed = 0.25;
float next() { seed = fract(seed * 1.75 + 0.125); return seed; }
vec2 twice(int i) { return vec2(next(), next()) * TABLE[i % 2]; }
Hit cast_ray(vec3 from, out mat2 turn, inout float t) {
  turn = mat2(from.xy * scale, t, 1.0);
  t += from.z;
  return Hit(from * t, float[](t, gl_FragCoord.x));
}
vec4 shade(sampler2D map, vec2 uv) { return texture(map, uv) + texture(palette, uv.yx); }
float edge(float x) { if (x < 0.0) discard; return fwidth(x); }`;

const folder = mkdtempSync(join(tmpdir(), 'tepui-library-'));
writeFileSync(join(folder, 'all.glsl'), SOURCE);
const { exported } = findFunctions([folder]);

afterAll(async () => {
  rmSync(folder, { recursive: true });
  await closeDrivers();
});

function emitLibrary(source, options) {
  const { shader } = unwrap(compile(source, { library: true, path: 'a.glsl', prelude: '#version 300 es' }));
  return unwrap(emitWgsl(unwrap(link([shader], { exports: true })).program, options)).library;
}

describe('a library in WGSL', () => {
  it("gives WebGL's values", async () => {
    expect(exported.filter(isComparable)).toHaveLength(5);
    for (const each of exported) expect(await compareValues(each), each.id).toBeUndefined();
  });

  it('is found out if it gives others', async () => {
    const [next] = exported;
    const library = { ...next.library, code: next.library.code.replace('0.125', '0.13') };
    expect(await compareValues({ ...next, library })).toContain('in WebGL');
  });

  it('can be joined to another, and be called in non-uniform control flow', async () => {
    const [a, b] = ['a_', 'b_'].map((prefix) => emitLibrary(SOURCE, { prefix }).code);
    const code = `${a}${b}
      @fragment fn main(@builtin(position) p: vec4f) -> @location(0) vec4f {
        if p.x > 1.0 { return vec4f(a_edge(p.y), b_edge(p.x), a_twice(1) + b_twice(0)); }
        return p;
      }`;
    expect(await dawnErrors(code)).toEqual([]);
    expect(validateWithNaga([code])).toEqual([null]);
  });
});

it("leads from Dawn's message to the author's line", async () => {
  const source =
    'float plain(float x) { return x; }\n\nfloat edge(float x) {\n  float y = sin(x);\n  return fwidth(y) * y;\n}';
  const { code, sourceMap } = emitLibrary(source, { sourceMap: true });
  const [{ message, lineNum, linePos }] = await dawnErrors(
    `${code}@vertex fn main() -> @builtin(position) vec4f { return vec4f(edge(1.0)); }`,
  );
  expect(message).toContain('vertex');
  const { fileName, lineNumber } = new SourceMap(sourceMap).findOrigin(lineNum, linePos);
  expect([fileName, lineNumber]).toEqual(['a.glsl', 5]);
});
