import { isHandle, type StructType, type Type, withoutArrays } from '@tepui/glsl-ir';
import type { NirVariable } from '@tepui/nir';

/** The structs in a type, each after those inside it. */
export function structsIn(type: Type, found: Set<StructType> = new Set()): Set<StructType> {
  const base = withoutArrays(type);
  if (base.kind !== 'struct' || found.has(base) || isHandle(base)) return found;
  for (const field of base.fields) structsIn(field.type, found);
  return base.isBlock ? found : found.add(base);
}

/** The checker calls an anonymous struct `struct`. */
export function hasOwnName({ name }: StructType): boolean {
  return name !== 'struct' && /^[A-Za-z_]\w*$/.test(name);
}

/** The same for the copies of one declaration in several stages. */
export function declarationOf({ name, fields }: StructType): string {
  const typeOf = (type: Type, base = withoutArrays(type)): string =>
    base.kind === 'struct' && !hasOwnName(base) ? `${type.name}{${declarationOf(base)}}` : type.name;
  return `${name} ${fields.map((field) => `${typeOf(field.type)} ${field.name}`)}`;
}

/** Each stage has its own copy of a struct. The copies that a `group` of declarations joins must get one name. */
export function nameStructs(
  groups: readonly (readonly NirVariable[])[],
  choose: (struct: StructType) => string,
): Map<StructType, string> {
  const parents = new Map<StructType, StructType>();
  const rootOf = (struct: StructType): StructType => {
    let root = struct;
    for (let parent = parents.get(root); parent && parent !== root; parent = parents.get(root)) root = parent;
    return root;
  };
  const join = (struct: StructType, other: StructType): void => {
    if (!parents.has(struct)) parents.set(struct, struct);
    parents.set(rootOf(struct), rootOf(other));
  };
  const byDeclaration = new Map<string, StructType>();
  for (const variables of groups) {
    const lists = variables.map(({ type }) => [...structsIn(type)]);
    for (const list of lists) {
      for (const [i, struct] of list.entries()) {
        join(struct, lists[0][i] ?? struct);
        const key = declarationOf(struct);
        if (!byDeclaration.has(key)) byDeclaration.set(key, struct);
        if (hasOwnName(struct)) join(struct, byDeclaration.get(key) ?? struct);
      }
    }
  }
  const names = new Map<StructType, string>();
  for (const struct of parents.keys()) {
    const root = rootOf(struct);
    const name = names.get(root) ?? choose(root);
    names.set(root, name).set(struct, name);
  }
  return names;
}

/**
 * A name for a struct that code written apart must match, and that has none or cannot keep its own. It follows from the
 * declaration alone, so that every program that declares the struct comes to the same one.
 */
export function standInName(struct: StructType): string {
  const words = hasOwnName(struct) ? [struct.name] : struct.fields.map(({ name }) => name);
  return `Struct_${words.join('_')}`.replace(/_+/g, '_').slice(0, 200);
}
