import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readSourceTree } from './read';
import { isSourceToken, printSourceTree, type SourceElement, tokensOf } from './tree';

function outline(element: SourceElement): string {
  if (isSourceToken(element)) return element.spelling;
  return `${element.kind}<${element.children.map(outline).join(' ').trim()}>`;
}

test('any text prints back exactly, and each token is where it says', () => {
  const parts = [
    'a',
    '1.',
    '(',
    ')',
    '{',
    '}',
    '[',
    ';',
    '+',
    '/',
    '*',
    '"',
    '\\',
    '\n',
    '\r',
    ' ',
    '\ufeff',
    'é',
    '😀',
    '#',
  ];
  const words = ['if', 'else', 'do', 'case', ':', '\n#if 0\n', '\n#if A\n', '\n#else\n', '\n#endif\n'];
  const texts = fc.array(fc.constantFrom(...parts, ...words), { size: 'medium' }).map((list) => list.join(''));
  const holds = (text: string): void => {
    const tree = readSourceTree(text);
    expect(printSourceTree(tree)).toBe(text);
    expect(tokensOf(tree.root).every((token) => text.startsWith(token.text, token.start))).toBe(true);
  };
  fc.assert(fc.property(texts, holds), { seed: 1, numRuns: 1000 });
});

test('half-typed code spoils only its own statement', () => {
  const { root, problems } = readSourceTree('void f() { g(a, ; return; } int x;');
  expect(outline(root)).toBe(
    'file<function<void f parentheses<( )> block<{ simple<g parentheses<( a ,> ;> simple<return ;> }>> simple<int x ;>>',
  );
  expect(problems).toMatchObject([{ message: "this '(' has no closing ')'", start: 12 }]);
});

test('every branch is read, and one that opens the same brace again has a tree of its own', () => {
  const { root, problems } = readSourceTree('#if A\nvoid f() {\n#else\nvoid g() {\n#endif\n}');
  const [aside] = tokensOf(root).flatMap(({ leading }) => leading.filter((trivia) => trivia.kind === 'branch'));
  expect([outline(root), outline(aside.tree.root), problems]).toEqual([
    'file<function<void f parentheses<( )> block<{ }>>>',
    'file<function<void g parentheses<( )> block<{>>>',
    [],
  ]);
});
