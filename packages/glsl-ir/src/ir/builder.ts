import { NO_POSITION, times } from '@tepui/base';
import type { ast } from '@tepui/glsl-parser';
import { normalizeScalar, type Scalar, scalarKindOf } from '../evaluate/value';
import { BOOL, childType, FLOAT, INT, numericType, VOID } from '../types/builtin-types';
import { numericTypeOf, productType } from '../types/queries';
import type { ScalarKind } from '../types/scalars';
import { isNumeric, type Type } from '../types/type';
import { chainRoot } from './access-chain';
import { describeCall } from './calls';
import { createAssignment, createConstant, createFunction, createReference, createVariable } from './create';
import type { BuiltinSignature, Direction, Expression, IrFunction, Statement, Variable } from './ir';

/** A number is a scalar constant, of the same kind as the expressions beside it. */
export type Operand = Expression | number;

/** Finds the overload of a built-in with exactly these parameter types. */
export type SignatureFinder = (name: string, types: readonly Type[]) => BuiltinSignature | undefined;

export interface FunctionHeader {
  readonly name: string;
  readonly returnType: Type;
  readonly parameters: readonly { readonly name: string; readonly type: Type; readonly direction?: Direction }[];
}

function binaryType(operator: ast.BinaryOperator, left: Expression, right: Expression): Type {
  if (operator === ',') return right.type;
  if (['<', '>', '<=', '>=', '==', '!='].includes(operator)) return BOOL;
  const a = numericTypeOf(left);
  const b = numericTypeOf(right);
  if (a.kind === 'scalar') return numericType(a.scalar, b.rows, b.columns);
  return operator === '*' && b.kind !== 'scalar' && a.columns + b.columns > 2 ? productType(a, b) : a;
}

const precision = 'none';
const pos = NO_POSITION;

/**
 * Makes IR with no source text. It works out each node's type, but it converts and checks nothing: operands must
 * already have the types that GLSL calls for. Statements go to the end of the function being built.
 */
export class IrBuilder {
  private statements: Statement[] = [];

  constructor(private readonly findSignature: SignatureFinder) {}

  /** Builds a function. `build` is given its parameters, and what it gives back is returned. */
  function(
    header: FunctionHeader,
    build: (builder: this, ...parameters: Expression[]) => Operand | undefined,
  ): IrFunction {
    const parameters = header.parameters.map(({ name, type, direction = 'in' }) => ({
      ...createVariable(name, type, 'parameter'),
      direction,
    }));
    const fn = createFunction(header.name, header.returnType, parameters);
    fn.body = this.block(() => {
      const result = build(this, ...parameters.map((parameter) => this.variable(parameter)));
      if (result === undefined || header.returnType === VOID) return;
      const value = typeof result === 'number' ? this.constant(header.returnType, result) : result;
      this.statements.push({ kind: 'return', value, pos });
    });
    return fn;
  }

  private block(build: () => void): Statement[] {
    const outer = this.statements;
    const inner: Statement[] = [];
    this.statements = inner;
    build();
    this.statements = outer;
    return inner;
  }

  /** Declares a local variable, so that a value used twice is computed once. */
  let(name: string, value: Expression): Expression {
    const variable = createVariable(name, value.type, 'local');
    this.statements.push({ kind: 'declare', variable, value, pos });
    return this.variable(variable);
  }

  assign(target: Expression, value: Expression): undefined {
    const root = chainRoot(target);
    if (root) root.written = true;
    this.statements.push({ kind: 'evaluate', expression: createAssignment(target, value), pos });
  }

  if(condition: Expression, whenTrue: () => void, whenFalse?: () => void): undefined {
    const taken = this.block(whenTrue);
    this.statements.push({
      kind: 'if',
      condition,
      whenTrue: taken,
      whenFalse: whenFalse ? this.block(whenFalse) : [],
      pos,
    });
  }

  while(condition: Expression, body: () => void): undefined {
    this.statements.push({ kind: 'loop', condition, testFirst: true, step: null, body: this.block(body), pos });
  }

  variable(variable: Variable): Expression {
    return createReference(variable);
  }

  /** One value fills every component. */
  constant(type: Type, ...values: Scalar[]): Expression {
    const components = times(type.components, (i) => normalizeScalar(scalarKindOf(type), values[i] ?? values[0]));
    return createConstant(type, components);
  }

  /** Turns numbers into constants like the first expression among the operands: scalars, or else of its whole type. */
  private expressions(operands: readonly Operand[], whole = false, fallback: Type = FLOAT): Expression[] {
    const model = operands.find((operand) => typeof operand !== 'number')?.type ?? fallback;
    const type = whole || !isNumeric(model) ? model : numericType(model.scalar);
    return operands.map((operand) => (typeof operand === 'number' ? this.constant(type, operand) : operand));
  }

  unary(operator: '-' | '!' | '~', operand: Expression): Expression {
    return { kind: 'unary', type: operand.type, precision, pos, operator, operand };
  }

  /** More than two operands associate to the left. */
  binary(operator: ast.BinaryOperator, ...operands: Operand[]): Expression {
    return this.expressions(operands).reduce((left, right) => {
      return { kind: 'binary', type: binaryType(operator, left, right), precision, pos, operator, left, right };
    });
  }

  add(...operands: Operand[]): Expression {
    return this.binary('+', ...operands);
  }

  sub(...operands: Operand[]): Expression {
    return this.binary('-', ...operands);
  }

  mul(...operands: Operand[]): Expression {
    return this.binary('*', ...operands);
  }

  div(...operands: Operand[]): Expression {
    return this.binary('/', ...operands);
  }

  conditional(condition: Expression, ifTrue: Operand, ifFalse: Operand): Expression {
    const [whenTrue, whenFalse] = this.expressions([ifTrue, ifFalse], true);
    return { kind: 'conditional', type: whenTrue.type, precision, pos, condition, whenTrue, whenFalse };
  }

  construct(type: Type, ...operands: Operand[]): Expression {
    const args = this.expressions(operands, false, type);
    if (args.length === 1 && args[0].type === type) return args[0];
    return { kind: 'construct', type, precision, pos, args };
  }

  /** The same shape with another kind of scalar. */
  convert(scalar: ScalarKind, value: Expression): Expression {
    const { rows, columns } = numericTypeOf(value);
    return this.construct(numericType(scalar, rows, columns), value);
  }

  swizzle(object: Expression, ...components: number[]): Expression {
    const type = numericType(numericTypeOf(object).scalar, components.length);
    return { kind: 'swizzle', type, precision, pos, object, components };
  }

  /** A member, an element, a column or a component. A scalar is its own every component. */
  at(object: Expression, position: number): Expression {
    const { type } = object;
    if (type.kind === 'vector') return this.swizzle(object, position);
    if (type.kind === 'struct') {
      return { kind: 'field', type: childType(type, position), precision, pos, object, field: position };
    }
    if (type.kind !== 'matrix' && type.kind !== 'array') return object;
    return {
      kind: 'index',
      type: childType(type, position),
      precision,
      pos,
      object,
      index: this.constant(INT, position),
    };
  }

  /** Calls a built-in. A number is a scalar where an overload takes one, and a vector otherwise. */
  call(name: string, ...operands: Operand[]): Expression {
    for (const whole of [false, true]) {
      const args = this.expressions(operands, whole);
      const signature = this.findSignature(
        name,
        args.map((arg) => arg.type),
      );
      if (signature) return { kind: 'builtin', type: signature.returnType, precision, pos, signature, args };
    }
    throw new TypeError(`no built-in ${describeCall(name, this.expressions(operands))}`);
  }
}
