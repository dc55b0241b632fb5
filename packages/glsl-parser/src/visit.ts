import type { Attribute, Node } from './ast';

/**
 * Callbacks by node kind, each called before the node's children. `enter` is called first, for every kind, and
 * `leave` after the children. Returning `false` from `enter` or from a kind's callback skips the children.
 */
export type Visitor = {
  [Kind in Node['kind']]?: (node: Node & { kind: Kind }, parent: Node | null) => unknown;
} & {
  enter?: (node: Node, parent: Node | null) => unknown;
  leave?: (node: Node, parent: Node | null) => void;
};

const attributesOf = (node: { attributes?: readonly Attribute[] }): readonly Attribute[] => node.attributes ?? [];

function slotsOf(node: Node): readonly (Node | null)[] {
  switch (node.kind) {
    case 'unit':
    case 'initializer-list':
    case 'layout-qualifier':
      return node.items;
    case 'unary':
    case 'update':
      return [node.operand];
    case 'binary':
      return [node.left, node.right];
    case 'assignment':
      return [node.target, node.value];
    case 'conditional':
      return [node.condition, node.whenTrue, node.whenFalse];
    case 'if':
      return [...attributesOf(node), node.condition, node.whenTrue, node.whenFalse];
    case 'index':
      return [node.object, node.index];
    case 'member':
      return [node.object];
    case 'call':
      return [node.callee, ...node.args];
    case 'type':
      return [...(node.members ?? node.parameters ?? []), ...node.arraySizes];
    case 'layout-item':
    case 'attribute':
    case 'case':
    case 'return':
      return [node.value];
    case 'subroutine-qualifier':
      return node.types;
    case 'declarator':
      return [...node.arraySizes, node.initializer];
    case 'variables':
      return [...node.qualifiers, node.type, ...node.declarators];
    case 'parameter':
      return [...node.qualifiers, node.type, node.declarator];
    case 'function': {
      const leading = attributesOf(node).filter(({ pos }) => pos < node.name.pos);
      const trailing = attributesOf(node).slice(leading.length);
      return [...leading, ...node.qualifiers, node.returnType, node.name, ...node.parameters, ...trailing, node.body];
    }
    case 'interface-block':
      return [...node.qualifiers, node.name, ...node.members, node.instance];
    case 'precision':
      return [node.type];
    case 'qualifiers':
      return [...node.qualifiers, ...node.names];
    case 'block':
      return node.statements;
    case 'expression':
      return [node.expression];
    case 'switch':
      return [...attributesOf(node), node.selector, ...node.statements];
    case 'loop':
      return node.form === 'do'
        ? [...attributesOf(node), node.body, node.condition]
        : [...attributesOf(node), node.init, node.condition, node.step, node.body];
    case 'identifier':
    case 'literal':
    case 'keyword-qualifier':
    case 'break':
    case 'continue':
    case 'discard':
    case 'demote':
    case 'terminateInvocation':
    case 'string':
    case 'ignoreIntersectionEXT':
    case 'terminateRayEXT':
    case 'empty':
    case 'extension':
    case 'pragma':
      return [];
  }
}

/** A node's children, in the order written. */
export function childrenOf(node: Node): Node[] {
  return slotsOf(node).filter((child) => child !== null);
}

/** Walks a tree depth first, in the order written. */
export function visit(root: Node, visitor: Visitor): void {
  // A chain such as `a + b + c + ...` is as deep as it is long, so this keeps its own stack.
  const pending: [node: Node, parent: Node | null, isEntered: boolean][] = [[root, null, false]];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [node, parent, isEntered] = next;
    if (isEntered) {
      visitor.leave?.(node, parent);
      continue;
    }
    pending.push([node, parent, true]);
    // The type checker cannot tie a callback's parameter to the kind that picked it.
    const callback = visitor[node.kind] as Visitor['enter'];
    if (visitor.enter?.(node, parent) !== false && callback?.call(visitor, node, parent) !== false)
      for (const child of childrenOf(node).reverse()) pending.push([child, node, false]);
  }
}
