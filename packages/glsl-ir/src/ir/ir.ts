/**
 * The typed tree IR: what the checker makes, the linker reads and a program binary stores.
 *
 * - Names are resolved, overloads chosen, and each implicit conversion is an explicit `construct`.
 * - Every constant expression is folded to a `Constant`, references to `const` variables included.
 * - The tree keeps the source's shape, so expressions have side effects. Effects happen left to right.
 *   Only a long chain of operators or `else if`s is cut into runs, with variables that have no position.
 * - A member of a block without an instance name is a `field` of that block's variable, whose name is empty.
 * - An implicitly sized array gets its length when the shader ends, in `Variable.type` (or in that block's field).
 *   Expressions made earlier may still hold the unsized type, so take the type of an access chain from its variable.
 * - Once the checker returns, nothing is changed in place.
 */

import type { Position } from '@tepui/base';
import type { Availability, ast } from '@tepui/glsl-parser';
import type { Scalar } from '../evaluate/value';
import type { Precision, Qualifiers } from '../types/qualifiers';
import type { Type } from '../types/type';
import type { ControlHints, Inlining } from './attributes';
import type { Atomic, GroupDemand } from './synchronization';

export type Direction = 'in' | 'out' | 'inout';

export type VariableMode =
  | 'local'
  | 'parameter'
  /** A global with no storage qualifier, or a `const` one. */
  | 'global'
  /** With `out`: attributes, varyings and fragment outputs, and built-ins that the stages pass on (`gl_FragCoord`). */
  | 'in'
  | 'out'
  /** A loose uniform, an opaque one, or a uniform block. */
  | 'uniform'
  | 'buffer'
  | 'shared'
  | ast.PayloadKeyword
  /** A built-in input that no earlier stage writes, such as `gl_VertexID` or `gl_FrontFacing`. */
  | 'system-value'
  /** Has a `constantId` and a constant initializer, or else an initializer over other specialisation constants. */
  | 'spec-constant';

export interface Variable {
  name: string;
  type: Type;
  mode: VariableMode;
  precision: Precision;
  qualifiers: Qualifiers;
  /** Of a parameter; `in` for everything else. */
  direction: Direction;
  /** Declared `const`. */
  isConst: boolean;
  /** Predeclared, as `gl_Position` is. Its `pos` is that of its redeclaration, or else of its first use. */
  builtin: boolean;
  /** A built-in that the shader declared again, alone or in a `gl_PerVertex` block. */
  redeclared: boolean;
  /** Of a global, or of a `const` local whose value is known. Other locals get theirs from their `declare`. */
  initializer: Expression | null;
  /** Static use, anywhere in the shader. */
  read: boolean;
  written: boolean;
  /** The outermost dimension was left unsized, so its length is what this one shader's uses call for. */
  implicitlySized: boolean;
  /** The `precision` statement that gave `precision`; the variable's own `pos` if written on it; else `NO_POSITION`. */
  precisionPos: Position;
  pos: Position;
}

interface ExpressionBase {
  readonly type: Type;
  readonly precision: Precision;
  readonly pos: Position;
}

export interface Constant extends ExpressionBase {
  readonly kind: 'constant';
  /**
   * Every scalar, flattened: members and elements in order, matrices by column. Each is already rounded or wrapped
   * to its own type, and booleans are 0 and 1. Only a 64-bit integer that no number holds safely is a bigint.
   */
  readonly values: readonly Scalar[];
  /** The `const` variable that this is the value of, or empty. */
  readonly name: string;
}

export interface VariableRef extends ExpressionBase {
  readonly kind: 'variable';
  readonly variable: Variable;
}

export interface FieldAccess extends ExpressionBase {
  readonly kind: 'field';
  readonly object: Expression;
  readonly field: number;
}

/** Into an array, a matrix, a vector, or the invocation's part of a cooperative matrix. */
export interface IndexAccess extends ExpressionBase {
  readonly kind: 'index';
  readonly object: Expression;
  readonly index: Expression;
}

/** Of a vector or a scalar. */
export interface Swizzle extends ExpressionBase {
  readonly kind: 'swizzle';
  readonly object: Expression;
  readonly components: readonly number[];
}

export interface Unary extends ExpressionBase {
  readonly kind: 'unary';
  readonly operator: '-' | '!' | '~';
  readonly operand: Expression;
}

export interface Update extends ExpressionBase {
  readonly kind: 'update';
  readonly operator: '++' | '--';
  readonly prefix: boolean;
  readonly target: Expression;
}

/** As in GLSL: a scalar can meet a vector or a matrix, `*` on matrices is their product, and `==` gives one bool. */
export interface Binary extends ExpressionBase {
  readonly kind: 'binary';
  readonly operator: ast.BinaryOperator;
  readonly left: Expression;
  readonly right: Expression;
}

/** `+=` and `-=` on a buffer reference take a `uint64_t` that counts bytes. */
export interface Assign extends ExpressionBase {
  readonly kind: 'assign';
  readonly operator: ast.ArithmeticOperator | null;
  readonly target: Expression;
  readonly value: Expression;
}

export interface Conditional extends ExpressionBase {
  readonly kind: 'conditional';
  readonly condition: Expression;
  readonly whenTrue: Expression;
  readonly whenFalse: Expression;
}

/**
 * A constructor or a conversion, with GLSL's meaning: a numeric type takes arguments of any scalar kind and shape.
 * A struct or an array has one argument of the exact type for each part. Vulkan's `sampler2D(t, s)` is one too,
 * as is an acceleration structure made from its address.
 * A buffer reference is made from, and makes, another reference, a `uint64_t` or a `uvec2`.
 */
export interface Construct extends ExpressionBase {
  readonly kind: 'construct';
  readonly args: readonly Expression[];
}

/** The argument of an `out` parameter is the bare l-value, whose scalar kind may differ from the parameter's. */
export interface Call extends ExpressionBase {
  readonly kind: 'call';
  readonly callee: IrFunction;
  readonly args: readonly Expression[];
}

export interface BuiltinCall extends ExpressionBase {
  readonly kind: 'builtin';
  readonly signature: BuiltinSignature;
  readonly args: readonly Expression[];
}

/** A call through a subroutine uniform. `prototype` is the declaration of its subroutine type, and has no body. */
export interface SubroutineCall extends ExpressionBase {
  readonly kind: 'subroutine-call';
  readonly selector: Expression;
  readonly prototype: IrFunction;
  readonly args: readonly Expression[];
}

/** `.length()` where it is not a constant: the last member of a buffer block, an array sized at link time, or a cooperative matrix. */
export interface ArrayLength extends ExpressionBase {
  readonly kind: 'length';
  readonly array: Expression;
}

/** The block that a buffer reference points to. It starts an access chain, as a buffer variable does. */
export interface Dereference extends ExpressionBase {
  readonly kind: 'dereference';
  readonly operand: Expression;
}

export type Expression =
  | Constant
  | VariableRef
  | FieldAccess
  | IndexAccess
  | Swizzle
  | Unary
  | Update
  | Binary
  | Assign
  | Conditional
  | Construct
  | Call
  | BuiltinCall
  | SubroutineCall
  | ArrayLength
  | Dereference;

export interface Declare {
  readonly kind: 'declare';
  readonly variable: Variable;
  readonly value: Expression | null;
  readonly pos: Position;
}

export interface Evaluate {
  readonly kind: 'evaluate';
  readonly expression: Expression;
  readonly pos: Position;
}

export interface If {
  readonly kind: 'if';
  readonly hints?: ControlHints;
  readonly condition: Expression;
  readonly whenTrue: readonly Statement[];
  readonly whenFalse: readonly Statement[];
  readonly pos: Position;
}

/** A `for` loop's initializer, and the `declare` of a variable declared in a condition, come before it in the list. */
export interface Loop {
  readonly kind: 'loop';
  readonly hints?: ControlHints;
  readonly condition: Expression | null;
  /** False for `do ... while`. */
  readonly testFirst: boolean;
  readonly step: Expression | null;
  readonly body: readonly Statement[];
  readonly pos: Position;
}

/** A run of labels and the statements up to the next label, into which it falls unless it jumps. */
export interface SwitchCase {
  readonly labels: readonly number[];
  readonly isDefault: boolean;
  readonly body: readonly Statement[];
}

export interface Switch {
  readonly kind: 'switch';
  readonly hints?: ControlHints;
  readonly selector: Expression;
  readonly cases: readonly SwitchCase[];
  readonly pos: Position;
}

export interface Return {
  readonly kind: 'return';
  readonly value: Expression | null;
  readonly pos: Position;
}

export interface Jump {
  readonly kind: 'break' | 'continue' | 'discard' | 'demote' | 'ignoreIntersectionEXT' | 'terminateRayEXT';
  readonly pos: Position;
}

/** Scopes are gone, since variables are told apart by identity: a nested block is spliced into its parent's list. */
export type Statement = Declare | Evaluate | If | Loop | Switch | Return | Jump;

/** One overload. Its prototypes and its definition are the same object. */
export interface IrFunction {
  name: string;
  returnType: Type;
  returnPrecision: Precision;
  parameters: Variable[];
  /** Null if this shader only declares it. */
  body: readonly Statement[] | null;
  /** Each function that the body calls, once. */
  callees: IrFunction[];
  /** The names of the subroutine types that it implements. */
  subroutineTypes: readonly string[];
  /** From `layout(index = ...)`, or `UNSET`. */
  subroutineIndex: number;
  /** From `[[inline]]` or `[[noinline]]`. */
  inlining?: Inlining;
  pos: Position;
}

export interface BuiltinParameter {
  readonly name: string;
  readonly type: Type;
  readonly direction: Direction;
  /**
   * What the argument must be besides well typed: a constant expression (in some versions), a shader input as
   * `interpolateAt*` takes, or a buffer or shared variable as atomics take. The last two are passed by reference.
   * A `payload` is the constant `location` of one.
   */
  readonly demand: 'none' | 'constant' | 'payload' | 'interpolant' | 'memory' | GroupDemand;
}

/** What an argument of a texture function is for. */
export type TextureRole =
  | 'sampler'
  | 'coordinate'
  | 'comparator'
  | 'bias'
  | 'lod'
  | 'ddx'
  | 'ddy'
  | 'offset'
  | 'offsets'
  | 'sample'
  | 'component'
  /** The least level to use. */
  | 'lodClamp'
  /** Where a sparse lookup puts what it reads, since it returns a residency code. */
  | 'texel';

/** A texture function, whichever of its many names it has. */
export interface TextureForm {
  readonly action: 'sample' | 'fetch' | 'gather' | 'size' | 'levels' | 'samples' | 'query-lod';
  /** The coordinate's last component divides the others. */
  readonly projective: boolean;
  /** One for each parameter. A shadow lookup with no `comparator` has it inside the coordinate, as GLSL packs it. */
  readonly roles: readonly TextureRole[];
}

/** What the optimiser must know of an extension's function, which it otherwise carries along unopened. */
export interface IntrinsicTraits {
  /** `none`: a function of its arguments alone. `read`: depends on more, but can be dropped if unused. `write`: must run, in order. */
  readonly effect: 'none' | 'read' | 'write';
  /** Looks at other invocations, so it must not move into or out of divergent control flow. */
  readonly convergent?: boolean;
  /** Orders execution or memory. */
  readonly barrier?: boolean;
  /** Ends the invocation, so nothing after it runs. */
  readonly terminates?: boolean;
  /** Works across the invocations of a subgroup. */
  readonly subgroup?: boolean;
  readonly atomic?: Atomic;
}

/** One overload of a built-in function. There is one object for each, shared by all shaders. */
export interface BuiltinSignature {
  readonly name: string;
  /** The name in current desktop GLSL: `anyInvocation` for `anyInvocationARB`, `texture` for `texture2D`. */
  readonly operation: string;
  readonly returnType: Type;
  readonly parameters: readonly BuiltinParameter[];
  readonly availability: Availability;
  /** The result's precision: fixed, the highest among the `in` arguments, or the first argument's. */
  readonly precision: Precision | 'highest' | 'first';
  /** A call with constant arguments can be evaluated by the compiler. */
  readonly foldable: boolean;
  readonly texture: TextureForm | null;
  /** What it does with the texels of an image that is its first argument. */
  readonly imageAccess: 'read' | 'write' | 'atomic' | null;
  /** Of a function that NIR has no opcode for, and that each target writes or refuses by its `operation`. */
  readonly intrinsic: IntrinsicTraits | null;
  /** Of one call of `debugPrintfEXT`: the text between the quotes of its first argument, which is no parameter. */
  readonly format?: string;
  /** Of a function that has a signature for each call: the one for the same arguments with their types changed. */
  readonly forTypes?: (types: readonly Type[]) => BuiltinSignature | undefined;
  /** Builds, once, the function in terms of simpler ones. Null for an opcode that every target must provide. */
  readonly body: (() => IrFunction) | null;
}
