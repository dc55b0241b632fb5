import ts from 'typescript';
import { orderByLikeness } from './order-by-likeness';

function needsKeyword(node: ts.Node): boolean {
  if (node.kind === ts.SyntaxKind.ThisKeyword || (ts.isIdentifier(node) && node.text === 'arguments')) return true;
  return !ts.isClassLike(node) && !ts.isMethodDeclaration(node) && node.forEachChild(needsKeyword) === true;
}

/**
 * Rewrites a module's functions as arrows, which lose their `function` and often their `return` when minified. They go
 * first, since a declared function can be called from above, and there any order will do.
 */
export function asArrowFunctions(code: string): string {
  const file = ts.createSourceFile('chunk.js', code, ts.ScriptTarget.Latest, true);
  const arrows: string[] = [];
  const rest: string[] = [];
  for (const node of file.statements) {
    if (ts.isFunctionDeclaration(node) && !node.modifiers && !node.asteriskToken && !needsKeyword(node)) {
      const parameters = node.parameters.map((parameter) => parameter.getText());
      arrows.push(`var ${node.name?.text} = (${parameters}) => ${node.body?.getText()};`);
    } else rest.push(`${node.getFullText()};`);
  }
  return [...orderByLikeness(arrows), ...rest].join('\n');
}
