/** What each name in a script refers to, and what is assigned to it. */
import type * as js from '@babel/types';
import { appendTo, getOrMake } from '@tepui/base';
import { isClass, isFunction, isMember, keyOf, type Node, propertyOf, type Tree, unwrap } from './tree';

/** One step from a value to the part that a pattern takes. No key stands for a part that is not followed. */
export type Step = { key: string | undefined } | { fallback: Node };

export type Source =
  | { kind: 'variable'; init: Node | undefined }
  | { kind: 'parameter'; of: js.Function; index: number }
  | { kind: 'import'; specifier: string }
  | { kind: 'unknown' };

export interface Binding {
  name: js.Identifier;
  source: Source;
  steps: readonly Step[];
  /** Assignments, and whatever else changes it. */
  writes: Node[];
  uses: Node[];
}

const UNKNOWN: Source = { kind: 'unknown' };
const BLOCKS = new Set([
  'BlockStatement',
  'SwitchStatement',
  'ForStatement',
  'ForOfStatement',
  'ForInStatement',
  'CatchClause',
  'StaticBlock',
  'TSModuleBlock',
]);
const CHANGING_METHODS = new Set(['push', 'unshift', 'splice', 'pop', 'shift', 'reverse', 'sort', 'fill']);

function* namesIn(pattern: Node | null, steps: readonly Step[] = []): Generator<[js.Identifier, readonly Step[]]> {
  switch (pattern?.type) {
    case 'Identifier':
      yield [pattern, steps];
      return;
    case 'TSParameterProperty':
      return yield* namesIn(pattern.parameter, steps);
    case 'AssignmentPattern':
      return yield* namesIn(pattern.left, [...steps, { fallback: pattern.right }]);
    case 'RestElement':
      return yield* namesIn(pattern.argument, [...steps, { key: undefined }]);
    case 'ArrayPattern':
      for (const [index, item] of pattern.elements.entries()) yield* namesIn(item, [...steps, { key: String(index) }]);
      return;
    case 'ObjectPattern':
      for (const each of pattern.properties)
        yield* each.type === 'RestElement'
          ? namesIn(each, steps)
          : namesIn(each.value, [...steps, { key: keyOf(each.key, each.computed) }]);
  }
}

export class Scopes {
  /** The names that the scripts share belong to no node. */
  private readonly scopes = new Map<Node | undefined, Map<string, Binding>>();
  /** Assignments to properties, by what they start from and then by the rest of their path. */
  private readonly propertyWrites = new Map<unknown, Map<string, Node[]>>();

  /** `apart` are the scripts that keep their names to themselves. */
  constructor(
    private readonly tree: Tree,
    private readonly apart: ReadonlySet<Node>,
  ) {
    for (const node of tree.nodes) this.declareIn(node);
    for (const node of tree.nodes) this.noteUse(node);
  }

  bindingOf(node: js.Identifier): Binding | undefined {
    for (let outer = this.tree.parentOf(node); outer; outer = this.tree.parentOf(outer)) {
      const binding = this.scopes.get(outer)?.get(node.name);
      if (binding) return binding;
    }
    return this.scopes.get(undefined)?.get(node.name);
  }

  /** The assignments to the property that a path such as `a.b.c` or `this.a` names. */
  writesTo(node: Node): readonly Node[] {
    const [root, path] = this.pathOf(node);
    return this.propertyWrites.get(root)?.get(path) ?? [];
  }

  private pathOf(node: Node): [root: unknown, path: string] {
    let path = '';
    let root = unwrap(node);
    for (; isMember(root); root = unwrap(root.object)) path = `.${propertyOf(root)}${path}`;
    if (root.type === 'ThisExpression') return [this.tree.around(root, isClass) ?? 'this', path];
    return [root.type === 'Identifier' ? (this.bindingOf(root) ?? root.name) : root, path];
  }

  private ownerOf(node: Node, isHoisted: boolean): Node | undefined {
    const isOwner = (outer: Node): outer is Node =>
      isFunction(outer) || this.apart.has(outer) || (!isHoisted && BLOCKS.has(outer.type));
    return this.tree.around(node, isOwner);
  }

  private declare(owner: Node | undefined, pattern: Node, source: Source, first: readonly Step[] = []): void {
    const scope = getOrMake(this.scopes, owner, () => new Map());
    for (const [name, steps] of namesIn(pattern, first))
      scope.set(name.name, { name, source: scope.has(name.name) ? UNKNOWN : source, steps, writes: [], uses: [] });
  }

  private declareIn(node: Node): void {
    if (isFunction(node))
      for (const [index, pattern] of node.params.entries())
        this.declare(node, pattern, { kind: 'parameter', of: node, index });
    switch (node.type) {
      case 'VariableDeclaration': {
        const loops = /^For(?:Of|In)/.test(this.tree.parentOf(node)?.type ?? '');
        for (const { id, init } of node.declarations) {
          const source: Source = loops ? UNKNOWN : { kind: 'variable', init: init ?? undefined };
          this.declare(this.ownerOf(node, node.kind === 'var'), id, source);
        }
        break;
      }
      case 'FunctionDeclaration':
      case 'ClassDeclaration':
        if (node.id) this.declare(this.ownerOf(node, false), node.id, { kind: 'variable', init: node });
        break;
      case 'CatchClause':
        if (node.param) this.declare(node, node.param, UNKNOWN);
        break;
      case 'ImportDeclaration':
        for (const each of node.specifiers) {
          const key = each.type === 'ImportSpecifier' ? keyOf(each.imported, false) : 'default';
          const steps = each.type === 'ImportNamespaceSpecifier' ? [] : [{ key }];
          this.declare(this.ownerOf(node, false), each.local, { kind: 'import', specifier: node.source.value }, steps);
        }
    }
  }

  private noteWrite(target: Node, write: Node): void {
    for (const [name] of namesIn(target)) this.bindingOf(name)?.writes.push(write);
    if (!isMember(target)) return;
    const [root, path] = this.pathOf(target);
    appendTo(
      getOrMake(this.propertyWrites, root, () => new Map()),
      path,
      write,
    );
    if (propertyOf(target) === undefined) this.noteWrite(target.object, target);
  }

  private noteUse(node: Node): void {
    if (node.type === 'AssignmentExpression') this.noteWrite(node.left, node);
    else if (node.type === 'UpdateExpression') this.noteWrite(node.argument, node);
    else if (isMember(node) && CHANGING_METHODS.has(propertyOf(node) ?? '')) this.noteWrite(node.object, node);
    else if (node.type === 'Identifier') {
      const parent = this.tree.parentOf(node);
      const isKey =
        parent &&
        (('key' in parent && parent.key === node) ||
          (isMember(parent) && parent.property === node && !parent.computed));
      const binding = isKey ? undefined : this.bindingOf(node);
      if (binding && binding.name !== node) binding.uses.push(node);
    }
  }
}
