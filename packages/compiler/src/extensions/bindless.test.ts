import { expect, test } from 'vitest';
import { emitAll, firstError, header } from '../testing/every-target';

const HEAD = header(450, 'ARB_bindless_texture');
const fragment = (declarations, code = '') => ({
  fragment: `${HEAD}out vec4 c; ${declarations} void main() { ${code} }`,
});
const REFUSED = ['unsupported-declaration', 'unsupported-declaration'];

test('a handle in a block takes eight bytes, and is listed as its opaque type', () => {
  const { program, verdicts } = emitAll(
    fragment(
      'layout(std140) uniform B { float f; sampler2D a; samplerCube b[2]; };',
      'c = texture(a, vec2(f)) + texture(b[1], vec3(f));',
    ),
  );
  expect(program.reflection.uniformBlocks[0].members).toMatchObject([
    { name: 'f', offset: 0 },
    { name: 'a', type: 'sampler2D', offset: 8 },
    { name: 'b[0]', type: 'samplerCube', offset: 16, size: 2, arrayStride: 16 },
  ]);
  expect(verdicts).toEqual(REFUSED);
});

test('a handle passes from an attribute to the next stage', () => {
  const { program, glsl } = emitAll({
    vertex: `${HEAD}in sampler2D given; flat out sampler2D map; void main() { map = given; }`,
    ...fragment('flat in sampler2D map;', 'c = texture(map, vec2(0));'),
  });
  expect(program.reflection.varyings).toMatchObject([{ name: 'map', type: 'sampler2D' }]);
  expect(glsl).toContain('map = given;');
});

test('a lookup sees the handle that its variable held then', () => {
  const { minified } = emitAll(
    fragment('uniform sampler2D a, b;', 'sampler2D t = a; c = texture(t, vec2(0)); t = b; c -= texture(t, vec2(0));'),
  );
  expect(minified).toMatch(/texture\(a,.*-.*texture\(b,/);
});

test('a sampler that is bound to a unit is never turned into a number', () => {
  const { glsl, minified } = emitAll(
    fragment(
      'uniform sampler2D maps[2]; vec4 both(sampler2D s[2], int i) { return texture(s[i], vec2(0)) + texture(s[0], vec2(1)); }',
      'c = both(maps, int(gl_FragCoord.x));',
    ),
  );
  expect(glsl + minified).not.toContain('uvec2');
});

test('an image keeps its format and memory qualifiers wherever it is held', () => {
  const { glsl, minified } = emitAll(
    fragment(
      `struct S { layout(r32f) readonly image2D i; }; uniform S s; uniform uvec2 bits;
      void put(coherent image2D to) { imageStore(to, ivec2(0), c); }`,
      'layout(rgba8) coherent image2D t = image2D(bits); c = imageLoad(t, ivec2(0)) + imageLoad(s.i, ivec2(1)); put(t);',
    ),
  );
  expect(glsl).toContain('void put(coherent image2D to)');
  expect(minified).toMatch(/layout\(r32f\)readonly image2D i;/);
  expect(minified).toMatch(/layout\(rgba8\)coherent image2D (\w+)=.*imageLoad\(\1,/);
});

test('bindless uniforms take no units, and loose ones reach every target', () => {
  const many = (layout) => fragment(`${layout} uniform sampler2D s[64];`, 'c = texture(s[63], vec2(0));');
  expect(firstError(many(''))).toMatch(/gl_MaxTextureImageUnits/);
  expect(firstError(many('layout(bindless_sampler)'))).toBeUndefined();
  const { glsl, verdicts } = emitAll(
    fragment('layout(bindless_sampler) uniform sampler2D s;', 'c = texture(s, vec2(0));'),
  );
  expect(glsl).toContain('layout(bindless_sampler) uniform sampler2D s;');
  expect(verdicts).toEqual(['ok', 'ok']);
});

test("'#extension all : warn' leaves samplers opaque", () => {
  const source = '#version 450\n#extension all : warn\nvoid main() { sampler2D s; }';
  expect(firstError({ fragment: source })).toMatch(/must be a uniform or a parameter/);
});

test('the shaders of a stage share functions that take handles', () => {
  const lookUp = 'vec4 look(sampler2D s)';
  const { fragment: main } = fragment(`uniform sampler2D map; ${lookUp};`, 'c = look(map);');
  const definition = `${lookUp} { return texture(s, vec2(0)); }`;
  expect(emitAll({ fragment: [main, HEAD + definition] }).glsl).toContain('look(map)');
  expect(firstError({ fragment: [main, header(450) + definition] })).toMatch(/'look|look\(/);
});

test.each([
  ['in sampler2D s;', '', /must be 'flat'/],
  ['out sampler2D s;', '', /cannot be a sampler or an image/],
  ['', 'sampler2D s = uvec2(0);', /cannot convert 'uvec2' to 'sampler2D'/],
  ['', 'sampler2D s = sampler2D(1u, 2u);', /made from one 'uvec2'/],
  ['', 'sampler2D s = { uvec2(0) };', /cannot be initialized with a list/],
  ['', 'sampler2D s; bool b = s == s;', /comparing 'sampler2D' is not allowed/],
  ['', 'sampler2D s; s.gl_handle;', /has no member/],
  ['uniform sampler2D s;', 's = s;', /it is a uniform/],
  ['', 'writeonly float f;', /only be used on an image/],
  ['', 'readonly image2D i; imageStore(i, ivec2(0), c);', /it is readonly/],
  ['', 'layout(r32i) image2D i;', /has float texels/],
  ['struct S { image2D i; };', '', /needs a format/],
  ['layout(bindless_image) uniform sampler2D s;', '', /cannot be used on a 'sampler2D'/],
  ['layout(bindless_image) uniform; layout(bound_image) uniform;', '', /the default for images/],
])('refuses %s %s', (declarations, code, message) => expect(firstError(fragment(declarations, code))).toMatch(message));
