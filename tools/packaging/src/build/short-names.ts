import ts from 'typescript';
import type { PackageTexts } from './private-names';
import { nodesOf } from './syntax';

/** The letters that minified code has most of come first, as gzip spends the fewest bits on them. */
const LETTERS = [...'tenoasriclupdfmhgybvxkw'];
const NAMES = [
  ...LETTERS,
  ...LETTERS.map((letter) => letter.toUpperCase()),
  ...LETTERS.flatMap((first) => LETTERS.map((second) => second + first)),
];

function propertyOf(node: ts.Node): ts.Node | undefined {
  if (ts.isBindingElement(node)) return node.propertyName ?? node.name;
  const isMember = ts.isObjectLiteralElement(node) || ts.isClassElement(node) || ts.isTypeElement(node);
  return isMember || ts.isPropertyAccessExpression(node) ? node.name : undefined;
}

/** A new name for each of these properties: the shortest for the most used, and none that another property has. */
export function shortNames(
  properties: readonly string[],
  { sources, declarations }: PackageTexts,
): Map<string, string> {
  const namesIn = (texts: readonly string[]): string[] =>
    texts.flatMap(nodesOf).flatMap((node) => propertyOf(node)?.getText() ?? []);
  const uses = new Map<string, number>();
  for (const name of namesIn(sources)) uses.set(name, (uses.get(name) ?? 0) + 1);
  const declared = new Set(namesIn(declarations));
  const free = NAMES.filter((name) => !uses.has(name) && !declared.has(name));
  if (free.length < properties.length) throw new Error('there are more private properties than short names');
  const sorted = properties.toSorted((a, b) => (uses.get(b) ?? 0) - (uses.get(a) ?? 0));
  return new Map(sorted.map((name, rank) => [name, free[rank]]));
}
