import { lowerBuiltins, type NirShader, type Opcode, type Value } from '@tepui/nir';
import { isOrdered } from './lower-operations';

const always = (): boolean => true;
const onScalars = ({ args }: Value): boolean => args[0].type.kind === 'scalar';

/** When WGSL has nothing that does what GLSL's function does. */
const IS_MISSING: Partial<Record<Opcode, (instruction: Value) => boolean>> = {
  mod: always,
  modf: always,
  inverse: always,
  outerProduct: always,
  isnan: always,
  isinf: always,
  uaddCarry: always,
  usubBorrow: always,
  umulExtended: always,
  imulExtended: always,
  // WGSL's gives an indeterminate value, and not infinity, for what a half cannot hold.
  packHalf2x16: always,
  dot: onScalars,
  normalize: onScalars,
  faceforward: onScalars,
  reflect: onScalars,
  refract: onScalars,
  // Reversed edges are common, and not every browser's own function gives the formula's result for them.
  smoothstep: ({ args }) => !isOrdered(args[0], args[1], true),
};

/** Replaces those built-ins with functions, named for their operands since WGSL has no overloads: `mod_vec3_float`. */
export function lowerMissingBuiltins(shader: NirShader, used: ReadonlySet<Opcode>): boolean {
  if (![...used].some((op) => op in IS_MISSING)) return false;
  const declared = new Set(shader.functions);
  if (!lowerBuiltins(shader, (instruction) => IS_MISSING[instruction.op]?.(instruction) ?? false)) return false;
  for (const fn of shader.functions) {
    if (declared.has(fn)) continue;
    if (fn.name === 'smoothstep') for (const [i, name] of ['edge0', 'edge1', 'x'].entries()) fn.params[i].name = name;
    fn.name = [fn.name, ...new Set(fn.params.map((param) => param.type.name))].join('_');
  }
  return true;
}
