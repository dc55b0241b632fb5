import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { type InlineOptions, inlineIncludes, minifySource, preprocess, type Result } from './index';
import { programs } from './testing/generate';
import { expanded, filesOf, treeOf } from './testing/shaders';

const codeOf = (result: Result<{ code: string }>) => (result.ok ? result.code : result.diagnostics[0].code);
const minified = (source: string) => codeOf(minifySource(source));
const shapeOf = (source: string) =>
  JSON.stringify(treeOf(source), (key, value) => (/^(pos|end)$/.test(key) ? 0 : value));
const DEFINE_SETS = [{}, { A: 1 }, { B: 1 }, { A: 1, B: 1 }];

describe('minifySource', () => {
  test.each([
    ['float  a = 1.0 ; // note\n\n/* more */ int b;', 'float a=1.0;int b;'],
    ['1 + + 2 - -c; d / /**/ *e; f & & g; h < <= i; j = = k', '1+ +2- -c;d/ *e;f& &g;h< <=i;j= =k'],
    ['1 .x; a[0] . 5; 0xe + 1; 2. + .5', '1 .x;a[0]. 5;0xe +1;2.+.5'],
    ['void f(OUT(float) a, ID(ID)(in) int b)', 'void f(OUT(float) a,ID(ID)(in) int b)'],
    ['1 - NEG(2) - N + PLUS ++x * N', '1- NEG(2) - N + PLUS ++x*N'],
    ['float a; if (a - a > vec2(a).x - 1.) a = - a;', 'float a;if(a-a>vec2(a).x-1.)a=-a;'],
    ['#if A\nfloat n;\n#endif\n1. - n', '#if A\nfloat n;\n#endif\n1.- n'],
    ['float n;\n#define n -1.\n1. - n', 'float n;\n#define n -1.\n1.- n'],
    ['OUT(\n#if A\nint) a\n#else\nbool) a\n#endif', 'OUT(\n#if A\nint) a\n#else\nbool) a\n#endif\n'],
    ['a;\n  #  define F( x )  ( x ) // note\n#define G (x)\nb;', 'a;\n#define F( x ) ( x )\n#define G (x)\nb;'],
    ['#define A 1 \\\n  + 2', '#define A 1 + 2\n'],
    ['#include   <a//b  c>\n#include<d>[0..n]', '#include <a//b  c>\n#include<d>[0..n]\n'],
    ['\n// note\n#version 300 es\n', '#version 300 es\n'],
    ['// note\na ;\n\nb = __LINE__ ;', '\na;\n\nb=__LINE__;'],
    ['a @ b', 'a @ b'],
    ['/* open', 'unterminated-comment'],
  ])('%j', (source, result) => expect(minified(source)).toBe(result));

  test.each(DEFINE_SETS)('one output means the same under %j', (defines) => {
    const source = `#ifdef A
      #define SIGN -
      #define SCALE( x ) ( 2.0 * x ) /* twice
      as large */
    #else
      #define SIGN +
      #define SCALE
    #endif
    float f( float x ) {
      return x - SIGN
      #if defined( B ) // note
        SCALE
      #endif
        ( x );
    }`;
    expect(expanded(minified(source), { defines })).toBe(expanded(source, { defines }));
  });
});

test('minifying and preprocessing keep the tree of any program', () => {
  const keepsTree = fc.property(programs, (program) => {
    const source = `#version 450\n${program}`;
    expect(shapeOf(minified(source))).toBe(shapeOf(source));
    expect(shapeOf(codeOf(preprocess(minified(source), { stage: 'vertex' })))).toBe(shapeOf(source));
  });
  fc.assert(keepsTree, { seed: 3, numRuns: 100 });
});

test('preprocess keeps lines, indentation and the directives that a compiler needs', () => {
  const source = '#version 300 es\n#pragma debug(on)\n#define N -f(1, 2)\n// note\nvoid main() {\n  a = -N;\n}';
  expect(codeOf(preprocess(source, { stage: 'vertex' }))).toBe(
    '#version 300 es\n#pragma debug(on)\nvoid main() {\n  a = - - f(1, 2);\n}\n',
  );
});

describe('inlineIncludes', () => {
  const files = filesOf({
    plain: 'p // no newline',
    once: '#pragma once\n#include "once"\no\n',
    guarded: '#ifndef G\n#define G\n#include "guarded"\ng\n#endif\n',
    cycle: '#include "cycle"\n',
  });
  const inlined = (source: string, options?: InlineOptions) => codeOf(inlineIncludes(source, { ...files, ...options }));

  test.each([
    ['#if A\n#include "plain"\n#endif // end', '#if A\np // no newline\n#endif // end'],
    ['#include "once"\n#include "once"\n', 'o\n'],
    ['// #include "none"\n/*\n#include "none"\n*/', '// #include "none"\n/*\n#include "none"\n*/'],
    ['#include "none"', 'include-not-found'],
    ['#include "cycle"', 'limit-include-depth'],
  ])('%j', (source, result) => expect(inlined(source)).toBe(result));

  test('leaves the lines that the caller keeps', () => {
    expect(inlined('#include <fog>\n#include "once"', { keep: (_, system) => system })).toBe('#include <fog>\no\n');
  });

  test.each(DEFINE_SETS)('means the same as including, under %j', (defines) => {
    const both = '#include "once"\n#include "guarded"\n';
    const source = `#ifdef A\n${both}#endif\na\n#ifdef B\n${both}#endif\nb\n${both}${both}`;
    expect(expanded(inlined(source), { defines })).toBe(expanded(source, { ...files, defines }));
  });
});
