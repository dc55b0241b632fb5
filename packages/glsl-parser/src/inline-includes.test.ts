import { locateText, sliceText } from '@tepui/base';
import { expect, test } from 'vitest';
import { type InlineOptions, inlineIncludes } from './inline-includes';
import { preprocess } from './preprocess';

const guarded = (name: string, body: string) => `/* ${name} */\n#ifndef ${name}\n#define ${name}\n${body}\n#endif\n`;
const lines = (...names: string[]) => names.map((name) => `#include "${name}"\n`).join('');

const FILES = {
  g: guarded('G', 'g'),
  outer: lines('g') + guarded('OUTER', 'outer'),
  either: '#if !defined(E) && !defined(A)\n#define E\neither\n#endif\n',
  choice:
    '#ifndef H\n#ifdef A\n#define H 1\n#elif defined(B)\n#define H 2\n#else\n#define H 3\n#endif\nchoice\n#endif\n',
  maybe: '#ifndef M\n#ifdef A\n#define M\n#else\n#endif\nmaybe\n#endif\n',
  opposite: '#ifdef O\n#else\n#define O\nopposite\n#endif\n',
  tail: `${guarded('T', 'once')}always\n`,
  passes: `#ifndef SECOND\n#define SECOND\n${lines('passes')}first\n#else\nsecond\n#endif\n`,
  count: `n N\n#if N == 0\n#undef N\n#define N 1\n${lines('count')}#elif N == 1\n#undef N\n#define N 2\n${lines('count')}#endif\n`,
  endless: `#ifdef C\n${lines('endless')}#endif\n`,
  pragma: '#pragma once\npragma\n',
  open: '#ifdef A\n',
  f: 'float f() { return 1.0; }\n',
  constant: 'const float k = 1.0;\n',
  template: 'T t(T x) { return x; }\n',
  step: 'x += 1.0;\n',
};
const include = (name: string) => FILES[name];

function inlined(source: string, options?: InlineOptions): string {
  const result = inlineIncludes(source, { include, ...options });
  return result.ok ? result.code : result.diagnostics[0].code;
}

function tokens(source: string, defines: Record<string, number>) {
  const result = preprocess(source, { stage: 'vertex', include, defines });
  return result.ok ? result.code.match(/\S+/g) : result.diagnostics[0].code;
}

test('means the same as including, whatever the host defines', () => {
  let seed = 1;
  const pick = <T>(list: T[]): T => {
    seed = (seed * 48271) % 2147483647;
    return list[seed % list.length];
  };
  const leaves = [
    ...['g', 'outer', 'either', 'choice', 'maybe', 'opposite', 'tail', 'passes', 'endless', 'pragma'].map((name) =>
      lines(name),
    ),
    ...['G', 'E', 'A', 'O', 'SECOND'].flatMap((name) => [`#undef ${name}\n`, `#undef ${name}\n#define ${name}\n`]),
    `#undef N\n#define N 0\n${lines('count')}`,
  ];
  const block = (depth: number): string =>
    Array.from({ length: 4 }, () =>
      depth > 0 && pick([true, false, false])
        ? `#if${pick(['def', 'ndef'])} ${pick(['A', 'B', 'G'])}\n${block(depth - 1)}${pick(['', '#else\n'])}${block(depth - 1)}#endif\n`
        : pick(leaves),
    ).join('');
  for (let round = 0; round < 150; round++) {
    const source = block(2);
    for (const defines of [{}, { A: 1 }, { B: 1, G: 1 }])
      expect(tokens(inlined(source), defines), source).toEqual(tokens(source, defines));
  }
});

test.each(['g', 'outer', 'either', 'choice'])('copies %s once', (name) => {
  expect(inlined(lines(name, name, name))).toBe(inlined(lines(name)));
});

test.each([true, false])('stays small on a lattice of files whose includes are inside their guards: %s', (inside) => {
  const lattice = (name: string) => {
    const level = Number(name.slice(1));
    const below = level > 0 ? lines(`a${level - 1}`, `b${level - 1}`) : '';
    return inside ? guarded(name, below) : below + guarded(name, '');
  };
  expect(inlined(lines('a40'), { include: lattice }).match(/#define/g)).toHaveLength(81);
});

test('lets a conditional end in another file', () => {
  expect(inlined(`${lines('open')}#endif\n${lines('open')}#endif\n`)).toBe('#ifdef A\n#endif\n'.repeat(2));
});

test('leaves an endless include for the driver to refuse, if it gets there', () => {
  expect(tokens(inlined(lines('endless')), { C: 1 })).toBe('error-directive');
});

test.each([
  [lines('f', 'f'), 'float f', 1],
  [lines('constant', 'constant'), 'const', 1],
  [`#ifdef A\n${lines('f')}#endif\n${lines('f')}`, 'float f', 2],
  [`${lines('constant')}void g() {\n${lines('constant')}}`, 'const', 2],
  [`void g() {\n${lines('step', 'step')}}`, 'x +=', 2],
  [`#define T int\n${lines('template')}#undef T\n#define T vec2\n${lines('template')}`, 'T t', 2],
  [`${lines('f')}#define f g\n${lines('f')}`, 'float f', 2],
])('drops only what would be defined twice, in %j', (source, text, copies) => {
  expect(inlined(source, { duplicates: 'drop-redefinitions' }).split(text)).toHaveLength(copies + 1);
});

test('can drop every duplicate', () => {
  expect(inlined(lines('step', 'step'), { duplicates: 'drop' })).toBe(FILES.step);
});

test('takes keywords anywhere in a line', () => {
  const source = "#import step; #include 'f' // #include none\n{ @use step }";
  const code = inlined(source, { keywords: ['#include', '#import', '@use'] });
  expect(code.replace(/\s+/g, ' ')).toBe('x += 1.0; float f() { return 1.0; } // #include none { x += 1.0; }');
});

test('knows where each character came from', () => {
  const { mapped } = inlineIncludes(`${lines('g')}a \\\r\n b`, { include, path: 'top' });
  const placeOf = (offset: number) => locateText(sliceText(mapped, offset, offset + 1));
  expect(placeOf(mapped.text.indexOf('g\n'))).toMatchObject({ path: 'g', line: 4, column: 1 });
  expect(placeOf(mapped.text.length - 1)).toMatchObject({ path: 'top', line: 3, column: 2 });
});
