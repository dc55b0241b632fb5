import type { Type } from '@tepui/glsl-ir';
import type { Builder, Value } from '@tepui/nir';

export function atomicLoad(b: Builder, place: Value, type: Type): Value {
  return b.target('atomicLoad', type, [place], { atomic: { on: 'memory', action: 'load' } });
}

/** Replaces a word only if it is still the one that the new value was made from, and gives that. `type` is the atomic's. */
export function updateWord(b: Builder, place: Value, type: Type, update: (old: Value) => Value): Value {
  const expected = b.local('expected', type).place;
  b.store(expected, atomicLoad(b, place, type));
  b.loop(
    () => b.bool(true),
    () => {
      const old = b.load(expected);
      const found = b.typed('atomicCompSwap', type, [place, old, update(old)]);
      b.if(b.op('eq', found, old), () => b.jump('break'));
      b.store(expected, found);
    },
  );
  return b.load(expected);
}
