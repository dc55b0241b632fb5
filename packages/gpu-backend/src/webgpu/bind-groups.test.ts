import { describe, expect, it } from 'vitest';
import { bindGroupEntries, bindGroupLayoutDescriptors } from './index';
import { layoutOf } from './testing/layout-of';

const DRAW = {
  vertex: 'uniform float scale; void main() { gl_Position = vec4(scale); }',
  fragment: `uniform float scale; uniform samplerCube sky; uniform sampler2DShadow shadows; uniform usamplerCube ids; out vec4 o;
    void main() { o = scale * texture(sky, vec3(1)) * texture(shadows, vec3(1)) * texture(ids, vec3(1)); }`,
};
const texture = (sampleType, viewDimension, multisampled = false) => ({
  texture: { sampleType, viewDimension, multisampled },
});
const kindsOf = ([{ entries }]) => entries.map(({ binding, visibility, ...kind }) => kind);

describe('bind group layouts', () => {
  it('have each buffer, texture and sampler, visible to the stages that use it', () => {
    const groups = bindGroupLayoutDescriptors(layoutOf(DRAW));
    expect(kindsOf(groups)).toEqual([
      { buffer: { type: 'uniform' } },
      texture('float', 'cube'),
      texture('depth', '2d'),
      texture('uint', '2d-array'),
      { sampler: { type: 'filtering' } },
      { sampler: { type: 'comparison' } },
    ]);
    expect(groups[0].entries.map(({ visibility }) => visibility)).toEqual([3, 2, 2, 2, 2, 2]);
    expect(groups[0].entries.map(({ binding }) => binding).sort()).toEqual([0, 1, 2, 3, 4, 5]);
  });

  it('do not filter what the host says cannot be', () => {
    const kinds = kindsOf(bindGroupLayoutDescriptors(layoutOf(DRAW), { unfilterable: ['sky'] }));
    expect([kinds[1], kinds[4]]).toEqual([
      texture('unfilterable-float', 'cube'),
      { sampler: { type: 'non-filtering' } },
    ]);
  });

  it('do not filter integers, or depths that are not compared', () => {
    const fragment = `layout(binding = 0) uniform texture2D depths; layout(binding = 1) uniform utexture2D ids;
      layout(binding = 2) uniform texture2D colors; layout(binding = 3) uniform samplerShadow comparing;
      layout(binding = 4) uniform sampler forDepths; layout(binding = 5) uniform sampler forIds;
      layout(binding = 6) uniform sampler forColors; layout(location = 0) out vec4 o;
      void main() {
        o = texture(sampler2D(depths, forDepths), vec2(0)) * texture(sampler2DShadow(depths, comparing), vec3(0));
        o += texture(usampler2D(ids, forIds), vec2(0)) + texture(sampler2D(colors, forColors), vec2(0));
        o += texelFetch(usampler2D(ids, forColors), ivec2(0), 0);
      }`;
    const samplers = kindsOf(bindGroupLayoutDescriptors(layoutOf({ fragment }, {}, 'vulkan'))).slice(3);
    expect(samplers.map(({ sampler }) => sampler.type).join()).toBe('comparison,non-filtering,non-filtering,filtering');
  });

  it('do not filter with a shared sampler if one of its textures cannot be', () => {
    const fragment =
      'uniform sampler2D maps[17]; uniform int n; out vec4 o; void main() { o = texture(maps[n], vec2(0)); }';
    const kinds = kindsOf(bindGroupLayoutDescriptors(layoutOf({ fragment }), { unfilterable: ['maps[3]'] }));
    expect(kinds.at(-1)).toEqual({ sampler: { type: 'non-filtering' } });
  });

  it('take any float format for a texture that is only fetched', () => {
    const fragment = `uniform sampler2D bones; uniform sampler2DMS samples; out vec4 o;
      void main() { o = texelFetch(bones, ivec2(0), 0) + texelFetch(samples, ivec2(0), 1); }`;
    expect(kindsOf(bindGroupLayoutDescriptors(layoutOf({ fragment })))).toEqual([
      texture('unfilterable-float', '2d'),
      texture('unfilterable-float', '2d', true),
    ]);
  });

  it("name images' formats as WebGPU does", () => {
    const formats = ['rgba8', 'rgba8_snorm', 'rg16f', 'rgb10_a2', 'r11f_g11f_b10f', 'r32i', 'rgb10_a2ui'];
    const prefix = (format) => (format.endsWith('ui') ? 'u' : format.endsWith('i') ? 'i' : '');
    const compute = `layout(local_size_x = 1) in; readonly buffer In { int at; };
      ${formats.map((format, i) => `layout(${format}) uniform writeonly ${prefix(format)}image2D i${i};`).join('')}
      void main() { ${formats.map((format, i) => `imageStore(i${i}, ivec2(at), ${prefix(format)}vec4(1));`).join('')} }`;
    const [buffer, ...images] = kindsOf(bindGroupLayoutDescriptors(layoutOf({ compute })));
    expect(buffer).toEqual({ buffer: { type: 'read-only-storage' } });
    expect(images.map(({ storageTexture }) => storageTexture.format).join(' ')).toBe(
      'rgba8unorm rgba8snorm rg16float rgb10a2unorm rg11b10ufloat r32sint rgb10a2uint',
    );
  });

  it('are empty below the first group in use', () =>
    expect(bindGroupLayoutDescriptors(layoutOf(DRAW, { group: 2 })).map(({ entries }) => entries.length)).toEqual([
      0, 0, 6,
    ]));
});

describe('bind group entries', () => {
  const layout = layoutOf(DRAW, { group: 1 });
  const resources = {
    buffers: { Uniforms: 'buffer' },
    textures: { sky: 'cube', shadows: 'depth', ids: 'faces', unused: 'spare' },
    samplers: { sky: 'linear', shadows: 'comparing', ids: 'spare' },
  };

  it('put each resource at its binding, and leave out the rest', () => {
    const entries = bindGroupEntries(layout, resources, 1);
    expect(entries.map(({ resource }) => resource)).toEqual([
      'buffer',
      'cube',
      'depth',
      'faces',
      'linear',
      'comparing',
    ]);
    expect(entries.map(({ binding }) => binding)).toEqual(
      bindGroupLayoutDescriptors(layout)[1].entries.map(({ binding }) => binding),
    );
    expect(bindGroupEntries(layout, resources)).toEqual([]);
  });

  it('name the resource that is missing', () =>
    expect(() => bindGroupEntries(layout, { ...resources, samplers: { sky: 'linear' } }, 1)).toThrow(
      "the program needs 'shadows' among the samplers",
    ));
});
