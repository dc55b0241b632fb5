import { spawnSync } from 'node:child_process';
import { compile, emitSpirv, link } from '@tepui/compiler';
import { describe, expect, test } from 'vitest';
import { runKernel, spirvKernel } from './kernels';
import { testRefusals } from './refusals';

const head = (...extensions) =>
  `#version 450\n${extensions.map((name) => `#extension GL_${name} : require\n`).join('')}layout(local_size_x = 1) in;\n`;
const EXPLICIT = head('EXT_shader_explicit_arithmetic_types');
const STORAGE = head('EXT_shader_16bit_storage', 'EXT_shader_8bit_storage');

const computing = (wrong, right, says, start = EXPLICIT) => ({
  source: `${start} void main() { uint u = 1u; int i = 1; float f = 1.0; @; }`,
  wrong,
  right,
  says,
});

const storing = (wrong, right, says) => ({
  source: `${STORAGE} struct Pair { float16_t h; uint8_t b; };
    layout(binding = 0) buffer Data { float16_t h, list[2]; f16vec4 v; int16_t s; uint8_t b; Pair p, q; float f; int i; };
    void main() { @; }`,
  wrong,
  right,
  says,
});

testRefusals({
  'a conversion to fewer bits': computing('int8_t n = i', 'int64_t n = i', /cannot convert 'int' to 'int8_t'/),
  'a float as a half': computing('float16_t h = 1.0', 'float16_t h = 1.0hf', /cannot convert 'float'/),
  'an unsigned integer as a signed one of its width': computing('int16_t n = 1us', 'int n = 1us', /cannot convert/),
  'a sum of a long and a float': computing('1l + f', '1l + double(f)', /cannot apply '\+'/),
  'a sum of a half and an int': computing('1.0hf + i', '1.0hf + int16_t(i)', /cannot apply '\+'/),
  'a call that a promotion and a conversion fit alike': computing('min(1.0hf, f)', 'min(1.0hf, 1)', /several/),
  'a short that is too large': computing('65536s', '65535s', /does not fit in 16 bits/),
  'a long that is too large': computing('18446744073709551616ul', '18446744073709551615ul', /does not fit in 64/),
  'a precision for a half': computing('mediump float16_t h', 'mediump float h', /has no precision/),
  'a switch on a long': computing('switch (int64_t(i)) { default: break; }', '', /needs a 32-bit integer/),
  'a long as an index': computing('float a[2]; a[int64_t(i)]', 'float a[2]; a[int8_t(i)]', /32-bit integer/),
  'a suffix of another part': computing('1l', '1s', /suffix 'l'/, head('EXT_shader_explicit_arithmetic_types_int16')),
  "a uint as ARB's signed long": computing('int64_t n = u', 'uint64_t n = u', /cannot/, head('ARB_gpu_shader_int64')),
  'a long as a fragment output': {
    source: '#version 450\n#extension GL_ARB_gpu_shader_int64 : require\nlayout(location = 0) out @ o; void main() {}',
    wrong: 'int64_t',
    right: 'int',
    says: /cannot be a 64-bit integer/,
    stage: 'fragment',
  },

  'a local that is only for storage': storing('float16_t x', 'float x', /declaring 'x' outside/),
  'arithmetic on what is only for storage': storing('h = h + h', 'h = float16_t(float(h) * 2.0)', /'\+' needs/),
  'a comparison of it': storing('s == s', 'int(s) == 1', /'==' needs/),
  'an increment of it': storing('s++', 'i++', /'\+\+' needs/),
  'a literal of it': storing('h = 1.0hf', 'h = float16_t(1.0)', /suffix 'hf'/),
  'an implicit conversion of it': storing('f = h', 'f = float(h)', /cannot convert 'float16_t'/),
  'a conversion of it to another kind': storing('i = int(h)', 'i = int(b)', /converting to 'int'/),
  'a swizzle of it': storing('v.xy', 'v.y', /swizzle of several/),
  'an index into a vector of it': storing('h = v[i]', 'h = list[i]', /indexing a vector/),
  'a vector made of its parts': storing('v = f16vec4(f, f, f, f)', 'v = f16vec4(vec4(f))', /from parts/),
  'a copy of a struct of it': storing('p = q', 'p.h = q.h', /assigning a whole 'Pair'/),
  'a built-in function of it': storing('abs(h)', 'abs(float(h))', /'abs\(float16_t\)' needs/),
});

const hex = (buffer) => [...new BigUint64Array(buffer)].map((word) => word.toString(16));

describe('arithmetic', () => {
  const X = 0xfedc_ba98_7654_3281n;
  // Each becomes a `uint64_t`. Its value is from the specification, where `x` is `X`, cut down to each other type.
  const CASES = [
    ['x * x', X * X],
    ['x / 10ul', X / 10n],
    ['x % 1000000007ul', X % 1000000007n],
    ['l / 7', (X - 2n ** 64n) / 7n],
    ['x >> 33', X >> 33n],
    ['l >> u8 - uint8_t(100)', (X - 2n ** 64n) >> 29n],
    ['~x ^ (x << 40)', ~X ^ (X << 40n)],
    ['abs(l) + sign(l)', 2n ** 64n - X - 1n],
    ['min(x, x - 1ul)', X - 1n],
    ['clamp(l, l + 1, 0)', X + 1n],
    ['x > x - 1ul && l < l + 1', 1n],
    ['i8', -127n],
    ['u8 + u8', 2n],
    ['u8 + i8', 2n],
    ['int(u8) - 200', -71n],
    ['i8 >> 1', -64n],
    ['i8 / int8_t(2)', -63n],
    ['-u16', 0xcd7fn],
    ['u16 * u16', (0x3281n * 0x3281n) & 0xffffn],
    ['int16_t(u8) + uint16_t(i8)', 2n],
    ['bitCount(x) + bitCount(i8) * 100', 233n],
    ['findMSB(x) + findMSB(x >> 40) * 100 + findMSB(x & 0ul) * 10000', 63n + 2300n - 10000n],
    ['findLSB(x << 35) + findLSB(x << 3) * 100 + findLSB(x & 0ul) * 10000', 35n + 300n - 10000n],
    ['findMSB(l) + findMSB(i8) * 100', 656n],
    ['bitfieldReverse(u16)', 0x814cn],
    ['bitfieldExtract(i8, int8_t(4), int8_t(4))', -8n],
    ['bitfieldInsert(u8, u8, int8_t(4), int8_t(2))', 0x91n],
    ['pack64(unpack16(x).wzyx)', 0x3281_7654_ba98_fedcn],
    ['pack32(unpack8(int(x)).yxwz)', 0x5476_8132n],
    ['unpackInt2x32(l).y', 0xfedc_ba98n - 2n ** 32n],
    ['doubleBitsToUint64(-uint64BitsToDouble(x))', X - 2n ** 63n],
    ['doubleBitsToUint64(double(x >> 12))', 0x432f_db97_530e_ca86n],
    ['uint64_t(double(x & 0xffff000000000000ul))', 0xfedc_0000_0000_0000n],
    ['float16BitsToUint16(h * 2.0hf)', 0x3681n],
    ['float16BitsToUint16(h + 1024.0hf)', 0x6400n],
    ['packFloat2x16(max(unpackFloat2x16(uint(x)), 1.0hf))', 0x7654_3c00n],
    ['float16BitsToUint16(float16_t(i8))', 0xd7f0n],
    ['floatBitsToUint(h)', 0x3e50_2000n],
    ['dot(f16vec2(u8, 1), f16mat2(2.0hf) * f16vec2(1, i8))', 4n],
  ];
  const kernel = (declare, source) => `${EXPLICIT}
    layout(binding = 0) buffer Data { uint64_t given; }; layout(binding = 1) buffer Out { uint64_t results[]; };
    void main() {
      ${declare} uint64_t x = ${source}; ${declare} int64_t l = int64_t(x); ${declare} uint16_t u16 = uint16_t(x);
      ${declare} int8_t i8 = int8_t(x); ${declare} uint8_t u8 = uint8_t(x);
      ${declare} float16_t h = uint16BitsToFloat16(u16);
      ${CASES.map(([expression], i) => `results[${i}] = uint64_t(${expression});`).join('\n')}
    }`;
  const name = (values) => values.map((value, i) => `${CASES[i][0]} = ${value}`);

  test.each([
    ['on the device', 'spirv', kernel('', 'given')],
    ['with no optimiser', 'unoptimized spirv', kernel('', 'given')],
    ['as minified GLSL', 'glsl', kernel('', 'given')],
    ['folded by the checker', 'unoptimized spirv', kernel('const', `${X}ul`)],
    ['folded by the optimiser, as GLSL', 'glsl', kernel('', `${X}ul`)],
  ])('is exact %s', async (_, route, source) => {
    const buffers = { Data: BigUint64Array.of(X), Out: new BigUint64Array(CASES.length) };
    const { Out } = await runKernel(route, source, { buffers });
    expect(name(hex(Out))).toEqual(name(hex(BigUint64Array.from(CASES, ([, value]) => value).buffer)));
  });
});

describe('storage alone', () => {
  const source = `${STORAGE}
    struct Block { float16_t scale; uint8_t codes[3]; };
    layout(binding = 0) buffer Data { Block blocks[2]; i16vec2 pair; int8_t small[4]; f16vec2 halves; float16_t copy; };
    layout(push_constant) uniform Push { int16_t step; };
    void main() {
      float sum = 0.0;
      for (uint i = 0u; i < uint(step); i++) sum += float(blocks[i / 3u].scale) * float(uint(blocks[i / 3u].codes[i % 3u]));
      copy = blocks[1].scale;
      blocks[1].scale = sum > 5.0 ? blocks[0].scale : float16_t(7.0);
      halves = f16vec2(vec2(sum, float(halves.x) * float(halves.x)));
      small[0] = int8_t(-3);
      small[1] = int8_t(blocks[0].codes[2]);
      small[2] = int8_t(int(pair.y));
      pair = i16vec2(int(step) > 1 ? small[1] : small[0]);
    }`;

  test('asks for no arithmetic', () =>
    expect(spirvKernel(source).layout.requiredFeatures).toEqual([
      'storageBuffer16BitAccess',
      'storageBuffer8BitAccess',
      'storagePushConstant16',
    ]));

  test.each(['spirv', 'unoptimized spirv', 'glsl'])('loads, converts and stores as %s', async (route) => {
    const data = Uint16Array.of(0x3800, 0x0402, 200, 0x4000, 0x0003, 0, 1, 0x0105, 0, 0, 0x4200, 0, 0, 0);
    const { Data } = await runKernel(route, source, { buffers: { Data: data }, pushConstants: Int16Array.of(4, 0) });
    // 109 and 9 are the two halves.
    const expected = [
      0x3800, 0x0402, 200, 0x3800, 0x0003, 0, 0xffc8, 0xffc8, 0xc8fd, 0x0005, 0x56d0, 0x4880, 0x4000, 0,
    ];
    expect([...new Uint16Array(Data)]).toEqual(expected);
  });

  test('works behind a buffer reference, where the validator also demands the arithmetic', async () => {
    const following = `${head('EXT_shader_8bit_storage', 'EXT_buffer_reference')}
      layout(buffer_reference) buffer Bytes { uint8_t at[2]; }; layout(push_constant) uniform Push { Bytes bytes; };
      void main() { bytes.at[1] = uint8_t(uint(bytes.at[0]) + 1u); }`;
    expect(spirvKernel(following).layout.requiredFeatures).toEqual([
      'bufferDeviceAddress',
      'shaderInt8',
      'storageBuffer8BitAccess',
    ]);
    const { bytes } = await runKernel('spirv', following, {
      buffers: { bytes: Uint8Array.of(7, 0, 5, 5) },
      pushConstants: (addressOf) => BigUint64Array.of(addressOf('bytes')),
    });
    expect([...new Uint8Array(bytes)]).toEqual([7, 8, 5, 5]);
  });
});

test('derivatives of halves are valid SPIR-V', () => {
  const source = `#version 450\n#extension GL_AMD_gpu_shader_half_float : require
    layout(location = 0) in f16vec2 h; layout(location = 0) out f16vec2 o;
    void main() { o = fwidth(h) + dFdxFine(h.x); }`;
  const { program } = link([compile(source, { stage: 'fragment', api: 'vulkan' }).shader], { separable: true });
  const { code } = emitSpirv(program).stages.fragment;
  const judged = spawnSync('spirv-val', ['--target-env', 'vulkan1.1', '-'], { input: new Uint8Array(code.buffer) });
  expect([judged.status, `${judged.stderr}`]).toEqual([0, '']);
});

test('specialisation constants keep their widths, in what is derived from them too', async () => {
  const source = `${EXPLICIT}
    layout(constant_id = 0) const uint8_t COUNT = uint8_t(1);
    layout(constant_id = 1) const int64_t BIG = -9223372036854775807l;
    layout(constant_id = 2) const float16_t SCALE = 1.5hf;
    layout(binding = 0) buffer Out { int64_t results[3]; };
    shared int list[uint(COUNT) + uint(BIG >> 62 & 3l)];
    void main() {
      results[0] = list.length(); results[1] = BIG;
      switch (COUNT) { case uint8_t(200): results[2] = int64_t(SCALE * 4.0hf); }
    }`;
  const { Out } = await runKernel('spirv', source, { constants: { COUNT: Uint8Array.of(200) } });
  expect([...new BigInt64Array(Out)]).toEqual([202n, 1n - 2n ** 63n, 6n]);
});
