import { expect, test } from 'vitest';
import { codeOf, complaints, layoutOf, vulkan } from '../testing/emit';

const HEAD = `#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_EXT_shader_atomic_int64 : require\n`;

const kernel = (members, body, globals = '') =>
  vulkan({
    compute: `${HEAD}layout(local_size_x = 8) in; layout(binding = 0) buffer Data { ${members} }; ${globals}
      void main() { uint id = gl_LocalInvocationIndex; ${body} }`,
  });

test.each([true, false])('only computing with halves needs the feature, when optimize is %s', (optimize) => {
  const features = (body) => layoutOf(kernel('float f; float16_t h[];', body), { optimize }).requiredFeatures;
  expect(features('h[id] = f > 0.0 ? float16_t(f) : h[0];')).toEqual([]);
  expect(features('h[id] *= 2.0hf;')).toEqual(['shader-f16']);
  expect(features('float16_t unused = h[0] * h[1];')).toEqual(['shader-f16']);
});

test('halves keep their types with the feature', () => {
  const code = codeOf(kernel('layout(offset = 2) float16_t a; f16vec4 v[];', 'v[id] *= a + 0.5hf;'));
  expect(code).toMatch(/^enable f16;.*unused: f16,\s+a: f16,\s+v: array<vec4h>,.*\+ 0\.5h/s);
});

test('a store is atomic only if it leaves a part of a word', () => {
  expect(codeOf(kernel('u8vec4 v[];', 'v[id] = u8vec4(id);'))).not.toContain('atomic');
  expect(codeOf(kernel('u8vec4 v[];', 'v[id].y = uint8_t(id);'))).toMatch(
    /atomicCompareExchangeWeak.*storeInWord\(.*, 65280u, /s,
  );
});

test('a block that is alone in being used on its binding keeps its members', () => {
  const other = 'layout(binding = 0) buffer Bytes { uint8_t bytes[]; };';
  expect(codeOf(kernel('vec4 v[];', 'v[id] *= 2.0;', other))).toContain('v: array<vec4f>');
});

test('the layout has the sizes that WGSL needs', () => {
  const globals = 'layout(push_constant) uniform Push { int16_t n; }; shared uint8_t bytes[8192];';
  const { buffers, requiredLimits } = layoutOf(kernel('uint8_t b[];', 'bytes[id] = b[n]; b[0] = bytes[1];', globals));
  expect(buffers.map(({ size }) => size)).toEqual([4, 16]);
  expect(requiredLimits.maxComputeWorkgroupStorageSize).toBe(32768);
});

test('a narrow constant is an override, and a long one is fixed', () => {
  const globals = 'layout(constant_id = 0) const int16_t A = -3s; layout(constant_id = 1) const uint64_t B = 7ul;';
  const source = kernel('int64_t n;', 'n = A * int64_t(B);', globals);
  expect(codeOf(source)).toContain('@id(0) override A: i32 = -3;');
  expect(layoutOf(source).fixedConstants.map(({ name }) => name)).toEqual(['B']);
});

test('varyings are halves or words in both stages', () => {
  const code = codeOf(
    vulkan({
      vertex: `${HEAD}layout(location = 0) in i16vec2 p; layout(location = 0) out f16vec2 h; layout(location = 1) out u16vec2 n;
        void main() { h = f16vec2(p); n = u16vec2(p); gl_Position = vec4(1); }`,
      fragment: `${HEAD}layout(location = 0) in f16vec2 h; layout(location = 1) flat in u16vec2 n; layout(location = 0) out vec4 o;
        void main() { o = vec4(dFdx(h), n); }`,
    }),
  );
  for (const part of ['enable f16;', 'h: vec2h', 'n: vec2u']) expect(code.split(part)).toHaveLength(3);
  expect(code).toContain('dpdx(vec2f(h))');
});

test('atomic functions on 64 bits are refused', () => {
  expect(complaints(kernel('uint64_t n;', 'atomicAdd(n, 1ul);'))).toEqual([
    "5 unsupported-type: WGSL has no atomic functions on 'uint64_t'",
  ]);
});

test('interpolating a half again is refused', () => {
  const fragment = `#extension GL_AMD_gpu_shader_half_float : require
    layout(location = 0) in f16vec2 h; layout(location = 0) out vec2 o; void main() { o = interpolateAtCentroid(h); }`;
  expect(complaints(vulkan({ fragment }))).toEqual([expect.stringMatching(/^3 unsupported-type: .* half again/)]);
});
