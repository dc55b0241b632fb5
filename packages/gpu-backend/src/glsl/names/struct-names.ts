import { type StructType, type Type, withoutArrays } from '@tepui/glsl-ir';
import type { NirVariable } from '@tepui/nir';

/** The structs in a type, each after those inside it. */
export function structsIn(type: Type, found: Set<StructType> = new Set()): Set<StructType> {
  const base = withoutArrays(type);
  if (base.kind !== 'struct' || found.has(base)) return found;
  for (const field of base.fields) structsIn(field.type, found);
  return base.isBlock ? found : found.add(base);
}

/** The checker calls an anonymous struct `struct`. */
export function hasOwnName({ name }: StructType): boolean {
  return name !== 'struct' && /^[A-Za-z_]\w*$/.test(name);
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
        const key = `${struct.name} ${struct.fields.map(({ type, name }) => `${type.name} ${name}`)}`;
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
