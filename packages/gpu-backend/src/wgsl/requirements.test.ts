import { expect, test } from 'vitest';
import { codeOf, compute, fragment, layoutOf, versioned } from './testing/emit';

const COMPATIBILITY = { featureLevel: 'compatibility' };

test('an image that is read needs a language feature', () => {
  const image = 'layout(r32i) uniform iimage2D i;';
  const reading = compute('data[0] = imageLoad(i, ivec2(0)).x;', image);
  expect(layoutOf(reading).requiredLanguageFeatures).toEqual(['readonly_and_readwrite_storage_textures']);
  expect(codeOf(reading)).toMatch(/^requires readonly_and_readwrite_storage_textures;/);
  expect(layoutOf(compute('imageStore(i, ivec2(0), ivec4(1));', image)).requiredLanguageFeatures).toBeUndefined();
});

test.each([
  ['o = texture(s, v);', 'uniform samplerCubeArray s;'],
  ['imageStore(i, ivec2(0), v);', 'layout(rg32f) uniform image2D i;'],
  ['o = dFdxFine(gl_FragCoord);', ''],
  ['o = vec4(gl_SampleID);', ''],
  ['o = vec4(gl_HelperInvocation);', ''],
  ['gl_SampleMask[0] = n;', ''],
  ['o = interpolateAtCentroid(x);', 'in vec4 x;'],
])('compatibility mode asks for the core features for %s', (body, globals) => {
  expect(layoutOf(fragment(body, globals), COMPATIBILITY).requiredFeatures).toEqual(['core-features-and-limits']);
  expect(layoutOf(fragment(body, globals)).requiredFeatures).toEqual([]);
});

test('compatibility mode counts an index as an attribute', () => {
  const vertex = 'in mat4 m[4]; void main() { gl_Position = m[gl_VertexID][0]; }';
  expect(layoutOf(versioned('450', { vertex }), COMPATIBILITY).requiredLimits).toEqual({ maxVertexAttributes: 17 });
  expect(layoutOf(versioned('450', { vertex })).requiredLimits).toEqual({});
});

test("WebGPU's own clip distances count as varyings", () => {
  const vertex = 'out vec4 v[16]; void main() { v[gl_VertexID] = gl_Position = vec4(1); gl_ClipDistance[0] = 1.0; }';
  expect(layoutOf(versioned('450', { vertex })).requiredLimits).toEqual({ maxInterStageShaderVariables: 17 });
});

test('a huge buffer asks for the size of buffers too', () => {
  expect(
    layoutOf(compute('big[0] = 1;', 'layout(std430) buffer Big { layout(offset = 399999996) int big[1]; };'))
      .requiredLimits,
  ).toEqual({
    maxStorageBufferBindingSize: 4e8,
    maxBufferSize: 4e8,
  });
});

test('attributes of different kinds never share a location', () => {
  const vertex = `layout(location = 0) in int i; layout(location = 0, component = 1) in float f;
    void main() { gl_Position = vec4(i, f, 0, 1); }`;
  expect(layoutOf(versioned('450', { vertex })).attributes.map(({ location }) => location)).toEqual([0, 1]);
});
