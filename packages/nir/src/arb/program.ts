/** A checked program: names are resolved, and every operand is known to suit its instruction. */

import type { Position } from '@tepui/base';
import type { Type } from '@tepui/glsl-ir';
import type { Builder } from '../ir/builder';
import type { Value } from '../ir/nir';

export type ArbStage = 'vertex' | 'fragment';

/** Registers are told apart by identity. */
export interface NamedRegister {
  readonly kind: 'temporary' | 'address';
  readonly name: string;
}

/** An attribute or a result. `name` is its binding's, spelt as an identifier: `vertex_texcoord2`. */
export interface Port {
  readonly kind: 'input' | 'output';
  readonly name: string;
  /** `UNSET` where GLSL has a built-in for it. */
  readonly location: number;
}

export type Parameter =
  | { readonly kind: 'constant'; readonly values: readonly number[] }
  | { readonly kind: 'env' | 'local'; readonly index: number }
  | { readonly kind: 'state'; readonly name: string };

export interface ParameterArray {
  readonly kind: 'array';
  readonly name: string;
  readonly items: readonly Parameter[];
}

export interface RelativeAccess {
  readonly kind: 'relative';
  readonly array: ParameterArray;
  readonly address: NamedRegister;
  readonly offset: number;
}

/** What `SWZ` can select besides the components 0 to 3. */
export const ZERO = 4;
export const ONE = 5;

export interface Source {
  readonly register: NamedRegister | Port | Parameter | RelativeAccess;
  /** One for a scalar operand, otherwise four. */
  readonly components: readonly number[];
  /** For each of `components`. */
  readonly negated: readonly boolean[];
}

export interface Destination {
  readonly register: NamedRegister | Port;
  readonly mask: readonly number[];
  readonly saturate: boolean;
}

export interface Texture {
  readonly unit: number;
  readonly target: string;
  readonly type: Type;
  readonly pos: Position;
}

export interface InstructionRow {
  readonly stages: readonly ArbStage[];
  /** `v` is a vector source and `s` a scalar one. The words are the forms that one opcode or family has. */
  readonly operands: 'v' | 'vv' | 'vvv' | 's' | 'ss' | 'address' | 'kill' | 'swizzle' | 'texture';
  /** Takes the sources' values, then a texture's place. A scalar result goes to every component. */
  compute(b: Builder, ...sources: Value[]): Value;
}

export interface Instruction {
  readonly row: InstructionRow;
  /** Null for `KIL`. */
  readonly destination: Destination | null;
  readonly sources: readonly Source[];
  readonly texture: Texture | null;
  readonly pos: Position;
}

export interface CheckedProgram {
  readonly stage: ArbStage;
  /** The `OPTION`s, by name. */
  readonly options: ReadonlyMap<string, Position>;
  readonly instructions: readonly Instruction[];
}
