import type { BuiltinSignature, Direction, StructType, Type } from '@tepui/glsl-ir';
import type { Random } from '../random';

export interface Named {
  name: string;
  type: Type;
  writable: boolean;
}

export interface Callee {
  name: string;
  returnType: Type;
  parameters: readonly { type: Type; direction: Direction }[];
}

/** What the generator of one shader knows at one point of it. */
export interface Generator {
  readonly random: Random;
  /**
   * Keeps to operations whose results are defined and that never round, so that any correct optimisation gives the
   * same bits. Each float that is stored is then a multiple of 1/4 from -8 to 8.
   */
  readonly exact: boolean;
  readonly structs: StructType[];
  /** The visible variables, innermost last. */
  readonly variables: Named[];
  readonly functions: Callee[];
  readonly builtins: readonly BuiltinSignature[];
  /** Every name given out, in either stage. */
  readonly names: Set<string>;
  /** Calls multiply the running time, so each function can make only a few. */
  callsLeft: number;
  /** An expression of a type. Its operands are at most `depth` deep. */
  value(type: Type, depth: number): string;
}

/** Names that GLSL allows, but that mean something to JavaScript, WGSL or the code that the back ends add. */
const AWKWARD_NAMES = (
  '__proto__ constructor toString hasOwnProperty length_ target ref type fn let var loop array ptr f32 i32 select ' +
  'vec4f override _ a b position uniforms main_1 textureSample bitcast self'
).split(' ');

export function freshName({ random, names }: Generator, prefix: string): string {
  const awkward = random.pick(AWKWARD_NAMES);
  const name = random.oneIn(12) && !names.has(awkward) ? awkward : `${prefix}_${names.size}`;
  names.add(name);
  return name;
}
