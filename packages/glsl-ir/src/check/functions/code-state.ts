import type { Diagnostic } from '@tepui/base';
import type { IrFunction, Variable } from '../../ir/ir';
import type { StructType } from '../../types/type';

/** What the checks of functions, statements and expressions remember. */
export interface CodeState {
  /** How many loops, switches, and loops, switches or choices enclose the code being checked. */
  loopDepth: number;
  switchDepth: number;
  controlDepth: number;
  /** Whether the current function has had a `return` yet. */
  sawReturn: boolean;
  /** How many of the two calls round a fragment shader's critical section it has made. */
  interlockCalls: number;
  /** The indices of the enclosing `for` loops, where WebGL restricts their use. */
  readonly loopIndices: Variable[];
  /** The locals that the checker has added to the current function. */
  readonly temporaries: Variable[];
  /** The latest caller of each function, so that `callees` lists it once. */
  readonly lastCaller: Map<IrFunction, IrFunction>;

  /** All the functions of each name, in scope or not: GLSL 1.10 can declare one inside a block. */
  readonly signatures: Map<string, IrFunction[]>;
  /** Members by name, for structs too large to search. */
  readonly fieldIndices: Map<StructType, Map<string, number>>;
  /** Buffers that are read in spite of `writeonly`. */
  readonly misdeclaredBuffers: Set<Variable>;
  /** Unknown names that have been reported, each with its error. */
  readonly unknownNames: Map<string, Diagnostic>;
  /** Scalars in the arrays and structs evaluated so far. */
  constantSize: number;
}

export function createCodeState(): CodeState {
  return {
    loopDepth: 0,
    switchDepth: 0,
    controlDepth: 0,
    sawReturn: false,
    interlockCalls: 0,
    loopIndices: [],
    temporaries: [],
    lastCaller: new Map(),

    signatures: new Map(),
    fieldIndices: new Map(),
    misdeclaredBuffers: new Set(),
    unknownNames: new Map(),
    constantSize: 0,
  };
}
