/**
 * NIR: typed SSA with structured control flow. The contract, which `validateShader` checks:
 *
 * - An instruction is its own result. Constants, variables, parameters and phis are values that stand in no block.
 * - A block is a list of instructions that ends in exactly one jump.
 * - A value can be used only later in its own block and in the blocks nested there. Values leave a construct as the
 *   operands of a jump, and arrive as that construct's phis. So a walk in order meets each value before its uses.
 * - A place (`variable`, `field`, `element`) names memory, and has the type of what it holds. Places are operands
 *   only: never a phi, a result or a part of a value. Opaque things are always places, and are never loaded.
 * - Only places have dynamic indices. There is no undefined value: locals, private globals and outputs start as zero.
 *   Ray queries and payloads alone start with nothing, and a payload can change at any `write`.
 * - Nothing recurses, a `switch` never falls through, and `main` has no callers.
 */

import type { Locator, Position } from '@tepui/base';
import type {
  BuiltinSignature,
  ControlHints,
  Direction,
  Inlining,
  Precision,
  Qualifiers,
  Scalar,
  StageLayout,
  TextureForm,
  Type,
  VariableMode,
} from '@tepui/glsl-ir';
import type { Language, Stage } from '@tepui/glsl-parser';
import type { Export, FeedbackCapture } from '@tepui/linker';
import type { ShaderInfo } from '../info/shader-info';
import type { BuiltinOpcode, Opcode, OpcodeInfo, OperatorOpcode } from './opcodes';

/** Every value has this one shape; only `data` varies with the opcode. */
export interface Node<Op extends Opcode, Data = null> {
  readonly op: Op;
  /** The row of `op` in the opcode table. */
  readonly info: OpcodeInfo;
  type: Type;
  args: Value[];
  data: Data;
  precision: Precision;
  /** Feeds something `precise` or `invariant`, so inexact rules leave it alone. */
  exact: boolean;
  /** The author's name for this value, or empty. Not unique. */
  name: string;
  /** Of the built-in call or else the statement that it came from. */
  pos: Position;
  /** Set by a pass to redirect the uses that it has yet to walk over. Between passes no operand has one. */
  replacement: Value | null;
}

/** `data` is flattened as the tree IR's constants are. One node can have uses in several functions. */
export type Const = Node<'const', readonly Scalar[]>;
export type VariablePlace = Node<'variable', NirVariable>;
export type Param = Node<'param'>;
export type Phi = Node<'phi'>;
/** `[place]`, and the member's index. */
export type FieldPlace = Node<'field', number>;
/** `[place, index]`, of an array, a matrix or a vector. The index into one of `NirShader.referents` is a reference. */
export type ElementPlace = Node<'element'>;
export type Place = VariablePlace | FieldPlace | ElementPlace;

/** `[place, value]`. With `data`, the value goes to just those components of a vector. */
export type Store = Node<'store', readonly number[] | null>;
/** `[value]`, and the index of a member, an element or a column. */
export type Extract = Node<'extract', number>;
/** `[vector]`, and the components to take. One component gives a scalar. */
export type Swizzle = Node<'swizzle', readonly number[]>;
/** An operand for each of `data.roles`, as GLSL's function takes them. The sampler is a place or a `combine`. */
export type Texture = Node<'texture', TextureForm>;
/** A value for each `param` of the callee, and a place for each of its references. */
export type Call = Node<'call', NirFunction>;
/** A function of an extension, with GLSL's operands. Those that are opaque, `out` or by reference are places, but
 * an acceleration structure that is made from an address is that address. */
export type Intrinsic = Node<'intrinsic', BuiltinSignature>;
/** An operation of one target, which its own lowering makes for its own writer. It has effects unless its `info` says not. */
export type Target = Node<'target', string>;

export type Plain = Node<
  | OperatorOpcode
  | BuiltinOpcode
  /** `[place]` */
  | 'load'
  /** `[place]` of a runtime-sized array, one sized by a specialisation constant, or a cooperative matrix. Gives an int. */
  | 'arrayLength'
  /**
   * A vector from one scalar, or from scalars and vectors of its own kind that add up to its size; a matrix from its
   * columns; a struct or an array from its parts; a cooperative matrix from the one scalar that fills it.
   */
  | 'construct'
  /** To another scalar kind in the same shape. */
  | 'convert'
  /** Between a buffer reference and another, a `uint64_t` or a `uvec2`. */
  | 'reinterpret'
  /** `[condition, whenTrue, whenFalse]` on scalars or vectors. The condition is a bool or has their size. */
  | 'select'
  /** `[texture, sampler]` places, as Vulkan's `sampler2D(t, s)`. Or the place of a sampler or an image, as a bindless handle. */
  | 'combine'
  | 'demote'
  | 'ignoreIntersectionEXT'
  | 'terminateRayEXT'
>;

/** `[condition]` */
export type If = Node<'if', { whenTrue: Block; whenFalse: Block; results: Phi[]; hints?: ControlHints }>;

/**
 * The operands are the first values of `params`, which are visible in all three blocks. Each round runs `test`,
 * which ends in `while`; `body`; and `step`, which ends in `repeat` and sees `stepParams`. No jump but those leaves
 * `test` or `step`. A `do ... while` is a loop whose body ends by breaking, or whose step sets a flag for its test.
 */
export type Loop = Node<
  'loop',
  { params: Phi[]; test: Block; body: Block; stepParams: Phi[]; step: Block; results: Phi[]; hints?: ControlHints }
>;

export interface Case {
  labels: number[];
  isDefault: boolean;
  body: Block;
}

/** `[selector]`. Exactly one case is the default. */
export type Switch = Node<'switch', { cases: Case[]; results: Phi[]; hints?: ControlHints }>;

export type Jump = Node<
  /** Ends an arm of an `if`, with its `results`. */
  | 'yield'
  /** Ends `test`: the condition, then the loop's `results` for when it is false. */
  | 'while'
  /** Ends `step`, with the next `params`. */
  | 'repeat'
  /** Leaves the innermost loop or switch, with its `results`. */
  | 'break'
  /** Goes to the innermost loop's step, with its `stepParams`. */
  | 'continue'
  | 'return'
  | 'discard'
  /** Follows a construct that control never comes out of. */
  | 'unreachable'
>;

export type Control = If | Loop | Switch;
export type Value =
  | Const
  | Param
  | Phi
  | Place
  | Store
  | Extract
  | Swizzle
  | Texture
  | Call
  | Intrinsic
  | Target
  | Plain
  | Control
  | Jump;
export type Block = Value[];

export interface NirVariable {
  /** The author's; empty for a block without an instance name and for a temporary. Not unique among locals. */
  name: string;
  /** Change it with `retypeVariable`, which keeps `place` in step. */
  type: Type;
  /** `parameter` is a parameter passed by reference: `out`, `inout`, or of a type with something opaque in it. */
  mode: VariableMode;
  direction: Direction;
  precision: Precision;
  /** As declared. The fields below hold what linking decided. */
  qualifiers: Qualifiers;
  /** Has GLSL's name and meaning: `gl_Position`, `gl_in`, `gl_DepthRange`. */
  builtin: boolean;
  location: number;
  component: number;
  numPackedComponents: number;
  /** Of a fragment output, for dual-source blending. */
  index: number;
  /** Of a resource, if any stage gives it one. */
  binding: number;
  memberLocations: readonly number[];
  feedback: readonly FeedbackCapture[];
  /** Of a private global, a uniform or a specialisation constant. Dynamic initializers are stores that open `main`. */
  initializer: Const | null;
  /** A private global that nothing writes: a constant that is indexed dynamically. */
  isConst: boolean;
  /** Of a specialisation constant made from others: pure instructions and loads of those, then a `return`. */
  derivation: Block | null;
  pos: Position;
  /** The one operand that stands for this variable. */
  readonly place: VariablePlace;
}

export interface NirFunction {
  /** Overloads share a name. */
  name: string;
  returnType: Type;
  returnPrecision: Precision;
  /**
   * An `out` or `inout` reference is a whole local or reference of the caller that no other argument names, so it
   * aliases nothing. The callee of an `out` reference must not count on what it holds.
   */
  params: (Param | VariablePlace)[];
  locals: NirVariable[];
  body: Block;
  inlining?: Inlining;
  pos: Position;
}

export interface NirShader {
  stage: Stage;
  /** What it was written in, which also tells its coordinate conventions. */
  language: Language;
  locator: Locator;
  layout: StageLayout;
  globals: NirVariable[];
  /**
   * For each type of buffer reference that is followed, all of memory as an unsized array of its block. These are
   * buffers, which can alias any other, but nothing declares or binds them.
   */
  referents?: NirVariable[];
  /** Each after its callees, so `main` is the last. */
  functions: NirFunction[];
  /** Makes it a library. Passes keep these functions and their parameters. Nothing calls its `main`, which is empty. */
  exports?: readonly Export<NirFunction>[];
  info: ShaderInfo;
}

export interface NirProgram {
  readonly kind: 'nir';
  /** In pipeline order. */
  readonly shaders: readonly NirShader[];
  /** Its stages may be paired with others, so their interfaces must stay as they are. */
  readonly separable: boolean;
}
