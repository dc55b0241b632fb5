/** What a script calls something that it takes from a library. No other file is read to tell. */
import type { Module } from './module';
import { isClass, isMember, type Node, propertyOf, unwrap } from './tree';

export interface LibraryName {
  /** Such as `['THREE', 'ShaderMaterial']`. A local alias is undone. */
  path: string[];
  /** The npm package that it comes from, if that shows. */
  from?: string;
  /** Whether the project itself declares it. */
  isLocal?: boolean;
}

const MOST_ALIASES = 16;

function imported(specifier: string): LibraryName {
  if (/^[./#~$]|^@\//.test(specifier)) return { path: [], isLocal: true };
  const from = /^(?:@[^/]+\/)?[^/:]+(?=\/|$)/.exec(specifier)?.[0];
  return { path: [], from };
}

/** The specifier of `require('a')`, in any of bundlers' spellings. */
export function requiredBy(node: Node): string | undefined {
  if (node.type !== 'CallExpression' || node.callee.type !== 'Identifier') return undefined;
  const [first] = node.arguments;
  return /^_*require$/.test(node.callee.name) && first?.type === 'StringLiteral' ? first.value : undefined;
}

export function libraryNameOf(module: Module, written: Node, depth = 0): LibraryName {
  const node = unwrap(written);
  const along = (inner: LibraryName, keys: readonly (string | undefined)[]): LibraryName => ({
    ...inner,
    path: [...inner.path, ...keys.map((key) => key ?? '')],
  });
  if (depth > MOST_ALIASES) return { path: [] };
  if (isMember(node)) return along(libraryNameOf(module, node.object, depth + 1), [propertyOf(node)]);
  if (node.type === 'Super' || node.type === 'ThisExpression') {
    const base = module.tree.around(node, isClass)?.superClass;
    return base ? libraryNameOf(module, base, depth + 1) : { path: [], isLocal: true };
  }
  const required = requiredBy(node);
  if (required !== undefined) return imported(required);
  if (node.type !== 'Identifier') return { path: [] };
  const binding = module.scopes.bindingOf(node);
  if (!binding) return { path: [node.name] };
  const { source, steps } = binding;
  const keys = steps.flatMap((step) => ('key' in step ? [step.key === 'default' ? node.name : step.key] : []));
  if (source.kind === 'import') return along(imported(source.specifier), keys);
  if (source.kind !== 'variable' || !source.init) return { path: [node.name] };
  const init = unwrap(source.init);
  const isAlias = init.type === 'Identifier' || isMember(init) || requiredBy(init) !== undefined;
  if (isAlias) return along(libraryNameOf(module, init, depth + 1), keys);
  return { path: [node.name], isLocal: isClass(init) || init.type.includes('Function') };
}
