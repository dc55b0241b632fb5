import { builtinLibrary } from '@tepui/builtins';
import { halfToBits, isSized, normalizeScalar } from '@tepui/glsl-ir';
import { parse } from '@tepui/glsl-parser';
import { parseWithOhm } from '@tepui/glsl-parser/ohm';
import { disassembleSpirv } from '@tepui/gpu-backend/spirv';
import { UniformWriter, vertexBufferLayout } from '@tepui/gpu-backend/webgpu';
import { describe, expect, it } from 'vitest';
import { compile, emitGlsl, emitSpirv } from '../index';
import { build, emitAll, firstError, header } from '../testing/every-target';

const EXPLICIT = header(450, 'EXT_shader_explicit_arithmetic_types');
const STORAGE = header(450, 'EXT_shader_16bit_storage', 'EXT_shader_8bit_storage');
const kernel = (start, members, body) => ({
  compute: `${start}layout(local_size_x = 1) in; layout(binding = 0) buffer Data { ${members} }; void main() { ${body} }`,
});

function lastExpression(start, code) {
  const { shader, diagnostics } = compile(`${start}${code};}`, { stage: 'fragment' });
  return shader?.functions.at(-1).body.at(-1).expression ?? diagnostics[0].message;
}
const fold = (text) => lastExpression(EXPLICIT, `void main() { ${text}`);

describe('constants', () => {
  it.each([
    ['0xffffffffffffffffl', 'int64_t', -1],
    ['18446744073709551615UL', 'uint64_t', 2n ** 64n - 1n],
    ['01777777777777777777777ul - 0xfffffffffffffff0ul', 'uint64_t', 15],
    ['9007199254740992l + 1', 'int64_t', 2n ** 53n + 1n],
    ['-9223372036854775808l', 'int64_t', -(2n ** 63n)],
    ['-7l % 4l + 1l / 0l', 'int64_t', -3],
    ['int(0x7fffffff80000001l)', 'int', -0x7fffffff],
    ['uint64_t(1e30)', 'uint64_t', 2n ** 64n - 1n],
    ['int8_t(-1e9)', 'int8_t', -128],
    ['0xffffs', 'int16_t', -1],
    ['~1us', 'uint16_t', 0xfffe],
    ['uint8_t(1) << 7 << 1', 'uint8_t', 0],
    ['1us + int8_t(-2)', 'uint16_t', 0xffff],
    ['1u + 1l', 'int64_t', 2],
    ['2048.0hf + 1.0hF', 'float16_t', 2048],
    ['2050.0hf + 1s', 'float16_t', 2052],
    ['65519.0hf', 'float16_t', 65504],
    ['65520.0hf', 'float16_t', Infinity],
    ['3.0e-8hf', 'float16_t', 2 ** -24],
    ['-2.0e-8hf', 'float16_t', -0],
    ['sqrt(2.0hf)', 'float16_t', 1.4140625],
    ['float32_t(1) + f64vec2(2).x', 'double', 3],
    ['pack16(i8vec2(-1, 1))', 'int16_t', 0x1ff],
    ['halfBitsToInt16(-2.0hf)', 'int16_t', -0x4000],
    ['bitfieldReverse(3ul)', 'uint64_t', 3n << 62n],
  ])('%s is the %s %s', (text, name, value) => expect(fold(text)).toMatchObject({ type: { name }, values: [value] }));

  it('gives each half its bits, and rounds the middle of two to the even one', () => {
    const halfOf = (bits) => (bits < 1024 ? bits : 1024 + (bits & 1023)) * 2 ** (Math.max(bits >> 10, 1) - 25);
    const wrong = [];
    for (let bits = 0; bits < 0x7c00; bits++) {
      const middle = normalizeScalar('float16_t', (halfOf(bits) + halfOf(bits + 1)) / 2);
      if (halfToBits(-halfOf(bits)) !== bits + 0x8000 || halfToBits(middle) !== bits + (bits & 1)) wrong.push(bits);
    }
    expect(wrong).toEqual([]);
  });

  it('are read alike by both parsers', () => {
    const source = `${EXPLICIT}f16mat2x3 m; u8vec2 v; int32_t x = f(1s, 0x2US, 07l, 18446744073709551615uL, 1.hf, 1e1Lf);`;
    const [byHand, byGrammar] = [parse, parseWithOhm].map((each) => each(source, { stage: 'vertex' }));
    expect(byHand.diagnostics).toEqual([]);
    expect(byGrammar.ast).toEqual(byHand.ast);
  });
});

describe('overloads', () => {
  const chosen = (start, first, second, argument) =>
    lastExpression(start, `void f(${first} x) {} void f(${second} x) {} void main() { f(${argument})`).callee
      ?.parameters[0].type.name;
  const AMD = header(450, 'AMD_gpu_shader_half_float', 'AMD_gpu_shader_int16');

  it.each([
    [EXPLICIT, 'int16_t', 'int', 'int8_t(1)', 'int'],
    [EXPLICIT, 'uint', 'int', '1us', 'int'],
    [EXPLICIT, 'float', 'double', '1.0hf', 'double'],
    [EXPLICIT, 'float', 'double', '1', undefined],
    [AMD, 'float', 'double', '1.0hf', 'float'],
    [AMD, 'uint', 'int', '1us', 'uint'],
  ])('are ranked as the extension in force says: case %#', (start, first, second, argument, expected) =>
    expect(chosen(start, first, second, argument)).toBe(expected),
  );

  it('and operators convert to a 64-bit integer that another extension has made', () => {
    const start = `${header(450, 'EXT_buffer_reference2')}layout(buffer_reference) buffer Node { int n; };`;
    expect(firstError(kernel(start, 'Node a, b; bool c;', 'c = a - b > 3;'), 'vulkan')).toBeUndefined();
  });

  it('of core functions are kept apart from those that every shader looks through', () => {
    const takesSized = ({ parameters }) => parameters.some(({ type }) => isSized(type));
    expect(builtinLibrary.overloads('min').some(takesSized)).toBe(false);
    expect(builtinLibrary.sizedOverloads('min').map(takesSized)).toEqual(Array(49).fill(true));
  });

  it('leave their names and keywords free without the extensions', () =>
    expect(
      firstError({
        fragment: `${header('300 es')}int pack32(int int8_t) { return int8_t; } void main() { pack32(1); }`,
      }),
    ).toBeUndefined());
});

describe('targets', () => {
  it('keep every bit of a constant, in binaries too', () => {
    const body = 'l += -9223372036854775808l; u *= 0xfffffffffffffffful; s += -32768s; b -= int8_t(-128); h *= 0.1hf;';
    const { glsl, spirv, verdicts } = emitAll(
      kernel(EXPLICIT, 'int64_t l; uint64_t u; int16_t s; int8_t b; float16_t h;', body),
      'vulkan',
    );
    expect(verdicts).toEqual(['ok', 'ok']);
    for (const text of [
      '(-9223372036854775807l-1l)',
      '18446744073709551615ul',
      '(-32767s-1s)',
      'int8_t(-128)',
      '0.1hf',
    ])
      expect(glsl).toContain(text);
    const constants = disassembleSpirv(spirv.stages.compute.code).match(/(?<=OpConstant \S+ ).*/g);
    expect(constants).toEqual(
      expect.arrayContaining(['-9223372036854775808', '18446744073709551615', '-32768', '-128', '0x1.998p-4']),
    );
  });

  it.each([
    ['float16_t h, g;', 'h = g;', 'storageBuffer16BitAccess'],
    ['float16_t h;', 'h = float16_t(float(h) + 1.0);', 'storageBuffer16BitAccess'],
    ['float16_t h;', 'h += 1.0hf;', 'shaderFloat16 storageBuffer16BitAccess'],
    ['uint8_t b; int16_t s;', 's = -s + b;', 'shaderInt16 storageBuffer16BitAccess storageBuffer8BitAccess'],
    ['uint u;', 'u = uint(uint16_t(u));', 'shaderInt16'],
    ['uint u;', 'u = unpack8(u).y;', 'shaderInt8'],
    ['int64_t l;', 'l = 1l;', 'shaderInt64'],
  ])('for %s %s ask for %s', (members, body, features) => {
    const { program } = build(kernel(EXPLICIT, members, body), 'vulkan');
    expect(emitSpirv(program).layout.requiredFeatures.join(' ')).toBe(features);
  });

  it("interpolate a half with AMD's extension", () => {
    const fragment = `${EXPLICIT}layout(location = 0) in f16vec2 h; layout(location = 0) out vec2 o;
      void main() { o = interpolateAtOffset(h, h); }`;
    expect(emitAll({ fragment }, 'vulkan').spirv.layout.requiredExtensions).toContain('VK_AMD_gpu_shader_half_float');
  });

  it('add arithmetic to storage only for a choice between structs', () => {
    const source = kernel(`${STORAGE}struct S { uint8_t b; };`, 'S p, q; uint u;', 'u = uint((u > 0u ? p : q).b);');
    expect(emitAll(source, 'vulkan').spirv.layout.requiredFeatures).toContain('shaderInt8');
  });

  it('declare no local that storage alone forbids, however deep or shared its value', () => {
    const deep = (count) => `${'sin('.repeat(count)}f${')'.repeat(count)}`;
    const stores = Array.from(
      { length: 50 },
      (_, i) => `h[int(${deep(i)})] = float16_t(${deep(i)}); f = float(h[int(${deep(i)})]);`,
    );
    const body = `float x = float(h[0]); h[0] = h[1]; f = x * x; h[2] = f > 0.0 ? h[0] : float16_t(2.0); ${stores.join('')}`;
    const { glsl } = emitAll(kernel(STORAGE, 'float f; float16_t h[];', body), 'vulkan');
    expect(glsl).toContain('h[0] = h[1];');
    expect(glsl).not.toMatch(/arithmetic|\dhf/);
  });

  it('give sized types no precision in ES, and doubles their explicit names', () => {
    const fragment = `${header('320 es', 'EXT_shader_explicit_arithmetic_types')}precision mediump float;
      layout(location = 0) in vec2 uv; layout(location = 0) out vec4 color;
      void main() { f16vec2 h = f16vec2(uv); f64vec2 d = f64vec2(uv) * 3.0lf; color = vec4(h * h, d * d); }`;
    const { glsl, verdicts } = emitAll({ fragment }, 'vulkan');
    expect(verdicts[0]).toBe('ok');
    expect(glsl).toMatch(/^ *f16vec2 h = .*\n *f64vec2 d = /m);
  });

  it("keep ARB's extension in another version", () => {
    const fragment = `${header(400, 'ARB_gpu_shader_int64')}uniform int64_t n; out vec4 o; void main() { o = vec4(n * n); }`;
    const { code } = emitGlsl(build({ fragment }).program, { version: '450' }).stages.fragment;
    expect(code.match(/GL_\w+/g)).toEqual(['GL_ARB_gpu_shader_int64']);
  });
});

describe('what the host is told', () => {
  it('packs narrow members and structs by their own alignment', () => {
    const start = `${EXPLICIT}struct Block { float16_t scale; uint8_t codes[3]; };`;
    const members = 'uint8_t b; u8vec3 v; Block blocks[2]; f16mat3x2 m; i64vec3 l;';
    const [{ members: found }] = emitAll(kernel(start, members, 'b = v.x;'), 'vulkan').spirv.layout.buffers;
    expect(found.map(({ name, offset }) => `${name} ${offset}`).join()).toBe(
      'b 0,v 4,blocks[0].scale 8,blocks[0].codes 10,m 20,l 32',
    );
  });

  it('has the digits of what a number cannot hold', () => {
    const fragment = `${EXPLICIT}uniform u64vec2 seed = u64vec2(1, 0xfffffffffffffffful); out vec4 o; void main() { o = vec4(seed.y); }`;
    const { program, spirv } = emitAll({ fragment });
    for (const record of [program.reflection.uniforms[0], spirv.layout.buffers[0].members[0]])
      expect(record).toMatchObject({ initializer: [1, 2 ** 64], exactInitializer: ['1', '18446744073709551615'] });
  });

  it('has sized specialisation constants, which take values in their ranges', () => {
    const start = `${EXPLICIT}layout(constant_id = 0) const int8_t A = int8_t(1);
      layout(constant_id = 1) const int64_t B = 9007199254740993l;`;
    const { program, spirv } = emitAll(kernel(start, 'int64_t l;', 'l = A + B;'), 'vulkan');
    expect(spirv.layout.specializationConstants[1].exactDefault).toBe('9007199254740993');
    expect(emitGlsl(program, { constants: { A: -128, B: 2 ** 40 } }).stages.compute.code).toContain('1099511627648l');
    expect(emitSpirv(program, { constants: { A: 128 } }).diagnostics[0].message).toMatch(/from -128 to 127/);
  });

  it('is not misread by the helpers', () => {
    const members = [{ name: 'h', type: 'f16vec2', offset: 0 }];
    expect(() => new UniformWriter({ size: 16, members }).set('h', [1, 2])).toThrow(/f16vec2.*32 bits/);
    const attributes = [{ name: 'a', type: 'u16vec3', location: 0, locationCount: 1 }];
    expect(vertexBufferLayout({ attributes }, ['a']).attributes[0].format).toBe('uint32x3');
  });
});
