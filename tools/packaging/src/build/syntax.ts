import ts from 'typescript';

/** A node and all that is under it, parents first. */
export function descendantsOf(root: ts.Node): ts.Node[] {
  const nodes: ts.Node[] = [];
  const visit = (node: ts.Node): void => {
    nodes.push(node);
    node.forEachChild(visit);
  };
  visit(root);
  return nodes;
}

/** Every node of a TypeScript or JavaScript text. */
export function nodesOf(text: string): ts.Node[] {
  return descendantsOf(ts.createSourceFile('text.ts', text, ts.ScriptTarget.Latest, true));
}
