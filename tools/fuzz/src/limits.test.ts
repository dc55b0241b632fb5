import { compile, emitSpirv, emitWgsl, link } from '@tepui/compiler';
import { describe, expect, test } from 'vitest';
import { build, emitAll } from './pipeline';
import { fragment, lines, programOf, SHAPES } from './shapes';

const codesOf = ({ diagnostics }) => diagnostics.map(({ code }) => code);

describe.each(Object.entries(SHAPES))('%s', (_, { make, fits, exceeds }) => {
  test(`${fits} get through every target`, () => {
    const { program } = build(programOf(make(fits)), true);
    for (const optimize of [true, false])
      expect(emitAll(program, { optimize, minify: optimize, mustPass: true })).toHaveLength(4);
  });
  if (exceeds)
    test(`${exceeds[0]} give ${exceeds[1]}`, () =>
      expect(codesOf(compile(make(exceeds[0]), { stage: 'fragment' })).at(-1)).toBe(exceeds[1]));
});

function linked(source, resourceLimits) {
  const { shader } = compile(source, { stage: 'fragment', resourceLimits });
  return link([shader], { separable: true });
}

const MANY_TEXTURES = { gl_MaxTextureImageUnits: 10_000, gl_MaxCombinedTextureImageUnits: 10_000 };

test('limit-bindings stops an array that WGSL would spell out', () => {
  const source = fragment('color = texture(maps[4999], vec2(x));', 'uniform sampler2D maps[5000];');
  expect(codesOf(emitWgsl(linked(source, MANY_TEXTURES).program))).toEqual(['limit-bindings']);
});

test('limit-specialization stops resources that are passed on in every order', () => {
  const names = [...'abcdefgh'];
  const head = (i) => `float f${i}(${names.map((name) => `sampler2D ${name}[1]`)})`;
  const calls = (i) => names.map((_, k) => `f${i}(${names.with(0, names[k]).with(k, 'a')})`).join(' + ');
  const globals = `uniform sampler2D ${names.map((name) => `${name}[1]`)};
    ${head(0)} { return texture(a[0], vec2(u)).x; }
    ${lines(9, (i) => `${head(i + 1)} { return ${calls(i)}; }`)}`;
  expect(codesOf(emitSpirv(linked(fragment(`x = f9(${names});`, globals)).program))).toEqual(['limit-specialization']);
});

test('limit-code-size stops a lowering that spells out a large type at each use', () => {
  const globals = `struct S0 { float a; };\n${lines(13, (i) => `struct S${i + 1} { S${i} a, b; };`)}`;
  const body = `S13 s, t; s${'.a'.repeat(14)} = x; t = s;\n${lines(200, () => `if (s == t) s${'.a'.repeat(14)} += x;`)}`;
  const result = emitSpirv(linked(fragment(body, globals)).program, { optimize: false });
  expect(codesOf(result)).toEqual(['limit-code-size']);
});

test('many locals that live through many exits of a loop give output in proportion', () => {
  const sizeFor = (n) => {
    const exits = lines(n, (i) => `a${i} = sin(x += u); if (x > 9.0) break;`);
    const body = `${lines(n, (i) => `float a${i};`)}\nwhile (x < u) { ${exits} }\n${lines(n, (i) => `x += a${i};`)}`;
    return emitSpirv(linked(fragment(body)).program).stages.fragment.code.length;
  };
  expect(sizeFor(400) / sizeFor(200)).toBeLessThan(2.1);
});
