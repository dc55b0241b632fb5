/** Samplers in arrays, structs and parameters, which neither target takes as they are, and under divergent control. */
import { afterAll, test } from 'vitest';
import { closeDrivers } from '../index';
import { noise } from '../testing/noise';
import { expectSamePicture } from '../testing/same-picture';
import { expectSameValues } from '../testing/same-values';

afterAll(closeDrivers);

/** Each has texels, a size and sampler state of its own. */
const texturesFor = (...names) =>
  Object.fromEntries(
    names.map((name, i) => [name, noise(name, [i % 2 ? 8 : 2, 8], { wrap: ['repeat', 'clamp', 'mirror'][i % 3] })]),
  );

test('an array is indexed by the counter of an ES 1.00 loop', () =>
  expectSameValues(['sum()', 'firstBright()', 'texture2D(maps[2], uv + 1.0)'], {
    version: '100',
    api: 'webgl1',
    code: `uniform highp sampler2D maps[3];
      vec4 sum() {
        vec4 total = vec4(0);
        for (int i = 0; i < 3; i++) total += texture2D(maps[i], uv + 1.0) * float(i + 1) / 6.0;
        return total;
      }
      vec4 firstBright() {
        for (int i = 2; i >= 0; i--) { vec4 texel = texture2D(maps[i], vec2(0.3)); if (texel.g > uv.x) return texel; }
        return vec4(0.5);
      }`,
    job: { textures: texturesFor('maps[0]', 'maps[1]', 'maps[2]') },
  }));

test('an array is indexed by a uniform, once for each lookup', () =>
  expectSameValues(
    [
      'texture(maps[which], uv + 1.0)',
      'textureSize(maps[which], 0), textureSize(maps[which - 1], 1)',
      'texelFetch(maps[which + 1], ivec2(uv * 2.0), 0)',
      'read(maps[which]) - read(maps[which - 1])',
      'counted()',
      'texture(grid[which][1 - which], uv)',
      'second(grid[which])',
    ],
    {
      version: '450',
      code: `uniform sampler2D maps[3], grid[2][2]; uniform int which;
        vec4 read(sampler2D map) { return texture(map, uv - 1.0); }
        vec4 second(sampler2D row[2]) { return read(row[1]); }
        vec4 counted() { int i = which; vec4 a = texture(maps[i++], uv); return a + float(i); }`,
      job: {
        uniforms: { which: 1 },
        textures: texturesFor('maps[0]', 'maps[1]', 'maps[2]', 'grid[0][0]', 'grid[0][1]', 'grid[1][0]', 'grid[1][1]'),
      },
    },
  ));

test('structs hold samplers beside data, and are passed whole or in part', () =>
  expectSameValues(
    [
      'shade(material.layers[0])',
      'shade(material.layers[1])',
      'blend(material)',
      'shade(spare)',
      'changed(spare) + spare.tint',
    ],
    {
      code: `struct Layer { vec4 tint; sampler2D map; bool flipped; };
        struct Material { float gloss; Layer layers[2]; sampler2D masks[2]; };
        uniform Material material; uniform Layer spare;
        vec4 shade(Layer layer) { return layer.tint * texture(layer.map, layer.flipped ? uv.yx : uv + 1.0); }
        vec4 blend(Material m) { return shade(m.layers[1]) * m.gloss + texture(m.masks[1], uv); }
        vec4 changed(Layer layer) { vec4 before = layer.tint; return before.wzyx + shade(layer); }`,
      job: {
        uniforms: {
          'material.gloss': 3,
          'material.layers[0].tint': [1, 2, 3, 4],
          'material.layers[1].tint': [5, 6, 7, 8],
          'material.layers[1].flipped': 1,
          'spare.tint': [9, 8, 7, 6],
        },
        textures: texturesFor(
          'material.layers[0].map',
          'material.layers[1].map',
          'material.masks[0]',
          'material.masks[1]',
          'spare.map',
        ),
      },
    },
  ));

test('parameters pass samplers of every kind through several calls', () =>
  expectSameValues(
    [
      'both(a, b)',
      'both(b, a)',
      'both(a, a)',
      'last(maps)',
      'lit(shadows), index(indices), size(b)',
      'fetchOnly(a) + read(a)',
      'ignores(unused)',
    ],
    {
      code: `uniform sampler2D a, b, maps[2], unused; uniform sampler2DShadow shadows; uniform usampler2D indices;
        vec4 read(sampler2D map) { return texture(map, uv + 1.0); }
        vec4 both(sampler2D first, sampler2D second) { return read(first) - 2.0 * read(second); }
        vec4 last(sampler2D all[2]) { return both(all[1], all[0]) * float(all.length()); }
        float lit(sampler2DShadow map) { return texture(map, vec3(uv, 0.5)); }
        uint index(usampler2D map) { return texture(map, uv).g; }
        ivec2 size(sampler2D map) { return textureSize(map, 0); }
        vec4 fetchOnly(sampler2D map) { return texelFetch(map, ivec2(1), 0); }
        vec4 ignores(sampler2D map) { return uv.xyxy; }`,
      job: {
        textures: {
          ...texturesFor('a', 'b', 'maps[0]', 'maps[1]'),
          shadows: noise('shadows', [4, 4], { kind: 'depth', mipmaps: false }),
          indices: noise('indices', [4, 4], { kind: 'uint' }),
        },
      },
    },
  ));

test('two stages share one sampler, and each has its own', () =>
  expectSamePicture(
    {
      vertex: `attribute vec4 position; uniform highp sampler2D shared_, heights; varying vec4 seen;
        void main() { seen = texture2D(shared_, position.xy * 0.3) - texture2D(heights, vec2(0.3)); gl_Position = position; }`,
      fragment: `precision highp float; uniform highp sampler2D colors, shared_; varying vec4 seen;
        void main() { vec2 uv = gl_FragCoord.xy / 4.0 + 0.015; gl_FragColor = seen + texture2D(shared_, uv) * texture2D(colors, uv); }`,
    },
    { textures: texturesFor('shared_', 'heights', 'colors') },
  ));

// The branches part between blocks of 2 by 2 pixels, so derivatives are defined, though no compiler can know it.
test('sampling under divergent control still chooses its level from derivatives', () =>
  expectSameValues(
    ['branch()', 'loop()', 'afterReturn()', 'uv.y < 0.5 ? texture(map, uv) : fwidth(uv).xyxy', 'guarded()'],
    {
      code: `uniform sampler2D map;
      vec4 branch() { if (uv.x < 0.5) return texture(map, uv); else return texture(map, uv, 1.0); }
      vec4 loop() { vec4 sum = vec4(0); for (float t = 0.0; t < floor(uv.y * 2.0) + 1.0; t++) sum += texture(map, uv + t / 4.0); return sum; }
      vec4 afterReturn() { if (uv.y > 0.5) return vec4(2); return texture(map, uv) + dFdx(uv.x); }
      vec4 guarded() { return vec4(uv.x > 0.5 && texture(map, uv).r > 0.5); }`,
      job: { textures: { map: noise('map', [8, 8]) } },
    },
  ));

// Here neighbours part, so a lookup that is moved down to its only use would lose its derivatives.
test('a lookup or a derivative made before a branch stays before it', () =>
  expectSameValues(['inBranch()', 'inChoice()', 'afterLoop()', 'throughCall()'], {
    code: `uniform sampler2D map;
      bool odd() { return (int(gl_FragCoord.x) + int(gl_FragCoord.y)) % 2 == 1; }
      vec4 inBranch() { vec4 texel = texture(map, uv * 2.0); if (odd()) return texel; return vec4(0); }
      vec4 inChoice() { float slope = dFdx(uv.x * uv.x * 3.0); return odd() ? vec4(slope) : vec4(0); }
      vec4 afterLoop() { vec4 texel = texture(map, uv.yx * 2.0); for (int i = 0; i < 3; i++) if (odd()) return texel; return vec4(0); }
      vec4 read(vec2 at) { return texture(map, at * 2.0); }
      vec4 throughCall() { vec4 texel = read(1.0 - uv); if (odd()) return texel; return vec4(0); }`,
    job: { textures: { map: noise('map', [8, 8]) } },
  }));
