import type { Position } from '@tepui/base';
import { appendTo, getOrMake } from '@tepui/base';
import {
  type Expression,
  type IrFunction,
  type ReferenceType,
  referenceNamed,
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
export type StructPool = Map<string, (StructType | ReferenceType)[]>;

/**
 * Copies one shader's IR, which is never changed in place, without the branches that a constant rules out.
 * Whoever merges shaders first fills `variables` and `functions` with those that are to stand for this shader's own.
 */
export class IrCopier {
  readonly variables = new Map<Variable, Variable>();
  readonly functions = new Map<IrFunction, IrFunction>();
  private readonly structs = new Map<StructType, StructType>();
  private readonly references = new Map<ReferenceType, ReferenceType>();
  /** Those whose copies have no block yet. */
  private readonly undefinedReferences: [source: ReferenceType, copy: ReferenceType][] = [];
  private typeDepth = 0;
  private called = new Set<IrFunction>();

  constructor(
    readonly position: (pos: Position) => Position,
    /** Without a pool, types are kept as they are. */
    private readonly pool?: StructPool,
  ) {}

  /** The blocks of references are copied after the outermost type, since they can hold that type. */
  type(type: Type): Type {
    this.typeDepth++;
    const copy = this.copyType(type);
    while (this.typeDepth === 1 && this.undefinedReferences.length > 0) {
      for (const [{ referent }, made] of this.undefinedReferences.splice(0)) {
        const block = referent && this.type(referent.block);
        if (referent && block?.kind === 'struct') made.referent = { ...referent, block };
      }
    }
    this.typeDepth--;
    return copy;
  }

  protected reference(source: ReferenceType): ReferenceType {
    return getOrMake(this.references, source, () => {
      const known = this.pool?.get(source.name)?.find((other) => !findMismatch(other, source, IDENTICAL));
      const copy = known?.kind === 'reference' ? known : referenceNamed(source.name, this.position(source.pos));
      if (this.pool && copy !== known) appendTo(this.pool, source.name, copy);
      if (!copy.referent) this.undefinedReferences.push([source, copy]);
      return copy;
    });
  }

  protected copyType(type: Type): Type {
    const { pool } = this;
    const base = withoutArrays(type);
    if (pool && base.kind === 'reference') return withBase(type, this.reference(base));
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
    const pos = this.position(node.pos);
    // An access chain takes its type from its variable, whose arrays may have been resized.
    switch (node.kind) {
      case 'variable': {
        const variable = this.variable(node.variable);
        return { ...node, type: variable.type, pos, variable };
      }
      case 'field': {
        const object = this.expression(node.object);
        const type = object.type.kind === 'struct' ? object.type.fields[node.field].type : node.type;
        return { ...node, type, pos, object };
      }
      case 'dereference': {
        const operand = this.expression(node.operand);
        const type = (operand.type.kind === 'reference' && operand.type.referent?.block) || node.type;
        return { ...node, type, pos, operand };
      }
      case 'index': {
        const object = this.expression(node.object);
        const type = object.type.kind === 'array' ? object.type.element : node.type;
        return { ...node, type, pos, object, index: this.expression(node.index) };
      }
    }
    const type = this.type(node.type);
    switch (node.kind) {
      case 'constant':
        return { ...node, type, pos };
      case 'swizzle':
        return { ...node, pos, object: this.expression(node.object) };
      case 'unary':
        return { ...node, type, pos, operand: this.expression(node.operand) };
      case 'update':
        return { ...node, pos, target: this.expression(node.target) };
      case 'binary':
        return { ...node, type, pos, left: this.expression(node.left), right: this.expression(node.right) };
      case 'assign':
        return { ...node, type, pos, target: this.expression(node.target), value: this.expression(node.value) };
      case 'conditional': {
        const [condition, whenTrue, whenFalse] = this.expressions([node.condition, node.whenTrue, node.whenFalse]);
        return { ...node, type, pos, condition, whenTrue, whenFalse };
      }
      case 'construct':
        return { ...node, type, pos, args: this.expressions(node.args) };
      case 'builtin': {
        const args = this.expressions(node.args);
        const signature = node.signature.forTypes?.(args.map((arg) => arg.type)) ?? node.signature;
        return { ...node, type, pos, signature, args };
      }
      case 'call':
        this.called.add(this.callee(node.callee));
        return { ...node, type, pos, callee: this.callee(node.callee), args: this.expressions(node.args) };
      case 'subroutine-call': {
        const selector = this.expression(node.selector);
        const prototype = this.callee(node.prototype);
        return { ...node, type, pos, selector, prototype, args: this.expressions(node.args) };
      }
      case 'length':
        return { ...node, pos, array: this.expression(node.array) };
    }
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
    if (known?.kind === 'struct') return known;
    appendTo(pool, type.name, copy);
    return copy;
  }

  private variable(variable: Variable): Variable {
    const known = this.variables.get(variable);
    if (known) return known;
    const local = this.declaration(variable);
    local.initializer = this.optional(variable.initializer);
    return local;
  }

  private callee(source: IrFunction): IrFunction {
    return this.functions.get(source) ?? this.prototype(source);
  }

  private expressions(nodes: readonly Expression[]): Expression[] {
    return nodes.map((node) => this.expression(node));
  }

  private optional(node: Expression | null): Expression | null {
    return node && this.expression(node);
  }

  protected statements(nodes: readonly Statement[], copies: Statement[] = []): Statement[] {
    for (const node of nodes) {
      if (node.kind !== 'if' || node.condition.kind !== 'constant') copies.push(this.statement(node));
      else this.statements(node.condition.values[0] ? node.whenTrue : node.whenFalse, copies);
    }
    return copies;
  }

  protected statement(node: Statement): Statement {
    const pos = this.position(node.pos);
    switch (node.kind) {
      case 'declare':
        return { ...node, variable: this.variable(node.variable), value: this.optional(node.value), pos };
      case 'evaluate':
        return { ...node, expression: this.expression(node.expression), pos };
      case 'if': {
        const condition = this.expression(node.condition);
        const whenTrue = this.statements(node.whenTrue);
        return { ...node, condition, whenTrue, whenFalse: this.statements(node.whenFalse), pos };
      }
      case 'loop': {
        const condition = this.optional(node.condition);
        return { ...node, condition, step: this.optional(node.step), body: this.statements(node.body), pos };
      }
      case 'switch': {
        const cases = node.cases.map((entry) => ({ ...entry, body: this.statements(entry.body) }));
        return { ...node, selector: this.expression(node.selector), cases, pos };
      }
      case 'return':
        return { ...node, value: this.optional(node.value), pos };
      default:
        return { ...node, pos };
    }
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
