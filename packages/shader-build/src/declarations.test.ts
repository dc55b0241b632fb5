import { compile, link } from '@tepui/compiler';
import { expect, test } from 'vitest';
import { declareImports } from './declarations';

test("a shader whose path ends another's does not lend it its types", () => {
  const { shader } = compile('void main() {}', { stage: 'fragment' });
  const { reflection } = link([shader], { separable: true }).program;
  const text = declareImports(['main.frag', 'sea/main.frag'].map((path) => ({ paths: [path], reflection })));
  expect(text.match(/(?<=declare module )"[^?"]*"/g)).toEqual(['".*/sea/main.frag"']);
});
