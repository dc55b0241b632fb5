import { times } from '@tepui/base';
import { childCount, isAggregate } from '@tepui/glsl-ir';
import {
  type Builder,
  globalsAndReferents,
  holdInLocal,
  type NirShader,
  type NirVariable,
  rewriteShader,
  rootVariable,
  type Value,
} from '@tepui/nir';
import { forEachIndex, needsLoop } from './element-loops';

function loadParts(builder: Builder, place: Value): Value {
  const { type } = place;
  if (!isAggregate(type)) return builder.load(place);
  if (!needsLoop(type)) {
    const parts = times(childCount(type), (i) => loadParts(builder, builder.child(place, i)));
    return builder.construct(type, parts);
  }
  const copy = builder.local('', type, place.precision).place;
  forEachIndex(builder, place, (index) =>
    builder.store(builder.element(copy, index), loadParts(builder, builder.element(place, index))),
  );
  return builder.load(copy);
}

function storeParts(builder: Builder, place: Value, value: Value): void {
  const { type } = place;
  if (!isAggregate(type)) {
    builder.store(place, value);
  } else if (needsLoop(type)) {
    const copy = holdInLocal(builder, value);
    forEachIndex(builder, place, (index) =>
      storeParts(builder, builder.element(place, index), builder.load(builder.element(copy, index))),
    );
  } else {
    for (let i = 0; i < childCount(type); i++) storeParts(builder, builder.child(place, i), builder.extract(value, i));
  }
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
  if (!globalsAndReferents(shader).some((variable) => chooses(variable) && holdsAggregate(variable))) return;
  rewriteShader(shader, ({ op, args }, builder) => {
    if ((op !== 'load' && op !== 'store') || !isAggregate(args[0].type) || !chooses(rootVariable(args[0])))
      return undefined;
    if (op === 'load') return loadParts(builder, args[0]);
    storeParts(builder, args[0], args[1]);
    return null;
  });
}
