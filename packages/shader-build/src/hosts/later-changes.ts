/** What a host is seen to do to its materials after it has made them. */
import type * as js from '@babel/types';
import { STAGE_PROPERTIES } from './places';
import { libraryNameOf } from './script/callee';
import type { Module } from './script/module';
import { isCall, isClass, isMember, keyOf, type Node, propertyOf, unwrap } from './script/tree';

interface Change {
  /** The class that makes it, which is taken to change only the materials that it has made. */
  owner: js.Class | undefined;
  /** Undefined if it may declare anything. */
  macro: string | undefined;
  /** Whether it changes the shader's text, and not its macros. */
  rewrites: boolean;
}

export interface LaterChanges {
  macros: string[];
  /** Macros that are set far from a material, under names that are not known, are taken to be no variables. */
  unseen: 'anything' | 'functions' | undefined;
}

const REWRITTEN: readonly (string | undefined)[] = [...STAGE_PROPERTIES[0], 'onBeforeCompile'];

/** Whether `x.property` belongs to one of an engine's own materials, or is what the hook of one is given. */
function isStockMaterial(module: Module, target: Node): boolean {
  const object = isMember(target) ? unwrap(target.object) : target;
  const source = object.type === 'Identifier' ? module.scopes.bindingOf(object)?.source : undefined;
  const hook = source?.kind === 'parameter' ? module.tree.parentOf(source.of) : undefined;
  if (hook?.type === 'AssignmentExpression') return propertyOf(hook.left) === 'onBeforeCompile';
  const made = source?.kind === 'variable' && source.init ? unwrap(source.init) : undefined;
  const name = made?.type === 'NewExpression' ? libraryNameOf(module, made.callee) : undefined;
  return name !== undefined && !name.isLocal && /^(?:Mesh|Line|Points|Sprite)\w*Material$/.test(name.path.at(-1) ?? '');
}

/** `x.defines`, or a variable that is set to it. */
function isDefines({ scopes }: Module, node: Node): boolean {
  if (node.type !== 'Identifier' || node.name !== 'defines') return propertyOf(node) === 'defines';
  const binding = scopes.bindingOf(node);
  return binding?.source.kind === 'variable' && binding.source.init?.type !== 'ObjectExpression';
}

/** The macros that a use of `x.defines` sets. Undefined stands for those whose names are not written out. */
function macrosSetAt({ tree }: Module, defines: Node): (string | undefined)[] {
  const parent = tree.parentOf(defines);
  if (!parent) return [];
  if (parent.type === 'AssignmentExpression' && parent.left === defines) {
    const value = unwrap(parent.right);
    if (value.type !== 'ObjectExpression') return [undefined];
    return value.properties.map((each) => (each.type === 'SpreadElement' ? undefined : keyOf(each.key, each.computed)));
  }
  if (isCall(parent))
    return parent.arguments[0] === defines && propertyOf(parent.callee) === 'assign' ? [undefined] : [];
  const outer = tree.parentOf(parent);
  if (!isMember(parent) || parent.object !== defines || !outer) return [];
  if (isCall(outer) && propertyOf(parent) === 'set') return [outer.arguments[0] && keyOf(outer.arguments[0], true)];
  return outer.type === 'AssignmentExpression' && outer.left === parent ? [propertyOf(parent)] : [];
}

/** `x.fragmentShader = f(x.fragmentShader)`, or a hook that can do so. */
function rewritesShader({ text }: Module, node: js.AssignmentExpression): boolean {
  const name = propertyOf(node.left);
  if (!name || !REWRITTEN.includes(name)) return false;
  const value = text.text.slice(node.right.start ?? 0, node.right.end ?? 0);
  return node.operator !== '=' || name === 'onBeforeCompile' || value.includes(`.${name}`);
}

/** Gives the changes that may touch the material at a site. */
export function findLaterChanges(module: Module): (site: Node) => LaterChanges {
  const { tree } = module;
  const changes: Change[] = [];
  const add = (target: Node, macro: string | undefined, rewrites = false): void => {
    if (!isStockMaterial(module, target)) changes.push({ owner: tree.around(target, isClass), macro, rewrites });
  };
  for (const node of tree.nodes) {
    if (isDefines(module, node)) for (const macro of macrosSetAt(module, node)) add(node, macro);
    else if (node.type === 'AssignmentExpression' && rewritesShader(module, node)) add(node.left, undefined, true);
  }
  return (site) => {
    const home = tree.around(site, isClass);
    const macros = new Set(changes.flatMap(({ macro }) => macro?.replace(/\(.*/, '') ?? []));
    const unnamed = changes.filter(({ macro, owner }) => macro === undefined && (!owner || !home || owner === home));
    const isNear = unnamed.some(({ owner, rewrites }) => rewrites || owner === home);
    return { macros: [...macros], unseen: isNear ? 'anything' : unnamed.length > 0 ? 'functions' : undefined };
  };
}
