import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { keywordTable } from '../language/keywords';
import { Token } from '../lexer/token';
import { damagedPrograms, programs } from '../testing/generate';
import { type Options, parseShader, treeOf } from '../testing/shaders';
import { createOhmParser, glslGrammar, parseWithOhm } from './index';

/** Holds both parsers to one verdict and one tree, spans included, and gives the verdict. */
function agreedVerdict(source: string, options: Options = {}) {
  const byHand = parseShader(source, options);
  const byOhm = parseWithOhm(source, { stage: 'fragment', ...options });
  expect(byOhm.diagnostics.map(({ code }) => code)).not.toContain('internal-error');
  expect(byHand.diagnostics.map(({ code }) => code)).not.toContain('internal-error');
  expect(byOhm.ok && byOhm.ast).toEqual(byHand.ok && byHand.ast);
  return byHand.ok;
}

describe('both parsers', () => {
  test.each([
    '',
    'float sample, uint, layout; void main() { texture2D(sample, uint); }',
    '#define ADD(a, b) b + a\nint x = ADD(1, (2)) * 3;',
    '#version 120\nvoid f() {\n#pragma debug(on)\n}\n#extension GL_ARB_gpu_shader_fp64 : warn\nint a;;',
    '#version 130\nlayout_ b; int layout;\n#extension GL_ARB_explicit_attrib_location : enable\nlayout(packed) in;',
    '#version 450\nvoid f(void) { a+++b; a- -b; a&&b&c; a<<=b<c; f(void); S[](1)[0].x.length(); int, a; 1.0.xx; }',
    '#version 450\nvoid f() { if (a) if (b) c; else d; S[2] s; a[2]; a ? b : c = d; }',
  ])('accept %j', (source) => expect(agreedVerdict(source)).toBe(true));

  test.each([
    'int switch;',
    'int $a;',
    'int a = "1";',
    'int a = $"1";',
    'float a = 1.0f;',
    'int a = 09;',
    'void f() { a + b = c; }',
    'void f() { S[]; }',
    'void f() { (f)(); }',
    'void f() { void g() {} }',
    'uniform S, a[2];',
    'struct S {};',
    'int a = 1 = = 2;',
  ])('refuse %j', (source) => expect(agreedVerdict(source)).toBe(false));

  test('read the words of Vulkan alike', () => {
    const source =
      '#extension GL_EXT_nonuniform_qualifier : enable\nuniform texture2D t; void f() { nonuniformEXT(i); }';
    expect(agreedVerdict(source, { api: 'vulkan' })).toBe(true);
  });

  test('read a string alike where there are strings', () => {
    const source = '#version 450\n#extension GL_EXT_debug_printf : enable\nvoid f() { debugPrintfEXT("$a \\" b",""); }';
    expect(agreedVerdict(source, { api: 'vulkan' })).toBe(true);
  });

  test('know the same keywords', () => {
    for (const [name, { kind }] of keywordTable()) {
      expect(glslGrammar().match(name, 'keyword').succeeded(), name).toBe(kind !== Token.Reserved);
      expect(glslGrammar().match(name, 'typeName').succeeded(), name).toBe(kind === Token.TypeName);
    }
  });

  test('accept generated programs', () => {
    const accepted = fc.property(programs, (program) => agreedVerdict(`#version 450\n${program}`));
    fc.assert(accepted, { seed: 1, numRuns: 60 });
  });

  test('agree on damaged programs', () => {
    const verdicts = fc
      .sample(damagedPrograms, { seed: 2, numRuns: 120 })
      .map((p) => agreedVerdict(`#version 450\n${p}`));
    expect(new Set(verdicts)).toEqual(new Set([true, false]));
  });
});

test('a syntax error is placed in the text of the author', () => {
  const { diagnostics } = parseWithOhm('// note\nint a = ;', { stage: 'vertex' });
  expect(diagnostics).toMatchObject([{ code: 'syntax-error', location: { line: 2, column: 9 } }]);
});

test.each([
  ['limit-nesting-depth', `int a = ${'('.repeat(5000)}1${')'.repeat(5000)};`],
  ['limit-tree-depth', `int a = 1${'+1'.repeat(1100)};`],
])('stops with %s', (code, source) => {
  expect(parseWithOhm(source, { stage: 'vertex' }).diagnostics).toMatchObject([{ code }]);
});

test('a grammar that inherits from it adds a statement and an operator', () => {
  const parseExtended = createOhmParser({
    grammar: `Extended <: Glsl {
      Loop += word<"forever"> Block  -- forever
      keyword += word<"forever">
      Unary += Postfix "**" Unary  -- power
    }`,
    actions: ({ build, span }) => ({
      Loop_forever(_keyword, body) {
        return { kind: 'loop', ...span(this), form: 'for', init: null, condition: null, step: null, body: build(body) };
      },
      Unary_power(base, operator, exponent) {
        const callee = { kind: 'identifier', ...span(operator), name: 'pow' };
        return { kind: 'call', ...span(this), callee, args: [build(base), build(exponent)] };
      },
    }),
  });
  const withoutSpans = (tree: unknown) => JSON.stringify(tree, (key, value) => (/^(pos|end)$/.test(key) ? 0 : value));
  const source = 'void main() { forever { x = 2.0 * y ** z; } }';
  const result = parseExtended(source, { stage: 'vertex' });
  expect(withoutSpans(result.ok && result.ast)).toBe(
    withoutSpans(treeOf('void main() { for (;;) { x = 2.0 * pow(y, z); } }')),
  );
  expect(agreedVerdict(source)).toBe(false);
});
