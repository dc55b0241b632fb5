/** The files that hosts import, and what they export. */
import { type MappedText, mappedFile } from '@tepui/base';
import { unlessUnusable } from '../../files/input-error';
import type { TextFile } from '../../files/read';
import { hostKindOf } from '../host-kinds';
import { type Module, parseModule } from './module';
import { isMember, keyOf, type Node, propertyOf } from './tree';

/** The script or the shader file that an import names, if it is to be followed. */
export type ImportResolver = (specifier: string, importer: string) => TextFile | undefined;

/** An expression of the module, or an export of another. A namespace has no `name`. */
export type Export = { node: Node } | { specifier: string; name: string | undefined };

/** Reads and parses each file once. */
export class Imports {
  private readonly resolved = new Map<string, Module | MappedText | undefined>();
  private readonly files = new Map<string, Module | MappedText | undefined>();

  constructor(
    private readonly resolve: ImportResolver,
    host: Module,
  ) {
    this.files.set(host.path, host);
  }

  load(specifier: string, importer: Module): Module | MappedText | undefined {
    const key = `${importer.path}\0${specifier}`;
    if (!this.resolved.has(key)) {
      const file = this.resolve(specifier, importer.path);
      if (file && !this.files.has(file.path)) this.files.set(file.path, parsed(file));
      this.resolved.set(key, file && this.files.get(file.path));
    }
    return this.resolved.get(key);
  }
}

/** What a script that cannot be parsed exports is not known. */
function parsed(file: TextFile): Module | MappedText | undefined {
  return hostKindOf(file.path) ? unlessUnusable(() => parseModule(file)) : mappedFile(file.path, file.source);
}

/** The name of `module.exports = ...` among the exports. */
export const WHOLE_MODULE = '';

function commonJsName(target: Node): string | undefined {
  const isNamed = (node: Node, name: string): boolean => node.type === 'Identifier' && node.name === name;
  const isExports = (node: Node): boolean =>
    isMember(node) && isNamed(node.object, 'module') && propertyOf(node) === 'exports';
  if (isExports(target)) return WHOLE_MODULE;
  return isMember(target) && (isExports(target.object) || isNamed(target.object, 'exports'))
    ? propertyOf(target)
    : undefined;
}

/** A module's exports by name, and the modules all of whose exports it passes on. */
export function exportsOf({ statements }: Module): { named: Map<string | undefined, Export>; starred: string[] } {
  const named = new Map<string | undefined, Export>();
  const starred: string[] = [];
  for (const statement of statements) {
    if (statement.type === 'ExportAllDeclaration') starred.push(statement.source.value);
    else if (statement.type === 'ExportDefaultDeclaration') named.set('default', { node: statement.declaration });
    else if (statement.type === 'ExpressionStatement' && statement.expression.type === 'AssignmentExpression')
      named.set(commonJsName(statement.expression.left), { node: statement.expression.right });
    else if (statement.type === 'ExportNamedDeclaration') {
      const { declaration, specifiers, source } = statement;
      const declared = declaration?.type === 'VariableDeclaration' ? declaration.declarations : [declaration];
      for (const each of declared)
        if (each && 'id' in each && each.id) named.set(keyOf(each.id, false), { node: each.id });
      for (const each of specifiers) {
        const local = each.type === 'ExportSpecifier' ? each.local : undefined;
        const target = source
          ? { specifier: source.value, name: local && keyOf(local, false) }
          : local && { node: local };
        if (target) named.set(keyOf(each.exported, false), target);
      }
    }
  }
  named.delete(undefined);
  return { named, starred };
}
