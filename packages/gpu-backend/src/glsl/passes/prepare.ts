import { type Builder, type NirShader, rewriteShader, type Value } from '@tepui/nir';

function isIdentity(value: Value): boolean {
  const { type } = value;
  if (value.op !== 'const' || type.kind !== 'matrix' || type.rows !== type.columns) return false;
  return value.data.every((item, i) => item === (i % (type.rows + 1) === 0 ? 1 : 0));
}

/** A block has no constructor, so one that is copied from another is stored member by member. */
function storeMembers(b: Builder, place: Value, value: Value): null | undefined {
  if (value.op !== 'construct' || value.type.kind !== 'struct' || !value.type.isBlock) return undefined;
  for (const [i, member] of value.args.entries()) b.store(b.field(place, i), member);
  return null;
}

/** What must be done before the optimiser runs. Engines often multiply colours by `mat3(1.0)`, which spreads a NaN. */
export function prepare(shader: NirShader, dropsIdentities: boolean): void {
  rewriteShader(shader, ({ op, args, exact }, b) => {
    if (op === 'store') return storeMembers(b, args[0], args[1]);
    const identity = op === 'product' && dropsIdentities && !exact ? args.findIndex(isIdentity) : -1;
    return identity < 0 ? undefined : args[1 - identity];
  });
}
