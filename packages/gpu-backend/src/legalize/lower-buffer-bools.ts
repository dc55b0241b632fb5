import { arrayOf, childType, isNumeric, numericType, structOf, type Type } from '@tepui/glsl-ir';
import { type NirShader, type NirVariable, rewriteShader, rootVariable } from '@tepui/nir';
import { retypeVariable } from '@tepui/nir/internal';

/** The same type if it has no bool in it. */
function storedType(type: Type, known: Map<Type, Type>): Type {
  if (isNumeric(type)) return type.scalar === 'bool' ? numericType('uint', type.rows) : type;
  if (type.kind === 'array') {
    const element = storedType(type.element, known);
    return element === type.element ? type : arrayOf(element, type.length, type.lengthConstant);
  }
  if (type.kind !== 'struct') return type;
  let stored = known.get(type);
  if (!stored) {
    const types = type.fields.map((field) => storedType(field.type, known));
    stored = type.fields.every((field, i) => field.type === types[i])
      ? type
      : structOf(
          type.name,
          type.fields.map((field, i) => ({ ...field, type: types[i] })),
          type.pos,
          type.isBlock,
        );
    known.set(type, stored);
  }
  return stored;
}

/** A bool has no size on either target, so buffers hold a uint. Their aggregate accesses must be split already. */
export function lowerBufferBools(shader: NirShader): void {
  const known = new Map<Type, Type>();
  const retyped = new Set<NirVariable>();
  for (const variable of shader.globals) {
    if (variable.mode !== 'uniform' && variable.mode !== 'buffer') continue;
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
    } else if (isNumeric(held) || held.kind === 'array' || held.kind === 'struct') {
      instruction.type = childType(held, instruction.op === 'field' ? instruction.data : 0);
    }
    return instruction;
  });
}
