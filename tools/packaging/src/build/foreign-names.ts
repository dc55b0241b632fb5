import ts from 'typescript';
import { descendantsOf } from './syntax';

/** The type that a node reads a property from or gives one to, as far as the other side knows it. */
function ownerOf(node: ts.Node, checker: ts.TypeChecker): ts.Type | undefined {
  if (ts.isPropertyAccessExpression(node)) return checker.getTypeAtLocation(node.expression);
  if (ts.isBindingElement(node)) return checker.getTypeAtLocation(node.parent);
  const isInLiteral = ts.isObjectLiteralElement(node) && ts.isObjectLiteralExpression(node.parent);
  return isInLiteral ? checker.getContextualType(node.parent) : undefined;
}

/** The properties that the sources use and a library declares, such as the `digest` of `crypto.subtle`. */
export function foreignNames(program: ts.Program): Set<string> {
  const checker = program.getTypeChecker();
  const names = new Set<string>();
  for (const node of program.getSourceFiles().flatMap((file) => (file.isDeclarationFile ? [] : descendantsOf(file)))) {
    const owner = ownerOf(node, checker)?.getNonNullableType();
    if (!owner) continue;
    const { propertyName, name } = node as Partial<ts.BindingElement>;
    const text = (propertyName ?? name)?.getText() ?? '';
    const declarations = (owner.isUnion() ? owner.types : [owner]).flatMap(
      (type) => checker.getApparentType(type).getProperty(text)?.declarations ?? [],
    );
    if (declarations.some((declaration) => declaration.getSourceFile().isDeclarationFile)) names.add(text);
  }
  return names;
}
