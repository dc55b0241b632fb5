import type { Type } from '@tepui/glsl-ir';
import { INT } from '@tepui/glsl-ir';
import type { Builder, Value } from '@tepui/nir';
import { holdInLocal } from '@tepui/nir';

/** An array with more scalars than this is gone through by a loop, so that the code stays small. */
const UNROLLED_COMPONENTS = 256;

export function needsLoop(type: Type): boolean {
  return type.kind === 'array' && (type.components > UNROLLED_COMPONENTS || type.lengthConstant !== '');
}

export function forEachIndex(builder: Builder, array: Value, build: (index: Value) => void): void {
  const length =
    array.type.kind === 'array' && array.type.lengthConstant === ''
      ? builder.int(array.type.length)
      : builder.typed('arrayLength', INT, [array]);
  const counter = holdInLocal(builder, builder.int(0), 'i');
  builder.loop(
    () => builder.op('lt', builder.load(counter), length),
    () => build(builder.load(counter)),
    () => builder.store(counter, builder.op('add', builder.load(counter), builder.int(1))),
  );
}
