import { DEFAULT_LIMITS } from '@tepui/base';
import { expect, test } from 'vitest';
import { codesOf, filesOf, messagesOf, type Options } from '../testing/shaders';

const lines = (count: number, line: (i: number) => string) =>
  Array.from({ length: count }, (_, i) => line(i)).join('\n');
const nested = (open: string, inner: string, close: string, count = 50_000) =>
  open.repeat(count) + inner + close.repeat(count);
const inMain = (body: string) => `#version 450\nvoid main() { ${body} }`;
const doubling: Options = { include: (name) => (name.length < 40 ? `#include "${name}x"\n`.repeat(2) : '') };

test.each<[string, string, string, Options?]>([
  ['source-size', 'a long text', 'int a;', { limits: { sourceSize: 5 } }],
  ['source-size', 'includes that double', '#include "x"', doubling],
  ['source-size', 'endless directives', `#version 450\n${'#extension all : warn\n'.repeat(100_000)}`],
  ['include-depth', 'a cycle', '#include "a"', filesOf({ a: '#include "a"' })],
  ['macro-tokens', 'macros that double', `${lines(60, (i) => `#define M${i} M${i + 1} M${i + 1}`)}\nM0`],
  [
    'macro-tokens',
    'doubling into nothing',
    `${lines(60, (i) => `#define M${i} M${i + 1} M${i + 1}`)}\n#define M60\nM0`,
  ],
  ['macro-tokens', 'arguments that double', `#define F(a) a a\n${nested('F(', '1', ')', 60)}`],
  [
    'macro-tokens',
    'names that double',
    `#version 450\n#define P(a) a##a\n#define F(a) P(a)\n${nested('F(', 'x', ')', 60)}`,
  ],
  ['preprocessor-depth', 'macro calls', `#define F(a) a\n${nested('F(', '1', ')', 1000)}`],
  ['preprocessor-depth', 'conditionals', nested('#if 1\n', '', '#endif\n')],
  ['preprocessor-depth', 'skipped conditionals', nested('#if 0\n', '', '#endif\n')],
  ['nesting-depth', 'a condition', `#if ${nested('(', '1', ')')}\n#endif`],
  ['nesting-depth', 'parentheses', inMain(nested('(', '1', ')'))],
  ['nesting-depth', 'calls', inMain(nested('f(', '1', ')'))],
  ['nesting-depth', 'indices', inMain(nested('a[', '1', ']'))],
  ['nesting-depth', 'array types', inMain(nested('int[', '1', '](1)'))],
  ['nesting-depth', 'signs', inMain(nested('- ', '1', ''))],
  ['nesting-depth', 'blocks', inMain(nested('{', '', '}'))],
  ['nesting-depth', 'structs', nested('struct { ', 'int a;', '} a;')],
  ['nesting-depth', 'initializers', `int a = ${nested('{', '1', '}')};`],
  ['tree-depth', 'sums of sums', inMain(nested('(', '1', `${'+1'.repeat(100)})`, 100))],
  ['tree-depth', 'assignments', inMain(nested('a = ', '1', ''))],
  ['tree-depth', 'members', inMain(nested('', 'a', '.x'))],
  ['tree-depth', 'dimensions', `int ${nested('', 'a', '[1]')};`],
  ['tree-depth', 'loops', inMain(nested('for (;;) ', ';', ''))],
])('limit-%s stops %s', (limit, _, source, options) => expect(codesOf(source, options)).toEqual([`limit-${limit}`]));

test.each([
  ['statements', inMain('a = 1;'.repeat(50_000))],
  ['labels', inMain(`switch (a) { ${'case 1:'.repeat(50_000)} }`)],
  ['arguments', inMain(`f(${'1,'.repeat(200_000)} 1);`)],
  ['macros in a chain', `${lines(50_000, (i) => `#define M${i} M${i + 1}`)}\nint M0;`],
  ['branches', `#if 0\n${'#elif 0\n'.repeat(50_000)}#endif`],
  ['else if', inMain(nested('if (a) b; else ', ';', ''))],
  ['terms', inMain(nested('1 + ', '1;', ''))],
  ['commas', inMain(nested('1, ', '1;', ''))],
  ['selections', inMain(nested('a ? b : ', '1;', ''))],
  ['characters', `/*${' '.repeat(16 << 20)}*/`],
])('takes many %s', (_, source) => expect(codesOf(source)).toEqual([]));

test('gives up after too many errors', () => {
  expect(codesOf('int 1;'.repeat(9), { limits: { diagnostics: 2 } })).toEqual([
    'syntax-error',
    'syntax-error',
    'limit-diagnostics',
  ]);
});

test('keeps the default of a limit that is given as undefined', () => {
  const limits = Object.fromEntries(Object.keys(DEFAULT_LIMITS).map((name) => [name, undefined]));
  const deep = inMain(nested('(', '1', ')', 100_000));
  expect(codesOf(deep)).toHaveLength(1);
  expect(codesOf(deep, { limits })).toEqual(codesOf(deep));
});

test('names the files of a cycle', () => {
  expect(messagesOf('#include "a"', filesOf({ a: '#include "b"', b: '#include "a"' }))[0]).toContain('a -> b -> a');
});
