import ts from 'typescript';
import { nodesOf } from './syntax';

export interface PackageTexts {
  sources: readonly string[];
  /** The declarations of the package's entries, of all that it depends on, and of the standard library. */
  declarations: readonly string[];
  /** Ohm finds an action by the name of its rule. */
  grammars: readonly string[];
}

function membersOf(nodes: readonly ts.Node[]): (ts.Declaration & { name: ts.Identifier })[] {
  return nodes.filter((node): node is ts.Declaration & { name: ts.Identifier } => {
    const isMember =
      ts.isTypeElement(node) ||
      ts.isClassElement(node) ||
      (ts.isParameter(node) && ts.isParameterPropertyDeclaration(node, node.parent));
    return isMember && node.name !== undefined && ts.isIdentifier(node.name);
  });
}

/** An object whose keys are data: one that is listed, a record, or a module's constant without a type. */
function isTable({ parent }: ts.ObjectLiteralExpression): boolean {
  if (ts.isCallExpression(parent)) return /^Object\.(entries|keys)$/.test(parent.expression.getText());
  if (ts.isVariableDeclaration(parent))
    return parent.type ? /Record<|: string\]/.test(parent.type.getText()) : !ts.findAncestor(parent, ts.isFunctionLike);
  return ts.isAsExpression(parent) || ts.isSatisfiesExpression(parent);
}

/**
 * The properties that can be renamed: members of the package's own interfaces and classes that nothing outside it can
 * see, and that nothing looks up by its spelling.
 */
export function privateNames({ sources, declarations, grammars }: PackageTexts): string[] {
  const own = sources.flatMap(nodesOf);
  const visible = membersOf(declarations.flatMap(nodesOf)).filter(
    (member) => !(ts.getCombinedModifierFlags(member) & ts.ModifierFlags.Private),
  );
  const strings = own.filter(ts.isStringLiteral).filter((literal) => !ts.isLiteralTypeNode(literal.parent));
  const keys = own
    .filter(ts.isObjectLiteralExpression)
    .filter(isTable)
    .flatMap((table) => table.properties.flatMap((property) => property.name?.getText() ?? []));
  const kept = new Set([
    ...visible.map((member) => member.name.text),
    ...strings.map((literal) => literal.text),
    ...keys,
    ...grammars.flatMap((grammar) => grammar.split(/\W+/)),
  ]);
  // A capital marks the action of one case of a rule, such as `Loop_for`.
  return [...new Set(membersOf(own).map((member) => member.name.text))].filter(
    (name) => /^[a-z]/.test(name) && !kept.has(name),
  );
}
