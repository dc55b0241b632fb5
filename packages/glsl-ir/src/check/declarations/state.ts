import type { Position } from '@tepui/base';
import type { ast, Language } from '@tepui/glsl-parser';
import type { Variable, VariableMode } from '../../ir/ir';
import type { StageLayout } from '../../ir/shader';
import type { BlockPacking, Qualifiers } from '../../types/qualifiers';
import type { StructType, Type } from '../../types/type';
import type { NameSymbol } from '../scope';

/** Kept for each struct, since walking nested structs again can take exponential time. */
export interface TypeSummary {
  /** Levels of structs, and of structs and arrays together. */
  readonly structDepth: number;
  readonly depth: number;
  /** Scalars and opaque values. */
  readonly leaves: number;
  /** Members at every level, an array counting as one of its elements. */
  readonly members: number;
}

export interface BlockDefaults {
  packing: BlockPacking;
  rowMajor: boolean;
}

export interface CounterRange {
  readonly binding: number;
  readonly start: number;
  readonly end: number;
  readonly variable: Variable;
}

/** What the checks of declarations remember. */
export interface DeclarationState {
  /** The built-in variables that the shader has used or redeclared. */
  readonly builtinSymbols: Map<string, NameSymbol>;
  readonly perVertex: Record<'in' | 'out', { readonly members: string[]; readonly pos: Position } | null>;
  readonly layoutPositions: Partial<Record<keyof StageLayout, Position>>;
  readonly summaries: Map<StructType, TypeSummary>;
  /** The types whose missing precision has been reported. */
  readonly lackPrecision: Set<string>;
  /** Variables, local ones too, that may have been declared with an unsized array. */
  readonly unsized: Variable[];
  /** Each interface has block names of its own. */
  readonly blockNames: Map<`${VariableMode} ${string}`, Position>;
  /** From `layout(...) uniform;` and its kin. */
  readonly defaults: {
    uniform: BlockDefaults;
    buffer: BlockDefaults;
    shared: BlockDefaults;
    stream: number;
    xfbBuffer: number;
  };
  /** By binding, the offset of the next atomic counter. */
  readonly counterOffsets: Map<number, number>;
  /** The standard pragmas since the last function, which come before any function that they are in. */
  readonly pragmas: ast.PragmaDirective[];
  readonly counters: CounterRange[];
  readonly constantIds: Map<number, Position>;
  /** By how it is spelt, each size of an array that is made from specialisation constants. */
  readonly lengthConstants: Map<string, Variable>;
  /** What was written on each block that a reference points to. */
  readonly referentQualifiers: Map<Type, Qualifiers>;
  pushConstantBlock: Position | null;
  /** The first per-vertex array that had a size before the layout gave one. */
  firstPerVertexArray: Variable | null;
}

export function createDeclarationState({ api }: Language): DeclarationState {
  return {
    builtinSymbols: new Map(),
    perVertex: { in: null, out: null },
    layoutPositions: {},
    summaries: new Map(),
    lackPrecision: new Set(),
    unsized: [],
    blockNames: new Map(),
    defaults: {
      uniform: { packing: api === 'vulkan' ? 'std140' : 'shared', rowMajor: false },
      buffer: { packing: api === 'vulkan' ? 'std430' : 'shared', rowMajor: false },
      shared: { packing: 'std430', rowMajor: false },
      stream: 0,
      xfbBuffer: 0,
    },
    counterOffsets: new Map(),
    pragmas: [],
    counters: [],
    constantIds: new Map(),
    lengthConstants: new Map(),
    referentQualifiers: new Map(),
    pushConstantBlock: null,
    firstPerVertexArray: null,
  };
}
