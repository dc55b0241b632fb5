/** What every emitter promises, whatever its target. */

import { programToNir } from '@tepui/nir';
import { compileArb } from '@tepui/nir/arb';
import { describe, expect, it } from 'vitest';
import { emitGlsl, emitSpirv, emitWgsl } from './index';
import { fragment, programOf, succeeded } from './testing/program';

/** Each has uses that only the optimiser can see are dead. */
const PROGRAMS = {
  webgl: {
    api: 'webgl1',
    vertex: `attribute vec4 position, unread; uniform mat4 camera; uniform float only; uniform sampler2D heights;
      varying vec4 dead; varying vec2 uv; varying float fixedValue;
      void main() { dead = unread * only + texture2D(heights, uv); uv = position.xy; fixedValue = 1.0; gl_Position = camera * position; }`,
    fragment: `precision mediump float; struct M { bool on; sampler2D map; }; uniform M m[2]; uniform samplerCube sky;
      varying vec4 dead; varying vec2 uv; varying float fixedValue;
      void main() {
        vec4 unused = textureCube(sky, dead.xyz) + gl_FragCoord;
        if (fixedValue < 0.0) discard;
        for (int i = 0; i < 2; i++) if (m[i].on) gl_FragColor += texture2D(m[i].map, uv);
      }`,
  },
  desktop: {
    vertex: `#version 450 compatibility
      out vec4 v; void main() { float k = 0.0; v = gl_Color; gl_Position = ftransform(); if (k > 1.0) gl_ClipDistance[0] = k; }`,
    ...fragment(
      'sample in vec4 v; uniform B { vec4 b; } blocks[2]; out vec4 spare;',
      'vec4 unused = v + blocks[1].b; o = vec4(1);',
    ),
  },
  compute: {
    api: 'vulkan',
    compute: `layout(local_size_x = 4) in; layout(constant_id = 1) const int N = 2; shared float cache[8192];
      layout(binding = 0) buffer Data { float data[]; }; layout(binding = 1, rg8) uniform image2D image;
      layout(push_constant) uniform Push { float scale; };
      void main() { bool never = false; if (never) imageStore(image, ivec2(N), vec4(cache[0] * scale)); data[0] = 1.0; }`,
  },
};

const ASSEMBLY =
  '!!ARBfp1.0\nTEMP t; TEX t, fragment.texcoord[1], texture[3], 2D; KIL t; MUL result.color, t, program.env[2]; END';
const BUILDERS = [
  ...Object.entries(PROGRAMS).map(([name, sources]) => [name, () => programOf(sources)]),
  ['NIR', () => programToNir(programOf(PROGRAMS.webgl))],
  ['assembly', () => succeeded(compileArb(ASSEMBLY, { stage: 'fragment' })).program],
];

/** All that can be reached from a value, with each object given by its number. */
function snapshot(root: unknown) {
  const seen = new Map<unknown, number>([[root, 0]]);
  const number = (value) => seen.get(value) ?? seen.set(value, seen.size).size - 1;
  const describe = (value) => (Object(value) === value ? [number(value)] : value);
  const records = [];
  for (const [object] of seen) {
    const entries = object instanceof Map || object instanceof Set ? [...object.entries()] : Object.entries(object);
    records.push(entries.map((entry) => entry.map(describe)));
  }
  return records;
}

describe.each(Object.entries({ emitSpirv, emitWgsl, emitGlsl }))('%s', (_, emit) => {
  describe.each(BUILDERS)('of %s', (_, build) => {
    it('gives equal bytes for equal input, and changes no argument', () => {
      const program = build();
      const options = Object.freeze({ orientation: 'uniform', entryPoints: Object.freeze({ vertex: 'vs' }) });
      const before = snapshot(program);
      const first = succeeded(emit(program, options));
      succeeded(emit(program, { optimize: false }));
      expect(snapshot(program)).toEqual(before);
      expect(emit(program, options)).toEqual(first);
      expect(emit(build(), options)).toEqual(first);
    });

    it('gives a layout and infos that are plain JSON', () => {
      const { layout, stages } = succeeded(emit(build()));
      const plain = [layout, ...Object.values(stages).map(({ info }) => info)];
      expect(JSON.parse(JSON.stringify(plain))).toStrictEqual(plain);
    });
  });

  const infoOf = (sources, stage = 'fragment', options = {}) =>
    succeeded(emit(programOf(sources), options)).stages[stage].info;

  it('counts resources as the author declared them, and not what lowering makes of them', () => {
    const declarations = `uniform float k; uniform sampler2D s; uniform U { float u; } us[2]; buffer B { float b; };
      layout(binding = 1) uniform atomic_uint c, d; layout(r32f) readonly uniform image2D i;`;
    const body = `o = textureGather(s, vec2(k, us[1].u)) + b + imageLoad(i, ivec2(atomicCounter(c), atomicCounter(d)));`;
    expect(infoOf(fragment(declarations, body))).toMatchObject({
      name: 'test.fragment',
      numTextures: 1,
      numUbos: 2,
      numSsbos: 1,
      numAbos: 1,
      numImages: 1,
      usesTextureGather: true,
      separateShader: true,
    });
  });

  it("does not take Vulkan's binding numbers or push constants for textures and buffers", () => {
    const declarations =
      'layout(set = 1, binding = 4) uniform sampler2D s; layout(push_constant) uniform P { vec2 at; };';
    expect(infoOf(fragment(declarations, 'o = texture(s, at);', 'vulkan'))).toMatchObject({
      numTextures: 1,
      numUbos: 0,
    });
  });

  it("counts assembly's textures by their units", () => {
    expect(succeeded(emit(BUILDERS.at(-1)[1]())).stages.fragment.info).toMatchObject({
      numTextures: 4,
      inputsRead: ['location4'],
      fragment: { usesDiscard: true },
    });
  });

  it('names the slots and system values of a stage', () => {
    const vertex = `#version 300 es
      #extension GL_EXT_clip_cull_distance : require
      layout(location = 2) in mat2 m; out vec2 v[2];
      void main() { v[1] = m[1]; gl_Position = vec4(gl_VertexID); gl_ClipDistance[0] = 1.0; }`;
    expect(infoOf({ vertex }, 'vertex')).toMatchObject({
      numTextures: 0,
      inputsRead: ['location2', 'location3'],
      outputsWritten: [
        'gl_Position',
        ...(emit === emitSpirv ? ['gl_PointSize'] : []),
        'gl_ClipDistance',
        'location0',
        'location1',
      ],
      systemValuesRead: ['gl_VertexID'],
      usesClipDistanceOut: true,
    });
  });

  it('describes the code that the optimiser left', () => {
    const [on, off] = [true, false].map((optimize) => infoOf(PROGRAMS.webgl, 'vertex', { optimize }));
    expect(on).toMatchObject({ numTextures: 0, inputsRead: ['location0'], separateShader: false });
    expect(off).toMatchObject({ numTextures: 1, inputsRead: ['location0', 'location1'] });
  });
});

describe.each(Object.entries({ emitSpirv, emitWgsl }))('%s', (_, emit) => {
  it.each(BUILDERS)('gives %s one layout with the optimiser on and off, apart from the varyings', (_, build) => {
    const [on, off] = [true, false].map((optimize) => succeeded(emit(build(), { optimize, orientation: 'canvas' })));
    expect({ ...on.layout, varyings: [] }).toEqual({ ...off.layout, varyings: [] });
  });
});
