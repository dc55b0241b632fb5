import type { DiagnosticCode } from '@tepui/base';
import { addHelp, DEFAULT_LIMITS, getOrMake, NO_POSITION, type Position, type Reporter } from '@tepui/base';
import {
  argumentRange,
  arrayOf,
  type BuiltinCall,
  type CooperativeMatrixType,
  childCount,
  constantsNamedBy,
  cooperativeMatrixOf,
  createConstant,
  declaredName,
  type Expression,
  evaluateTree,
  evaluateWithDefaults,
  type IndexAccess,
  isMatrixFunction,
  matrixSignature,
  operandsOf,
  type ResourceLimits,
  type Scalar,
  type Statement,
  type StructType,
  type Switch,
  structOf,
  type Type,
  UNSET,
  type Variable,
  walkExpression,
} from '@tepui/glsl-ir';
import { IrCopier } from '../merge/ir-copier';
import { interfaceName } from '../variables';

const JUMPS: readonly (Statement['kind'] | undefined)[] = ['return', 'break', 'continue', 'discard'];

function endsInJump(statements: readonly Statement[]): boolean {
  return JUMPS.includes(statements.at(-1)?.kind);
}

/**
 * Copies a stage with some of its specialisation constants made plain, and folds what then is constant. Code that the
 * values rule out is left out unchecked, since `if (N > 2) a[2] = x;` is how one shader serves every `N`.
 */
export class Specializer extends IrCopier {
  private readonly values = new Map<Variable, readonly Scalar[]>();
  private readonly constants = new Map<string, Variable>();
  private readonly resized = new Map<StructType, StructType>();
  private readonly badSizes = new Set<Variable>();
  /** The declaration in hand, to which a fault in a type is put down. */
  private declared: Variable | undefined;

  constructor(
    private readonly reporter: Reporter,
    private readonly limits: ResourceLimits,
    /** The caller chose the values. Defaults are let off where the program could run with them. */
    private readonly isChosen: boolean,
  ) {
    super((pos) => pos);
  }

  /** Takes the constants in their order. One that can still be specialised gets a copy. */
  constant(source: Variable, value: Scalar | undefined): void {
    this.constants.set(source.name, source);
    const initializer = source.initializer && this.expression(source.initializer);
    const isDerived = source.qualifiers.constantId === UNSET;
    const values = value === undefined ? isDerived && initializer?.kind === 'constant' && initializer.values : [value];
    if (values) this.values.set(source, values);
    else this.declaration(source).initializer = initializer;
  }

  override declaration(variable: Variable, type?: Type): Variable {
    this.declared = variable;
    const copy = super.declaration(variable, type);
    this.declared = undefined;
    return copy;
  }

  protected override copyType(type: Type): Type {
    if (type.kind === 'reference') return this.reference(type);
    if (type.kind === 'struct') return getOrMake(this.resized, type, () => this.struct(type));
    if (type.kind === 'cooperative-matrix') return this.matrix(type);
    if (type.kind !== 'array') return type;
    const element = this.type(type.element);
    const size = this.constants.get(type.lengthConstant);
    if (!size) return element === type.element ? type : this.limited(arrayOf(element, type.length));
    const [length] = this.values.get(size)?.map(Number) ?? [];
    if (length === undefined) {
      const initializer = this.variables.get(size)?.initializer;
      const [byDefault = type.length] = (initializer && evaluateWithDefaults(initializer)) || [];
      return this.limited(arrayOf(element, Math.max(Number(byDefault), 1), size.name));
    }
    const isUnused = this.declared && !this.declared.read && !this.declared.written && type === this.declared.type;
    if (length < 1 && !this.badSizes.has(size) && (this.isChosen || !isUnused)) {
      this.badSizes.add(size);
      const { pos } = this.declared ?? size;
      const name = this.declared ? interfaceName(this.declared) : '';
      const message = `the size of an array${name && ` in '${name}'`} is ${length}, but must be at least 1`;
      this.fail('invalid-array-size', message, pos, [size]);
    }
    return this.limited(arrayOf(element, Math.max(length, 1)));
  }

  override expression(node: Expression): Expression {
    if (node.kind === 'variable') {
      const { variable } = node;
      const values = this.values.get(variable);
      const name = variable.builtin ? '' : declaredName(variable);
      if (values) return createConstant(this.type(node.type), values, node.precision, node.pos, name);
    }
    if (node.kind === 'conditional') {
      const condition = this.expression(node.condition);
      if (condition.kind === 'constant') return this.expression(condition.values[0] ? node.whenTrue : node.whenFalse);
      const [whenTrue, whenFalse] = [this.expression(node.whenTrue), this.expression(node.whenFalse)];
      return { ...node, type: this.type(node.type), condition, whenTrue, whenFalse };
    }
    if (node.kind === 'binary' && (node.operator === '&&' || node.operator === '||')) {
      const left = this.expression(node.left);
      if (left.kind !== 'constant') return { ...node, left, right: this.expression(node.right) };
      return Boolean(left.values[0]) === (node.operator === '||') ? left : this.expression(node.right);
    }
    const copy = super.expression(node);
    if (copy.kind === 'index') return this.fold(this.inRange(copy, node));
    if (copy.kind === 'builtin' && isMatrixFunction(copy.signature.name)) this.checkMatrixCall(copy, node);
    if (copy.kind === 'builtin' && this.isChosen) this.checkArguments(copy, node);
    const isList = copy.kind === 'constant' || copy.kind === 'construct';
    if (!isList || copy.type.components === node.type.components) return this.fold(copy);
    if (copy.kind === 'constant' && copy.values.every((value) => Object.is(value, 0)))
      return { ...copy, values: new Array(copy.type.components).fill(0) };
    const message = `this has the elements of a '${node.type.name}' of the default size, but is now a '${copy.type.name}'`;
    this.fail('invalid-array-size', message, node.pos, []);
    return copy;
  }

  protected override statements(nodes: readonly Statement[], copies: Statement[] = []): Statement[] {
    for (const node of nodes) {
      if (endsInJump(copies)) break;
      if (node.kind === 'switch') copies.push(this.switch(node));
      else if (node.kind === 'if') {
        const condition = this.expression(node.condition);
        if (condition.kind === 'constant')
          this.statements(condition.values[0] ? node.whenTrue : node.whenFalse, copies);
        else {
          const [whenTrue, whenFalse] = [this.statements(node.whenTrue), this.statements(node.whenFalse)];
          copies.push({ ...node, condition, whenTrue, whenFalse });
        }
      } else copies.push(this.statement(node));
    }
    return copies;
  }

  private switch(node: Switch): Switch {
    const selector = this.expression(node.selector);
    const label = selector.kind === 'constant' ? selector.values[0] : undefined;
    const chosen =
      node.cases.find(({ labels }) => labels.some((other) => other === label)) ??
      node.cases.find(({ isDefault }) => isDefault);
    let fallsIn = false;
    const cases = node.cases.map((entry) => {
      const runs = label === undefined || fallsIn || entry === chosen;
      const body = runs ? this.statements(entry.body) : [];
      fallsIn = runs && !endsInJump(body);
      return { ...entry, body };
    });
    return { ...node, selector, cases };
  }

  private matrix(type: CooperativeMatrixType): Type {
    const parameters = type.parameters.map((parameter) => {
      const constant = typeof parameter === 'string' ? this.constants.get(parameter) : undefined;
      const values = constant && this.values.get(constant);
      return values ? Number(values[0]) >>> 0 : parameter;
    });
    const made = cooperativeMatrixOf(type.component, parameters);
    return typeof made === 'string' ? type : made;
  }

  /** Sizes that were left to specialisation constants may turn out not to fit together. */
  private checkMatrixCall({ signature, args, pos }: BuiltinCall, source: Expression): void {
    const fitted = matrixSignature(
      signature.name,
      args.map(({ type }) => type),
    );
    if (typeof fitted === 'string') this.fail('no-matching-overload', fitted, pos, source);
  }

  private struct(type: StructType): StructType {
    const fields = type.fields.map((field) => ({ ...field, type: this.type(field.type) }));
    const isSame = fields.every((field, i) => field.type === type.fields[i].type);
    return isSame ? type : this.limited(structOf(type.name, fields, type.pos, type.isBlock));
  }

  private limited<T extends Type>(type: T): T {
    const { typeSize } = DEFAULT_LIMITS;
    if (Math.max(type.components, type.kind === 'array' ? type.length : 0) <= typeSize) return type;
    const message = `with these constants, '${type.name}' has more than ${typeSize} components`;
    return this.reporter.abandon('limit-type-size', message, this.declared?.pos ?? NO_POSITION);
  }

  private fold(node: Expression): Expression {
    const operands = operandsOf(node);
    if (operands.length === 0 || operands.some(({ kind }) => kind !== 'constant')) return node;
    if (node.kind === 'binary' && node.operator === ',') return node.right;
    const values = evaluateTree(node, () => undefined);
    return values ? createConstant(node.type, values, node.precision, node.pos) : node;
  }

  private inRange(node: IndexAccess, source: Expression): Expression {
    const { object, index } = node;
    if (index.kind !== 'constant' || object.type.kind === 'cooperative-matrix') return node;
    const { type } = object;
    const isOpen = type.kind === 'array' && (type.length === 0 || type.lengthConstant !== '');
    const [value] = index.values;
    if (value >= 0 && (isOpen || value < childCount(type))) return node;
    if (this.isChosen)
      this.fail('index-out-of-range', `index ${value} is out of range for '${type.name}'`, node.pos, source);
    return { ...node, index: createConstant(index.type, [value < 0 ? 0 : childCount(type) - 1]) };
  }

  private checkArguments({ signature, args, pos }: BuiltinCall, source: Expression): void {
    for (const [i, arg] of args.entries()) {
      const range =
        arg.kind === 'constant' &&
        signature.parameters[i].demand === 'constant' &&
        argumentRange(this.limits, signature, i);
      if (!range || arg.values.every((n) => n >= range[0] && n <= range[1])) continue;
      const message = `the '${signature.parameters[i].name}' argument of '${signature.name}' must be from ${range[0]} to ${range[1]}`;
      this.fail('argument-out-of-range', message, pos, source);
    }
  }

  /** Names the values behind `cause`, which is a part of the source, or some of its constants. */
  private fail(code: DiagnosticCode, message: string, pos: Position, cause: Expression | Variable[]): void {
    const behind = new Set(Array.isArray(cause) ? cause : []);
    const visit = (node: Expression): void => {
      for (const name of constantsNamedBy(node.type)) {
        const size = this.constants.get(name);
        if (size) behind.add(size);
      }
      if (node.kind === 'variable' && node.variable.mode === 'spec-constant') behind.add(node.variable);
    };
    if (!Array.isArray(cause)) walkExpression(cause, visit);
    for (const { initializer } of behind) if (initializer) walkExpression(initializer, visit);
    const given = [...behind].filter(
      (variable) => variable.qualifiers.constantId !== UNSET && this.values.has(variable),
    );
    const values = given.map((variable) => `${declaredName(variable)} = ${this.values.get(variable)}`).join(', ');
    const diagnostic = this.reporter.error(code, values ? `with ${values}, ${message}` : message, pos);
    if (!this.isChosen)
      addHelp(diagnostic, "this target must know the size; give other values in the 'constants' option");
  }
}
