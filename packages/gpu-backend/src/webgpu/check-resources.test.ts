import { describe, expect, it } from 'vitest';
import { bindGroupEntries } from './index';
import { layoutOf } from './testing/layout-of';

const texture = (facts = {}) => ({
  format: 'rgba8unorm',
  width: 8,
  height: 8,
  mipLevelCount: 1,
  createView: (descriptor) => descriptor,
  ...facts,
});
const [PLAIN, MIPMAPPED, VIEW] = [texture(), texture({ mipLevelCount: 4 }), {}];
const REPEAT = { addressModeU: 'repeat', addressModeV: 'repeat', addressModeW: 'repeat' };

/** Binds `map` for a shader that declares it so, and gives what was bound. */
function binder(declaration, statement, options = {}) {
  const fragment = `${declaration}; in vec4 p; out vec4 o; void main() { ${statement}; }`;
  const layout = layoutOf({ fragment }, options);
  return (map, descriptor?, more = {}) =>
    bindGroupEntries(layout, {
      textures: { map },
      samplers: { map: 'sampler' },
      samplerDescriptors: descriptor && { map: descriptor },
      ...more,
    })[0].resource;
}
const lookup = (type, call, options?) => binder(`uniform ${type} map`, `o = vec4(${call})`, options);

it('a texture gets the view that the program needs, and a view is bound as it is', () => {
  const bind = lookup('samplerCubeShadow', 'texture(map, p)');
  expect(bind(texture({ format: 'depth24plus-stencil8' }))).toEqual({ dimension: 'cube', aspect: 'depth-only' });
  expect(bind(VIEW)).toBe(VIEW);
});

describe('a shadow map', () => {
  it.each(['textureGrad(map, p.xyz, vec2(1), vec2(1))', 'textureLod(map, p.xyz, p.w)', 'texture(map, p.xyz, 1.0)'])(
    'must be known to have one level for %s',
    (call) => {
      const bind = lookup('sampler2DShadow', call);
      expect(bind(PLAIN)).toMatchObject({ dimension: '2d' });
      expect(() => bind(MIPMAPPED)).toThrow("'map' must have no mipmaps");
      expect(() => bind(VIEW)).toThrow(/'map' must have no mipmaps.*pass its GPUTexture/);
    },
  );

  it.each(['texture(map, p.xyz)', 'textureLod(map, p.xyz, 0.0)', 'textureGrad(map, p.xyz, vec2(0), vec2(0))'])(
    'may have mipmaps for %s',
    (call) => expect(lookup('sampler2DShadow', call)(MIPMAPPED)).toMatchObject({ dimension: '2d' }),
  );

  it('is followed through calls, which leave the others free', () => {
    const fragment = `uniform sampler2DShadow near, far; in vec4 p; out vec4 o;
      float inner(sampler2DShadow s) { return textureLod(s, p.xyz, p.w); }
      float outer(sampler2DShadow a, sampler2DShadow b) { return texture(a, p.xyz) + inner(b); }
      void main() { o = vec4(outer(near, far)); }`;
    expect(layoutOf({ fragment }).textures.map(({ assumes }) => assumes)).toEqual([undefined, { oneLevel: true }]);
  });
});

describe('an integer texture', () => {
  it('of one level needs only its sampler', () => {
    const bind = lookup('usampler2D', 'texture(map, p.xy)');
    expect([bind(VIEW), bind(PLAIN, {})]).toEqual([VIEW, { dimension: '2d', aspect: 'all' }]);
  });

  it('with mipmaps must be known to repeat, and to use them all', () => {
    const bind = lookup('usampler2D', 'textureLod(map, p.xy, p.z)');
    expect(() => bind(MIPMAPPED)).toThrow(/'map'.*samplerDescriptors, or emit with integerTextureWrap/);
    expect(() => bind(VIEW)).toThrow(/'map'.*pass its GPUTexture/);
    expect(() => bind(MIPMAPPED, { addressModeU: 'repeat' })).toThrow('its addressModeV is clamp-to-edge');
    expect(() => bind(MIPMAPPED, { ...REPEAT, lodMaxClamp: 2 })).toThrow('its lodMaxClamp is 2');
    expect(bind(MIPMAPPED, { ...REPEAT, lodMaxClamp: 3 })).toMatchObject({ dimension: '2d' });
  });

  it('of three dimensions must be known to repeat, unless the option says how it wraps', () => {
    const bind = lookup('isampler3D', 'texture(map, p.xyz)');
    expect(() => bind(PLAIN)).toThrow(/'map'.*samplerDescriptors/);
    expect(() => bind(PLAIN, { ...REPEAT, addressModeW: 'mirror-repeat' })).toThrow(
      'its addressModeW is mirror-repeat',
    );
    expect(bind(VIEW, REPEAT)).toBe(VIEW);
    expect(lookup('isampler3D', 'texture(map, p.xyz)', { integerTextureWrap: 'repeat' })(VIEW)).toBe(VIEW);
  });
});

it('a level is queried only of a sampler that is known to blend levels', () => {
  const bind = lookup('sampler2D', 'textureQueryLod(map, p.xy), 0, 0');
  expect(() => bind(VIEW)).toThrow(/'map'.*samplerDescriptors/);
  expect(() => bind(MIPMAPPED, {})).toThrow('its mipmapFilter is nearest');
  expect([bind(VIEW, { mipmapFilter: 'linear' }), bind(PLAIN)]).toMatchObject([VIEW, { dimension: '2d' }]);
});

it("an image must have the shader's format", () => {
  const bind = binder('writeonly uniform image2D map', 'imageStore(map, ivec2(p), p)');
  expect(() => bind(PLAIN)).toThrow(
    "'map' is rgba32float in the shader, not rgba8unorm: declare its format in the GLSL",
  );
  expect(bind(texture({ format: 'rgba32float', mipLevelCount: 4 }))).toMatchObject({ mipLevelCount: 1 });
});

it('a buffer texture must fill its rows if its size is asked', () => {
  const bind = lookup('samplerBuffer', 'textureSize(map)');
  expect(() => bind(VIEW)).toThrow(/'map'.*pass its GPUTexture/);
  for (const texelCounts of [{}, { map: 60 }])
    expect(() => bind(PLAIN, undefined, { texelCounts })).toThrow("'map' must fill its rows");
  expect(bind(PLAIN, undefined, { texelCounts: { map: 64 } })).toEqual(bind(texture({ height: 1 })));
  expect(lookup('samplerBuffer', 'texelFetch(map, 9)')(VIEW)).toBe(VIEW);
});

it('the textures that share a sampler must be given the same one, or only one', () => {
  const layout = layoutOf({
    fragment: 'uniform sampler2D maps[17]; flat in int n; out vec4 o; void main() { o = texture(maps[n], vec2(0)); }',
  });
  const each = (resource) => Object.fromEntries(layout.textures.map(({ name }) => [name, resource]));
  const bind = (samplers) => bindGroupEntries(layout, { textures: each(VIEW), samplers }).at(-1).resource;
  expect([bind(each('linear')), bind({ 'maps[0]': 'linear' })]).toEqual(['linear', 'linear']);
  expect(() => bind({ ...each('linear'), 'maps[9]': 'nearest' })).toThrow(
    "'maps[9]' must have the same GPUSampler as 'maps[0]'",
  );
});
