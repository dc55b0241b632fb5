import { format } from 'prettier';
import { expect, test } from 'vitest';
import * as plugin from './prettier';

const options = { plugins: [plugin], filepath: 'a.frag' };

test("it follows Prettier's indentation and line ends", async () => {
  const code = await format('void f(){g();}', { ...options, tabWidth: 2, endOfLine: 'crlf' });
  expect(code).toBe('void f() {\r\n  g();\r\n}\r\n');
});

test('it formats the GLSL in Markdown', async () => {
  const text = await format('```glsl\nfloat x=1.;\n```\n', { ...options, filepath: 'a.md' });
  expect(text).toBe('```glsl\nfloat x = 1.;\n```\n');
});

test('a syntax error has its position', async () => {
  await expect(format('void f(){\nx=;}', options)).rejects.toMatchObject({ loc: { start: { line: 2, column: 3 } } });
});
