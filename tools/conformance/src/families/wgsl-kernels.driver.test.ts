import { afterAll, expect, test } from 'vitest';
import { closeDawn } from '../drivers/webgpu/device';
import { compileWithGlslc, runKernel, spirvKernel, wgslKernel } from './kernels';
import { runSpirvKernel } from './vulkan-kernel';

afterAll(closeDawn);

const LANES = 64;
const head = (...extensions) =>
  `#version 450\n${['EXT_shader_explicit_arithmetic_types', ...extensions]
    .map((name) => `#extension GL_${name} : require\n`)
    .join('')}layout(local_size_x = ${LANES}) in;\n#define I gl_LocalInvocationID.x\n`;

/** Seeded bytes, among which are many runs of all ones and of zeros. */
function noise(length) {
  let state = 12345;
  const next = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state >>> 24;
  };
  const words = Uint32Array.from({ length: length / 4 }, () => {
    const kind = next() % 8;
    return kind < 3 ? [0, -1, 1 << 31][kind] : next() | (next() << 8) | (next() << 16) | (next() << 24);
  });
  return new Uint8Array(words.buffer);
}

/** Blocks on one binding go by the name of the first. */
function runPeer(source, dispatch) {
  const { layout } = spirvKernel(source);
  const buffers = layout.buffers.filter(({ binding }, i, all) => all[i - 1]?.binding !== binding);
  return runSpirvKernel({ code: compileWithGlslc(source), layout: { ...layout, buffers } }, dispatch, 'everything');
}

async function expectAsGlslc(source, dispatch) {
  const [ours, theirs] = [await runKernel('wgsl', source, dispatch), await runPeer(source, dispatch)];
  const words = (buffers) => Object.entries(buffers).map(([name, bytes]) => [name, [...new Uint32Array(bytes)]]);
  expect(Object.fromEntries(words(ours))).toEqual(Object.fromEntries(words(theirs)));
  expect(words(ours)).not.toEqual(
    words(Object.fromEntries(Object.keys(ours).map((n) => [n, dispatch.buffers[n].buffer]))),
  );
}

test.each([
  ['int8_t', 'i8vec3', 8],
  ['uint8_t', 'u8vec3', 8],
  ['int16_t', 'i16vec3', 16],
  ['uint16_t', 'u16vec3', 16],
  ['int64_t', 'i64vec3', 64],
  ['uint64_t', 'u64vec3', 64],
])('arithmetic on %s wraps and extends as it does in SPIR-V', async (T, V, width) => {
  // Each result is widened before it is stored, so that bits left beyond its width would show.
  const results =
    `x + y; x - y; x * y; -x; ~x; x / d; p % d; x & y; x | y; x ^ y; x << n; x >> n; x << 3; x >> ${width - 1};
    x >> ${T}(n); 5u << ${T}(n & 7u); min(x, y); max(x, y); clamp(x, ${T}(3), ${T}(100)); x < y; x <= y; x > y; x >= y; x == y; x != y;
    bool(x); ${T}(x < y); int8_t(x); uint8_t(x); int16_t(x); uint16_t(x); int(x); uint(x); floatBitsToUint(float(x));
    ${T}(float(p >> 1) * 0.75); ${T}(int(I) * -1234567); (v * v + y).z; v.zx.y; v[I % 3u];
    v == ${V}(x, y, d); mix(v, v.yzx, lessThan(v, ${V}(y))).x; (v >> n).y; twice(x); total; TABLE[I % 3u]
    ${T[0] === 'u' ? '' : `; abs(x); sign(x); ${T}(float(p >> 1) * -0.75); x / -d`}`.split(';');
  const source = `${head()}
    layout(binding = 0) readonly buffer In { ${T} given[]; };
    layout(binding = 1) buffer Out { int64_t results[][${LANES}]; };
    const ${T} TABLE[3] = { ${T}(-2), ${T}(0x7fffffffffffff71l), ${T}(1) };
    ${T} twice(inout ${T} value) { value += value; return value; }
    void main() {
      ${T} x = given[I], y = given[I + 64u], p = x & ${T}(${2n ** BigInt(width - 1) - 1n}l), total = ${T}(0);
      uint n = I % ${width}u;
      ${T} d = (y & ${T}(${2n ** BigInt(width - 1) - 1n}l)) >> n | ${T}(2);
      ${V} v = ${V}(y);
      v.zx = ${V}(d, x, y).xy;
      for (uint i = 0u; i < I; i++) total += given[i];
      ${results.map((result, i) => `results[${i}][I] = int64_t(${result});`).join('\n')}
    }`;
  expect(wgslKernel(source).layout.requiredFeatures).toEqual([]);
  await expectAsGlslc(source, { buffers: { In: noise(1024), Out: new Uint8Array(results.length * LANES * 8) } });
});

test.each(['std430', 'scalar'])('neighbours in a %s buffer keep what each invocation stores', async (packing) => {
  const source = `${head('EXT_scalar_block_layout')}
    struct Odd { uint16_t a; int8_t b[3]; u8vec3 c; };
    layout(binding = 0, ${packing}) buffer Data {
      uint8_t first; Odd odd[64]; i16vec3 shorts[64]; u8vec4 fours[64]; int8_t gap; i64vec2 longs[64]; uint count; uint8_t bytes[];
    };
    layout(push_constant) uniform Push { uint8_t a; int16_t b; int8_t list[5]; uint64_t c; } push;
    shared uint8_t passed[64];
    shared i16vec2 halves[32];
    void main() {
      passed[I] = bytes[I] + push.a;
      halves[I / 2u][I % 2u] = int16_t(push.list[I % 5u]) * push.b;
      barrier();
      if (I % 5u != 0u) bytes[I] = passed[63u - I];
      Odd copy = odd[I];
      copy.b[I % 3u]--;
      copy.c.zx = copy.c.xy;
      copy.a += uint16_t(halves[I % 32u].y);
      odd[I] = copy;
      shorts[I].yz = shorts[I].xy * 3s;
      if (I % 2u == 0u) fours[I] = fours[I].wzyx; else fours[I].wy = u8vec2(I, bytes.length());
      longs[I][I % 2u] += int64_t(push.c);
      atomicAdd(count, uint(first));
    }`;
  await expectAsGlslc(source, { buffers: { Data: noise(4096) }, pushConstants: noise(32) });
});

test('of many stores to one byte, one stays', async () => {
  const source = `${head()}
    layout(binding = 0) buffer Data { uint8_t bytes[4]; };
    void main() { bytes[1] = uint8_t(1u << I % 8u); }`;
  const { Data } = await runKernel('wgsl', source, { buffers: { Data: Uint8Array.of(7, 0, 9, 9) } });
  const [before, byte, ...after] = new Uint8Array(Data);
  expect([before, ...after]).toEqual([7, 9, 9]);
  expect([1, 2, 4, 8, 16, 32, 64, 128]).toContain(byte);
});

test('blocks of different widths on one binding see the same bytes', async () => {
  const source = `${head()}
    struct Block { float16_t scale; uint8_t codes[16]; };
    struct Packed { uint16_t scale; uint16_t codes[8]; };
    layout(binding = 0) buffer Data { Block blocks[]; };
    layout(binding = 0) buffer Shorts { Packed shorts[]; };
    layout(binding = 0) buffer Words { uint words[]; };
    void main() {
      u8vec2 pair = unpack8(shorts[I].codes[I % 8u]);
      blocks[I].codes[I % 16u] = pair.x ^ pair.y;
      blocks[I].scale = float16_t(float(I) / 3.0);
      words[300u + I] = pack32(u16vec2(shorts[I].codes[0], blocks.length())) + unpack32(pack64(uvec2(I, 7u)) * 0x10000001ul).y;
    }`;
  await expectAsGlslc(source, { buffers: { Data: noise(1500) } });
});

test('halves that are only stored are rounded without the feature', async () => {
  const source = `${head()}
    layout(binding = 0) readonly buffer In { float given[]; };
    layout(binding = 1) buffer Out { float16_t one[64]; f16vec3 three[64]; f16mat2 matrices[64]; float back[64]; };
    shared float16_t passed[64];
    void main() {
      passed[I] = float16_t(given[I]);
      barrier();
      one[I] = passed[63u - I];
      three[I] = f16vec3(vec3(given[I], -given[I], 1.0));
      matrices[I] = f16mat2(mat2(given[I]));
      back[I] = float(passed[I]);
    }`;
  expect(wgslKernel(source).layout.requiredFeatures).toEqual([]);
  const given = Float32Array.from({ length: LANES }, (_, i) => [2049, 2051, 65519, 65520][i] ?? 1.7 ** (i - 40));
  await expectAsGlslc(source, { buffers: { In: given, Out: new Uint8Array(1408) } });
});

test.each(['float', 'uint8_t'])('halves are computed as f16, in a block that also has a %s', async (other) => {
  const source = `${head()}
    layout(binding = 0) buffer Out { ${other} other; float16_t one[64]; f16vec3 three[64]; f16mat2x3 matrices[64]; };
    layout(binding = 1) uniform Given { float16_t scale, list[2]; f16mat2 turn; };
    layout(constant_id = 0) const float16_t BIAS = 0.25hf;
    shared f16vec2 passed[32];
    void main() {
      float16_t h = float16_t(I) * scale + BIAS;
      passed[I / 2u][I % 2u] = h;
      barrier();
      precise float16_t sum = h + list[1];
      one[I] = mod(sum, 4.0hf) + float16_t(isnan(h)) + float16_t(isinf(h)) + float16_t(h != h);
      three[I].zx = turn * passed[I % 32u];
      matrices[I] = outerProduct(f16vec3(h, -1.0hf, max(h, 3.0hf)), unpackFloat2x16(packFloat2x16(f16vec2(2.0hf, 0.5hf))));
    }`;
  expect(wgslKernel(source).layout.requiredFeatures).toEqual(['shader-f16']);
  const given = new Uint16Array(40);
  Object.assign(given, { 0: 0x3800, 16: 0x4200, 24: 0x3c00, 25: 0x4000, 32: 0xbc00, 33: 0x3800 });
  await expectAsGlslc(source, { buffers: { Given: given, Out: new Uint8Array(1680) } });
});

test('subgroups combine narrow and long integers', async () => {
  const parts = ['int8', 'int64'].map((name) => `EXT_shader_subgroup_extended_types_${name}`);
  const source = `${head('KHR_shader_subgroup_arithmetic', 'KHR_shader_subgroup_shuffle', ...parts)}
    layout(binding = 0) readonly buffer In { uint64_t given[]; };
    layout(binding = 1) buffer Out { int64_t results[][5]; };
    void main() {
      uint64_t x = given[I];
      results[I] = int64_t[](subgroupAdd(int8_t(x)), subgroupExclusiveMin(int8_t(x)), int64_t(subgroupAdd(x)),
        int64_t(subgroupExclusiveMin(x)), int64_t(subgroupShuffleXor(u64vec2(1, x), 1u).y));
    }`;
  await expectAsGlslc(source, { buffers: { In: noise(512), Out: new Uint8Array(LANES * 40) } });
});

test.each([
  'for (uint t = I; t < count + I; t += 2u) x += pass(x + t);',
  'for (uint n = 0u; n < count; n++) { x += pass(x); if ((x & 2u) == 0u) continue; x = x * 3u + n; }',
  'if (gl_GlobalInvocationID.y > 0u) return; for (uint n = 0u; n < count; n++) x = x * 5u + pass(x);',
  'if (Y == 0u) x += pass(x); else { x = pass(x * 3u); x ^= pass(x + 1u); }',
  'switch (Y) { case 0u: x = pass(x); case 1u: x += pass(x + 7u); break; default: x = 9u; }',
  `for (uint n = 0u; n < 9u; n++) {
     for (uint k = 0u; k <= Y; k++) { x += pass(x); if (n + k == count + Y) { data[I + 64u * Y] = ~x; return; } }
     if (n > Y * 3u + 1u) break;
   }`,
  'if (Y == 1u) x = pass(x); for (uint k = 0u; k < I; k++) if (k == 40u) return; else if (k == x % 64u) break; else x++;',
  'uint list[4] = uint[](x, 1u, 2u, 3u); do list[x % 4u] += pass(list[0]); while (++list[1] < 0u || Y + k++ < 2u); x = list[x % 4u];',
])('a barrier under conditions that only seem to vary: %s', async (body) => {
  const source = `${head()}
    #define Y gl_GlobalInvocationID.y
    layout(binding = 0) buffer Data { uint data[]; };
    layout(push_constant) uniform Push { uint count; };
    shared uint passed[64];
    uint pass(uint value) { barrier(); passed[I] = value; barrier(); return passed[63u - I]; }
    void main() { uint x = data[I + 64u * Y], k = 0u; ${body} data[I + 64u * Y] = x; }`;
  await expectAsGlslc(source, { workgroups: [1, 3], buffers: { Data: noise(768) }, pushConstants: Uint32Array.of(5) });
});

test('invocations that return early do not hold up the others, nor do more work', async () => {
  const source = `${head()}
    layout(binding = 0) buffer Data { uint data[]; };
    shared uint passed[64];
    void main() { if (I >= 3u) return; passed[I] = I + 1u; barrier(); data[I] = passed[2u - I]; }`;
  const { Data } = await runKernel('wgsl', source, { buffers: { Data: new Uint32Array(5).fill(9) } });
  expect([...new Uint32Array(Data)]).toEqual([3, 2, 1, 9, 9]);
});
