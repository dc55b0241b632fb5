import type { Position } from '@tepui/base';
import { NO_POSITION, times } from '@tepui/base';
import {
  type BuiltinSignature,
  NO_QUALIFIERS,
  type Precision,
  type Scalar,
  type Type,
  UNSET,
  type VariableMode,
} from '@tepui/glsl-ir';
import type { Marked } from './marks';
import type { Const, Intrinsic, NirFunction, NirVariable, Node, Param, Phi, Target, Value, VariablePlace } from './nir';
import { OPCODES, type Opcode, type OpcodeInfo, withTraits } from './opcodes';

/** The operands of every value that has none. Never written to. */
export const NO_ARGS: Value[] = [];
const NONE: readonly never[] = [];

/** A copy that is the one kind of array to V8, whatever made the original. `mapOperands` says why that matters. */
function packed(args: Value[]): Value[] {
  if (args.length === 0) return args;
  if (args.length === 1) return [args[0]];
  if (args.length === 2) return [args[0], args[1]];
  const copy = [args[0], args[1], args[2]];
  for (let i = 3; i < args.length; i++) copy.push(args[i]);
  return copy;
}

/** The only place where a value is allocated, so that all have one shape. */
function allocate<Op extends Opcode, Data>(
  op: Op,
  info: OpcodeInfo,
  type: Type,
  args: Value[],
  data: Data,
  precision: Precision,
  pos: Position,
): Node<Op, Data> & Marked {
  return {
    op,
    info,
    type,
    args: packed(args),
    data,
    precision,
    exact: false,
    name: '',
    pos,
    replacement: null,
    mark: 0,
    markOwner: 0,
  };
}

export function createNode<Op extends Opcode, Data>(
  op: Op,
  type: Type,
  args: Value[],
  data: Data,
  precision: Precision = 'none',
  pos: Position = NO_POSITION,
): Node<Op, Data> {
  return allocate(op, OPCODES[op], type, args, data, precision, pos);
}

/** It has the effects that its signature gives. */
export function createIntrinsic(
  signature: BuiltinSignature,
  type: Type,
  args: Value[],
  precision: Precision,
): Intrinsic {
  const info = withTraits(OPCODES.intrinsic, signature.intrinsic ?? {});
  return allocate('intrinsic', info, type, args, signature, precision, NO_POSITION);
}

export function createTarget(name: string, type: Type, args: Value[], traits: Partial<OpcodeInfo>): Target {
  return allocate('target', withTraits(OPCODES.target, traits), type, args, name, 'none', NO_POSITION);
}

/** The same operation on other operands. It shares `data`, so control flow needs new data from the caller. */
export function copyNode<T extends Value>(value: T, args: Value[]): T {
  const copy = allocate(value.op, value.info, value.type, args, value.data, value.precision, value.pos);
  copy.exact = value.exact;
  copy.name = value.name;
  // Opcode and data come from one value, which the compiler cannot see through the union.
  return copy as Node<Opcode, unknown> as T;
}

export function createConst(type: Type, values: readonly Scalar[]): Const {
  return allocate('const', OPCODES.const, type, NO_ARGS, values, 'none', NO_POSITION);
}

/** A constant with every scalar equal to `value`. */
export function filledConst(type: Type, value: Scalar): Const {
  return createConst(
    type,
    times(type.components, () => value),
  );
}

export function createPhi(type: Type, precision: Precision = 'none', name = ''): Phi {
  const phi = allocate('phi', OPCODES.phi, type, NO_ARGS, null, precision, NO_POSITION);
  phi.name = name;
  return phi;
}

export function createParam(name: string, type: Type, precision: Precision = 'none'): Param {
  const param = createNode('param', type, NO_ARGS, null, precision);
  param.name = name;
  return param;
}

export function createNirVariable(
  name: string,
  type: Type,
  mode: VariableMode,
  precision: Precision = 'none',
  pos: Position = NO_POSITION,
): NirVariable {
  const place = allocate<'variable', NirVariable | null>(
    'variable',
    OPCODES.variable,
    type,
    NO_ARGS,
    null,
    precision,
    pos,
  );
  const variable: NirVariable = {
    name,
    type,
    mode,
    direction: 'in',
    precision,
    qualifiers: NO_QUALIFIERS,
    builtin: false,
    location: UNSET,
    component: UNSET,
    numPackedComponents: UNSET,
    index: UNSET,
    binding: UNSET,
    memberLocations: NONE,
    feedback: NONE,
    initializer: null,
    isConst: false,
    derivation: null,
    pos,
    // The two refer to each other, so the place is completed just below.
    place: place as Node<'variable', NirVariable | null> as VariablePlace,
  };
  place.data = variable;
  return variable;
}

/** A distinct variable with the same declaration. */
export function copyVariable(variable: NirVariable): NirVariable {
  const copy = createNirVariable(variable.name, variable.type, variable.mode, variable.precision, variable.pos);
  return Object.assign(copy, variable, { place: copy.place });
}

export function retypeVariable(variable: NirVariable, type: Type): void {
  variable.type = type;
  variable.place.type = type;
}

export function createNirFunction(
  name: string,
  returnType: Type,
  params: NirFunction['params'],
  pos: Position = NO_POSITION,
): NirFunction {
  return { name, returnType, returnPrecision: 'none', params, locals: [], body: [], pos };
}
