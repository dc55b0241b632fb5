import { type ArrayType, childCount, INT, type Type } from '@tepui/glsl-ir';
import { type Builder, type NirShader, type NirVariable, rewriteShader, rootVariable, type Value } from '@tepui/nir';

/** An array with more scalars than this is copied by a loop, so that the code stays small. */
const UNROLLED_COMPONENTS = 256;

function needsLoop(type: Type): type is ArrayType {
  return type.kind === 'array' && (type.components > UNROLLED_COMPONENTS || type.lengthConstant !== '');
}

function forEachIndex(builder: Builder, array: Value, type: ArrayType, build: (index: Value) => void): void {
  const length = type.lengthConstant === '' ? builder.int(type.length) : builder.typed('arrayLength', INT, [array]);
  const { place } = builder.local('i', INT);
  builder.store(place, builder.int(0));
  builder.loop(
    () => builder.op('lt', builder.load(place), length),
    () => build(builder.load(place)),
    () => builder.store(place, builder.op('add', builder.load(place), builder.int(1))),
  );
}

function loadParts(builder: Builder, place: Value): Value {
  const { type } = place;
  if (type.kind !== 'struct' && type.kind !== 'array') return builder.load(place);
  if (!needsLoop(type)) {
    const parts = Array.from({ length: childCount(type) }, (_, i) => loadParts(builder, builder.child(place, i)));
    return builder.construct(type, parts);
  }
  const copy = builder.local('', type, place.precision).place;
  forEachIndex(builder, place, type, (index) =>
    builder.store(builder.element(copy, index), loadParts(builder, builder.element(place, index))),
  );
  return builder.load(copy);
}

function storeParts(builder: Builder, place: Value, value: Value): void {
  const { type } = place;
  if (type.kind !== 'struct' && type.kind !== 'array') {
    builder.store(place, value);
  } else if (needsLoop(type)) {
    const copy = builder.local('', type, place.precision).place;
    builder.store(copy, value);
    forEachIndex(builder, place, type, (index) =>
      storeParts(builder, builder.element(place, index), builder.load(builder.element(copy, index))),
    );
  } else {
    for (let i = 0; i < childCount(type); i++) storeParts(builder, builder.child(place, i), builder.extract(value, i));
  }
}

function isAggregate({ kind }: Type): boolean {
  return kind === 'struct' || kind === 'array';
}

/** A uniform or buffer block is never itself a value. */
function holdsAggregate({ type, mode }: NirVariable): boolean {
  if (type.hasOpaque) return false;
  const isBuffer = type.kind === 'struct' && type.isBlock && mode !== 'in' && mode !== 'out';
  return isBuffer ? type.fields.some((field) => isAggregate(field.type)) : isAggregate(type);
}

/**
 * Leaves only scalars, vectors and matrices to be loaded from or stored to the chosen variables, so that their structs
 * and arrays can be given a layout, or be taken apart, without changing the type of any value.
 */
export function splitAggregateAccesses(shader: NirShader, chooses: (variable: NirVariable) => boolean): void {
  if (!shader.globals.some((variable) => chooses(variable) && holdsAggregate(variable))) return;
  rewriteShader(shader, ({ op, args }, builder) => {
    if ((op !== 'load' && op !== 'store') || !isAggregate(args[0].type) || !chooses(rootVariable(args[0])))
      return undefined;
    if (op === 'load') return loadParts(builder, args[0]);
    storeParts(builder, args[0], args[1]);
    return null;
  });
}
