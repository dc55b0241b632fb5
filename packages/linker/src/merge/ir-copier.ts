import type { Position } from '@tepui/base';
import { appendTo, getOrMake } from '@tepui/base';
import {
  childType,
  createReference,
  type Expression,
  type IrFunction,
  operandsOf,
  type Shader,
  type Statement,
  type StructType,
  structOf,
  type Type,
  type Variable,
  withBase,
  withoutArrays,
} from '@tepui/glsl-ir';
import { findMismatch, IDENTICAL } from '../match/type-mismatch';

/** Structs by name. Shaders that declare one alike get the same type, so that values can pass between them. */
export type StructPool = Map<string, StructType[]>;

/**
 * Copies one shader's IR, which is never changed in place, without the branches that a constant rules out.
 * Whoever merges shaders first fills `variables` and `functions` with those that are to stand for this shader's own.
 */
export class IrCopier {
  readonly variables = new Map<Variable, Variable>();
  readonly functions = new Map<IrFunction, IrFunction>();
  private readonly structs = new Map<StructType, StructType>();
  private called = new Set<IrFunction>();

  constructor(
    readonly position: (pos: Position) => Position,
    /** Without a pool, types are kept as they are. */
    private readonly pool?: StructPool,
  ) {}

  type(type: Type): Type {
    const { pool } = this;
    const base = withoutArrays(type);
    if (!pool || base.kind !== 'struct') return type;
    return withBase(
      type,
      getOrMake(this.structs, base, () => this.pooledStruct(base, pool)),
    );
  }

  /** Copies all but the initializer, which may refer to globals that have no copy yet. */
  declaration(variable: Variable, type: Type = variable.type): Variable {
    const { pos, precisionPos } = variable;
    const copy = {
      ...variable,
      type: this.type(type),
      initializer: null,
      pos: this.position(pos),
      precisionPos: this.position(precisionPos),
    };
    this.variables.set(variable, copy);
    return copy;
  }

  /** Copies all but the body and the callees. */
  prototype(source: IrFunction): IrFunction {
    const copy = {
      ...source,
      returnType: this.type(source.returnType),
      parameters: source.parameters.map((parameter) => this.declaration(parameter)),
      body: null,
      callees: [],
      pos: this.position(source.pos),
    };
    this.functions.set(source, copy);
    return copy;
  }

  /** Completes the copy that `prototype` began. */
  body(source: IrFunction): void {
    if (!source.body) return;
    const copy = this.callee(source);
    this.called = new Set();
    copy.body = this.statements(source.body);
    copy.callees = [...this.called];
  }

  expression(node: Expression): Expression {
    const copy = { ...node, type: this.type(node.type), pos: this.position(node.pos) };
    if (copy.kind === 'call') {
      copy.callee = this.callee(copy.callee);
      this.called.add(copy.callee);
    }
    const operands = operandsOf(node);
    for (const [key, part] of Object.entries(node))
      if (operands.includes(part)) Object.assign(copy, { [key]: this.expression(part) });
    if ('args' in copy) copy.args = copy.args.map((arg) => this.expression(arg));
    if (copy.kind === 'subroutine-call') copy.prototype = this.callee(copy.prototype);
    // An access chain takes its type from its variable, whose arrays may have been resized.
    if (copy.kind === 'variable') return createReference(this.variable(copy.variable), copy.pos);
    if (copy.kind === 'field' || copy.kind === 'index')
      copy.type = childType(copy.object.type, copy.kind === 'field' ? copy.field : 0);
    return copy;
  }

  private pooledStruct(type: StructType, pool: StructPool): StructType {
    const fields = type.fields.map((field) => ({
      ...field,
      type: this.type(field.type),
      pos: this.position(field.pos),
    }));
    const copy = structOf(type.name, fields, this.position(type.pos), type.isBlock);
    if (type.isBlock) return copy;
    const known = pool.get(type.name)?.find((other) => !findMismatch(other, copy, IDENTICAL));
    if (!known) appendTo(pool, type.name, copy);
    return known ?? copy;
  }

  private variable(variable: Variable): Variable {
    const known = this.variables.get(variable);
    if (known) return known;
    const local = this.declaration(variable);
    local.initializer = variable.initializer && this.expression(variable.initializer);
    return local;
  }

  private callee(source: IrFunction): IrFunction {
    return this.functions.get(source) ?? this.prototype(source);
  }

  protected statements(nodes: readonly Statement[], copies: Statement[] = []): Statement[] {
    for (const node of nodes) {
      if (node.kind !== 'if' || node.condition.kind !== 'constant') copies.push(this.statement(node));
      else this.statements(node.condition.values[0] ? node.whenTrue : node.whenFalse, copies);
    }
    return copies;
  }

  protected statement(node: Statement): Statement {
    const copy = { ...node, pos: this.position(node.pos) };
    if (copy.kind === 'declare') copy.variable = this.variable(copy.variable);
    // What has a kind is an expression, and any list but that of cases holds statements.
    for (const [key, part] of Object.entries(node)) {
      if (part?.kind) Object.assign(copy, { [key]: this.expression(part) });
      else if (Array.isArray(part) && key !== 'cases') Object.assign(copy, { [key]: this.statements(part) });
    }
    if (copy.kind === 'switch')
      copy.cases = copy.cases.map((entry) => ({ ...entry, body: this.statements(entry.body) }));
    return copy;
  }
}

/** A copy of one shader, in which some globals may have new types. */
export function copyShader(shader: Shader, newTypes?: ReadonlyMap<Variable, Type>): Shader {
  const copier = new IrCopier((pos) => pos);
  const globals = shader.globals.map((variable) => copier.declaration(variable, newTypes?.get(variable)));
  const functions = shader.functions.map((source) => copier.prototype(source));
  for (const [i, { initializer }] of shader.globals.entries())
    globals[i].initializer = initializer && copier.expression(initializer);
  for (const source of shader.functions) copier.body(source);
  return { ...shader, globals, functions };
}
