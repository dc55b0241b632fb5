/** A host's syntax tree, with the way up from each node. */
import type * as js from '@babel/types';

export type Node = js.Node;
export type Call = js.CallExpression | js.OptionalCallExpression | js.NewExpression;
export type Member = js.MemberExpression | js.OptionalMemberExpression;

const FUNCTIONS = new Set([
  'FunctionDeclaration',
  'FunctionExpression',
  'ArrowFunctionExpression',
  'ObjectMethod',
  'ClassMethod',
  'ClassPrivateMethod',
]);

export function isFunction(node: Node): node is js.Function {
  return FUNCTIONS.has(node.type);
}

export function isClass(node: Node): node is js.Class {
  return node.type === 'ClassDeclaration' || node.type === 'ClassExpression';
}

export function isCall(node: Node): node is Call {
  return node.type === 'CallExpression' || node.type === 'OptionalCallExpression' || node.type === 'NewExpression';
}

export function isMember(node: Node): node is Member {
  return node.type === 'MemberExpression' || node.type === 'OptionalMemberExpression';
}

export function startOf(node: Node): number {
  return node.start ?? 0;
}

export function endOf(node: Node): number {
  return node.end ?? 0;
}

/** The expression inside what does not change its value. */
export function unwrap(node: Node): Node {
  switch (node.type) {
    case 'TSAsExpression':
    case 'TSSatisfiesExpression':
    case 'TSNonNullExpression':
    case 'TSTypeAssertion':
    case 'TypeCastExpression':
    case 'JSXExpressionContainer':
      return unwrap(node.expression);
    case 'SequenceExpression':
      return unwrap(node.expressions[node.expressions.length - 1]);
    default:
      return node;
  }
}

/** The name of a property, if it is written out. */
export function keyOf(key: Node, computed: boolean | undefined): string | undefined {
  if (key.type === 'StringLiteral' || key.type === 'NumericLiteral') return String(key.value);
  if (key.type === 'PrivateName') return `#${key.id.name}`;
  return key.type === 'Identifier' && !computed ? key.name : undefined;
}

export function propertyOf(node: Node): string | undefined {
  return isMember(node) ? keyOf(node.property, node.computed) : undefined;
}

function isNode(value: unknown): value is Node {
  return typeof value === 'object' && value !== null && 'type' in value;
}

export class Tree {
  /** Each before its children, in the order of the text. */
  readonly nodes: Node[] = [];
  private readonly parents = new Map<Node, Node>();
  /** Where each function and class is among the nodes. */
  private readonly indices = new Map<Node, number>();

  /** Without recursion, as a shader may be a sum of thousands of lines. */
  constructor(roots: readonly Node[]) {
    const pending = roots.toReversed();
    for (let node = pending.pop(); node; node = pending.pop()) {
      if (isFunction(node) || isClass(node)) this.indices.set(node, this.nodes.length);
      this.nodes.push(node);
      for (const field of Object.values(node).reverse()) {
        if (typeof field !== 'object') continue;
        for (const child of Array.isArray(field) ? field.toReversed() : [field]) {
          if (!isNode(child)) continue;
          this.parents.set(child, node);
          pending.push(child);
        }
      }
    }
  }

  parentOf(node: Node): Node | undefined {
    return this.parents.get(node);
  }

  /** A function or a class, and all that it holds. */
  inside(node: js.Function | js.Class): Node[] {
    const first = this.indices.get(node) ?? this.nodes.length;
    let end = first;
    while (end < this.nodes.length && holds(node, this.nodes[end])) end++;
    return this.nodes.slice(first, end);
  }

  /** The innermost node of a kind that holds this one. */
  around<Kind extends Node>(node: Node, is: (node: Node) => node is Kind): Kind | undefined {
    for (let outer = this.parents.get(node); outer; outer = this.parents.get(outer)) if (is(outer)) return outer;
    return undefined;
  }
}

export function holds(outer: Node, inner: Node): boolean {
  return startOf(outer) <= startOf(inner) && endOf(inner) <= endOf(outer);
}
