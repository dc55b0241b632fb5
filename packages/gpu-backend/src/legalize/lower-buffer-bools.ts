import { getOrMake } from '@tepui/base';
import type { Field } from '@tepui/glsl-ir';
import { childType, isNumeric, numericType, type Type, withBase, withFields, withoutArrays } from '@tepui/glsl-ir';
import {
  globalsAndReferents,
  type NirShader,
  type NirVariable,
  retypeVariable,
  rewriteShader,
  rootVariable,
} from '@tepui/nir';
import { isLaidOut } from '../layout/block-layout';

/** The same type if it has no bool in it. */
function storedType(type: Type, known: Map<Type, Type>): Type {
  const base = withoutArrays(type);
  if (base.kind !== 'struct')
    return isNumeric(base) && base.scalar === 'bool' ? withBase(type, numericType('uint', base.rows)) : type;
  const store = (field: Field): Field => ({ ...field, type: storedType(field.type, known) });
  return withBase(
    type,
    getOrMake(known, base, () => withFields(base, base.fields.map(store))),
  );
}

/** A bool has no size on either target, so buffers hold a uint. Their aggregate accesses must be split already. */
export function lowerBufferBools(shader: NirShader): void {
  const known = new Map<Type, Type>();
  const retyped = new Set<NirVariable>();
  for (const variable of globalsAndReferents(shader)) {
    if (!isLaidOut(variable)) continue;
    const type = storedType(variable.type, known);
    if (type === variable.type) continue;
    retypeVariable(variable, type);
    // The layout has taken it already, and it no longer has the variable's type.
    variable.initializer = null;
    retyped.add(variable);
  }
  if (retyped.size === 0) return;
  rewriteShader(shader, (instruction, builder) => {
    const { op, args } = instruction;
    if (op !== 'field' && op !== 'element' && op !== 'load' && op !== 'store') return undefined;
    if (!retyped.has(rootVariable(args[0]))) return undefined;
    const held = args[0].type;
    if (op === 'load') return held === instruction.type ? undefined : builder.convert(builder.load(args[0]), 'bool');
    if (op === 'store') {
      if (isNumeric(held)) args[1] = builder.convert(args[1], held.scalar);
    } else {
      instruction.type = childType(held, instruction.op === 'field' ? instruction.data : 0);
    }
    return instruction;
  });
}
