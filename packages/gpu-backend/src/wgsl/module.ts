import type { DiagnosticCode, Position } from '@tepui/base';
import { sumOf } from '@tepui/base';
import type { StructType } from '@tepui/glsl-ir';
import { layOut, roundUp, type ScalarKind } from '@tepui/glsl-ir';
import type { NirFunction, NirShader, NirVariable, Value } from '@tepui/nir';
import type { Resource } from '../layout/resource';
import type { GpuContext } from '../legalize/context';
import { declaresPrecise } from './code/declares-precise';
import type { Slot } from './interface/slots';
import type { WgslOptions } from './options';

/** One shader on its way to WGSL, with what the passes have decided that NIR has no words for. */
export interface Module {
  readonly shader: NirShader;
  readonly context: GpuContext;
  readonly options: WgslOptions;
  /** `enable` and `diagnostic` lines. */
  readonly directives: Set<string>;
  /** Of each input, output, resource and override, such as `@location(0)`. */
  readonly attributes: Map<NirVariable, string>;
  /** Each has exactly one buffer, texture or sampler. */
  readonly resources: Map<NirVariable, Resource>;
  /** The `@size` of each member of a struct in a buffer; 0 where its own size will do. */
  readonly memberSizes: Map<StructType, readonly number[]>;
  /** The lengths of workgroup arrays that depend on overrides. */
  readonly arrayLengths: Map<NirVariable, Value>;
  /** By axis, the sizes of the workgroup that depend on overrides. */
  readonly workgroupSize: Map<number, Value>;
  /** One for each of the layout's specialisation constants, used or not, since WebGPU refuses a value for any other. */
  readonly overrides: NirVariable[];
  /** The slots that the two stages agree on. */
  varyings: ReadonlyMap<number, Slot>;
  /** The attributes of what `main` returns, if that is its only output and not a struct of them. */
  resultAttributes: string;
  /** In bytes, as WebGPU counts it, with what the optimiser may remove, so that the layout does not depend on that. */
  sharedMemorySize: number;
  /** Whether anything was declared `precise`, before the optimiser could remove the variable. */
  readonly hasPrecise: boolean;
  /** Where there is no entry point, the functions that take derivatives. */
  readonly differentiating: Set<NirFunction>;
  /** The barriers that stand for something weaker, which GLSL lets a part of the workgroup reach alone. */
  readonly widenedBarriers: Set<Value>;
  /** What `main` takes as parameters, in order, if it is a plain function. */
  readonly handed: NirVariable[];
  /** The exact names that the host has asked for. */
  readonly fixedNames: Map<NirVariable, string>;
  /** The globals that a function other than `main` names. */
  readonly usedOutsideMain: Set<NirVariable>;
}

export function sharedMemoryOf(globals: readonly Pick<NirVariable, 'mode' | 'type'>[]): number {
  return sumOf(globals, ({ mode, type }) => (mode === 'shared' ? roundUp(layOut(type, 'std430').size, 16) : 0));
}

export function createModule(shader: NirShader, context: GpuContext, options: WgslOptions): Module {
  return {
    shader,
    context,
    options,
    directives: new Set(),
    attributes: new Map(),
    resources: new Map(),
    memberSizes: new Map(),
    arrayLengths: new Map(),
    workgroupSize: new Map(),
    overrides: [],
    varyings: new Map(),
    resultAttributes: '',
    sharedMemorySize: sharedMemoryOf(shader.globals),
    hasPrecise: declaresPrecise(shader),
    differentiating: new Set(),
    widenedBarriers: new Set(),
    handed: [],
    fixedNames: new Map(),
    usedOutsideMain: new Set(),
  };
}

type UnsupportedCode = DiagnosticCode & `unsupported-${string}`;

/** Ends the translation, since no later pass could do anything with the construct. */
export function refuse({ reporter }: GpuContext, code: UnsupportedCode, message: string, pos: Position): never {
  return reporter.abandon(code, message, pos);
}

export function refuseScalar({ context }: Module, scalar: ScalarKind, pos: Position): never {
  if (scalar === 'double') return refuse(context, 'unsupported-double', 'WGSL has no double-precision types', pos);
  return refuse(context, 'unsupported-type', `'${scalar}' cannot be written as WGSL`, pos);
}
