/** Uniforms and blocks, whose memory WGSL lays out by other rules than GL's. */
import { afterAll, describe, test } from 'vitest';
import { closeDrivers } from '../index';
import { counting } from '../testing/noise';
import { expectSamePicture } from '../testing/same-picture';
import { expectSameValues } from '../testing/same-values';

afterAll(closeDrivers);

// Every float of a block holds its own position, so each route must find a member where GL does.
const numbered = (...blocks) =>
  Object.fromEntries(blocks.map((name, i) => [name, Float32Array.from(counting(512, 1 + 1000 * i))]));
const INDICES = 'int i() { return int(uv.x * 2.0); } int j() { return int(uv.y * 2.0); }';

describe('std140', () => {
  test('packs scalars after a vec3, and gives array elements 16 bytes', () =>
    expectSameValues(
      [
        'a, b',
        'c, d, 0',
        'scalars[0], scalars[i()], scalars[2], after',
        'pairs[j()], pairs[1].yx',
        'triples[i()], last',
        'sum(scalars)',
        'copied()',
        'scalars == float[](9.0, 13.0, 17.0), pairs != pairs, pairs.length(), 0',
      ],
      {
        code: `layout(std140) uniform;
          uniform Block { vec3 a; float b; float c; vec2 d; float scalars[3]; float after; vec2 pairs[2]; vec3 triples[2]; float last; };
          ${INDICES}
          float sum(float all[3]) { return all[0] + 2.0 * all[1 + i()]; }
          vec4 copied() { vec2 local[2] = pairs; local[i()] *= 2.0; return vec4(local[0], local[1]); }`,
        job: { buffers: numbered('Block') },
      },
    ));

  const SHAPES = [2, 3, 4].flatMap((columns) => [2, 3, 4].map((rows) => [columns, rows]));

  test.each(['column_major', 'row_major'])('holds %s matrices of every shape', (order) =>
    expectSameValues(
      SHAPES.flatMap(([c, r]) => [
        `widen(m${c}${r} * vec${c}(vec4(1, 2, 3, 5)))`,
        `m${c}${r}[i()][j()], list${c}${r}[i()][${c - 1}][j()], list${c}${r}[1][j()].y, after${c}${r}`,
      ]),
      {
        code: `layout(std140, ${order}) uniform Block {
            ${SHAPES.map(([c, r]) => `mat${c}x${r} m${c}${r}; float after${c}${r}; mat${c}x${r} list${c}${r}[2];`).join('\n')}
          };
          ${INDICES}
          vec4 widen(vec2 v) { return v.xyxy; } vec4 widen(vec3 v) { return v.xyzx; } vec4 widen(vec4 v) { return v; }`,
        job: { buffers: numbered('Block') },
      },
    ),
  );

  test('aligns nested structs, and passes row_major down into them', () =>
    expectSameValues(
      [
        'b.first, b.small.x, b.next, b.smalls[i()].x',
        'b.outer[i()].head, b.outer[j()].inner[i()].weights[j()], b.outer[1].tail',
        'b.outer[i()].inner[j()].turn[1], b.turned.turn[1]',
        'total(b.outer[i()])',
        'total(Outer(1.0, Inner[](b.turned, b.outer[0].inner[1]), vec2(2)))',
        'total(whole()[j()])',
        'b.outer[i()] == b.outer[j()], b.turned == b.outer[0].inner[0], b.last, 1',
      ],
      {
        code: `struct Small { float x; };
          struct Inner { float weights[2]; mat3x2 turn; };
          struct Outer { float head; Inner inner[2]; vec2 tail; };
          layout(std140) uniform Block {
            float first; Small small; float next; Small smalls[2]; Outer outer[2]; layout(row_major) Inner turned; float last;
          } b;
          ${INDICES}
          Outer[2] whole() { return b.outer; }
          vec4 total(Outer o) { return vec4(o.inner[j()].turn * vec3(1, 2, 3), o.tail.y + o.head, o.inner[1].weights[i()]); }`,
        job: { buffers: numbered('Block') },
      },
    ));

  test('takes any word but zero as true', () =>
    expectSameValues(
      [
        'on, off, pair',
        'pair == bvec2(false, true), on == pair.y, all(triple), any(not(triple))',
        'flags[i()], flags[2], held.ready, held.x',
        'mix(vec3(2), vec3(3), triple), isReady(held)',
        'int(on), float(pair[j()]), uint(on) + 1u, on ^^ held.ready',
      ],
      {
        code: `struct Held { bool ready; int x; };
          layout(std140) uniform Block { bool on; bool off; bvec2 pair; bvec3 triple; bool flags[3]; Held held; };
          ${INDICES}
          bool isReady(Held h) { return h.ready; }`,
        job: {
          buffers: { Block: Uint32Array.of(1, 0, 0, 1, 1, 0, 1, 9, 0, 9, 9, 9, 1, 0, 0, 0, 1, 0, 0, 0, 1, 7, 0, 0) },
        },
      },
    ));

  test('has a buffer for each element of an array of blocks', () =>
    expectSameValues(
      ['lights[0].color, lights[2].power[1]', 'lights[which].color, lights[which + 1].power[i()]', 'summed()'],
      {
        version: '450',
        code: `layout(std140) uniform Light { vec3 color; float power[2]; } lights[3]; uniform int which;
        ${INDICES}
        vec4 summed() { vec3 sum = vec3(0); for (int k = 0; k < lights.length(); k++) sum = 2.0 * sum + lights[k].color; return sum.xyzz; }`,
        job: { buffers: numbered('Light[0]', 'Light[1]', 'Light[2]'), uniforms: { which: 1 } },
      },
    ));

  test('obeys offset and align, and arrays of arrays', () =>
    expectSameValues(['a, b, c', 'grid[i()][j()], grid[1][2], turns[j()][i()][1]', 'row(grid[i()]), d, 0, 0'], {
      version: '450',
      code: `layout(std140) uniform Block {
          layout(offset = 8) float a; layout(offset = 40) vec2 b; layout(align = 64) float c;
          float grid[2][3]; mat2 turns[2][2]; layout(offset = 400) float d;
        };
        ${INDICES}
        float row(float values[3]) { return values[j() + 1]; }`,
      job: { buffers: numbered('Block') },
    }));
});

test('std430 packs arrays and two-row matrices tightly', () =>
  expectSameValues(
    [
      'scalars[i()], pairs[j()], after',
      'turn[i()], rows[1]',
      'items[i()].at, items[j()].size[1]',
      'rest[i() + 3], whole(items[1]), 0, 0',
    ],
    {
      version: '450',
      code: `struct Item { vec3 at; float size[2]; };
      layout(std430, binding = 0) readonly buffer Block {
        float scalars[3]; vec2 pairs[2]; float after; mat2 turn; layout(row_major) mat3x2 rows; Item items[2]; float rest[];
      };
      ${INDICES}
      float whole(Item item) { return item.at.z + item.size[j()]; }`,
      job: { buffers: numbered('Block') },
    },
  ));

describe('uniforms outside blocks', () => {
  test('are set by name, whatever their type', () =>
    expectSameValues(
      [
        'f, n, u, on',
        'flags[i()], scalars[j() + 1], 0',
        'turn * vec2(1, 2), wide[i() + 1]',
        'turns[j()][i()], indices[i()]',
        'shade(lights[i()])',
        'shade(rig.key) + rig.fill[j()].color.xyzz',
      ],
      {
        code: `struct Light { bool on; vec3 color; float falloff[2]; mat2 spin; };
          struct Rig { Light key; Light fill[2]; };
          uniform float f, scalars[3]; uniform int n; uniform uint u; uniform bool on; uniform bvec2 flags[2];
          uniform mat2 turn, turns[2]; uniform mat4x2 wide; uniform ivec2 indices[2]; uniform Light lights[2]; uniform Rig rig;
          ${INDICES}
          vec4 shade(Light l) { return l.on ? vec4(l.color, l.falloff[j()]) : vec4(l.spin); }`,
        job: {
          uniforms: {
            ...{ f: 0.5, n: -3, u: 7, on: 1, flags: [0, 1, 1, 0], scalars: [4, 5, 6], indices: [-1, 2, -3, 4] },
            ...{ turn: counting(4), turns: counting(8, 10), wide: counting(8, 20) },
            ...{ 'lights[0].spin': counting(4, 30), 'lights[1].on': 1, 'lights[1].color': [7, 8, 9] },
            ...{ 'lights[1].falloff': [2, 3], 'rig.key.spin': counting(4, 40), 'rig.fill[1].color': [1, 2, 3] },
          },
        },
      },
    ));

  test('start with their initializers, which the host can replace', () =>
    expectSameValues(
      ['gain, replaced, on, count', 'turn[i()], steps[j()], steps[2]', 'pairs[i()].at, pairs[j()].on, unset'],
      {
        version: '330',
        code: `struct Pair { vec2 at; bool on; };
        uniform float gain = sqrt(2.25), replaced = 9.0, unset; uniform bool on = true; uniform int count = -4;
        uniform mat3x2 turn = mat3x2(1, 2, 3, 4, 5, 6); uniform float steps[] = float[](7.0, 8.0, 9.0);
        uniform Pair pairs[2] = Pair[](Pair(vec2(1, 2), false), Pair(vec2(3, 4), true));
        ${INDICES}`,
        job: { uniforms: { replaced: 2, 'steps[1]': 0.5 } },
      },
    ));

  test('are shared by stages that declare different ones, in another order', () =>
    expectSamePicture(
      {
        vertex: `#version 300 es
          struct S { vec2 a; float b; };
          layout(std140) uniform Both { float p; mat2 q; } first;
          uniform float onlyVertex; uniform S both; uniform vec3 list[2];
          in vec4 position; out vec4 passed;
          void main() { gl_Position = position; passed = vec4(onlyVertex, both.b, list[0].z, first.q[1].x); }`,
        fragment: `#version 300 es
          precision highp float;
          struct S { vec2 a; float b; };
          uniform vec3 list[2]; uniform bool onlyFragment; uniform S both;
          layout(std140) uniform Own { vec4 r; };
          layout(std140) uniform Both { float p; mat2 q; } second;
          in vec4 passed; out vec4 color;
          void main() { color = gl_FragCoord.x < 2.0 ? passed : vec4(both.a + r.zw, list[1].x + second.p, onlyFragment); }`,
      },
      {
        buffers: numbered('Both', 'Own'),
        uniforms: { onlyVertex: 2, onlyFragment: 1, 'both.a': [3, 4], 'both.b': 5, list: counting(6, 6) },
      },
    ));
});
