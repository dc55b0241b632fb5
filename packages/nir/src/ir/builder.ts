import type { Position } from '@tepui/base';
import { LimitError, NO_POSITION } from '@tepui/base';
import {
  BOOL,
  type BuiltinSignature,
  childType,
  describeCall,
  FLOAT,
  higherPrecision,
  INT,
  numericType,
  numericTypeOf,
  type Precision,
  type ScalarKind,
  type TextureForm,
  type Type,
  UINT,
  VOID,
} from '@tepui/glsl-ir';
import {
  copyNode,
  createConst,
  createIntrinsic,
  createNirVariable,
  createNode,
  createPhi,
  createTarget,
  NO_ARGS,
} from './create';
import type { Block, Case, Const, Jump, Loop, NirFunction, NirVariable, Phi, Plain, Value } from './nir';
import type { BuiltinOpcode, OpcodeInfo, OperatorOpcode } from './opcodes';
import { jumpOf } from './query';
import { inheritedPrecision, resultType } from './typing';

function precisionOfChild(parent: Value, index: number): Precision {
  return parent.type.kind === 'struct' ? parent.type.fields[index].precision : parent.precision;
}

/** Appends instructions to a block of a function, working out their types and precisions. */
export class Builder {
  /** Given to each new instruction. */
  pos: Position = NO_POSITION;
  exact = false;
  /** Of what is being built in several steps, whose operands may have less. */
  leastPrecision: Precision = 'none';
  /** How many more instructions may be added. */
  allowance = 2 ** 29;

  constructor(
    public fn: NirFunction,
    public block: Block = fn.body,
  ) {}

  /** What is built from now on goes at the end of `block`, and stands for `instruction`. */
  takeOver(instruction: Value, block: Block): this {
    this.block = block;
    this.pos = instruction.pos;
    this.exact = instruction.exact;
    this.leastPrecision = instruction.precision;
    return this;
  }

  add<T extends Value>(instruction: T): T {
    if (--this.allowance < 0)
      throw new LimitError('limit-code-size', 'this would take too much code to spell out', this.pos);
    instruction.pos = this.pos;
    if (this.exact) instruction.exact = true;
    this.block.push(instruction);
    return instruction;
  }

  /** Adds a copy of an instruction, for a pass that replaces it with something made from its result. */
  copy<T extends Value>(instruction: T, args: Value[] = instruction.args.slice()): T {
    return this.add(copyNode(instruction, args));
  }

  /** True once the block has its jump. */
  get terminated(): boolean {
    return this.block.at(-1)?.info.effect === 'jump';
  }

  float(value: number): Const {
    return createConst(FLOAT, [Math.fround(value)]);
  }

  int(value: number): Const {
    return createConst(INT, [value | 0]);
  }

  uint(value: number): Const {
    return createConst(UINT, [value >>> 0]);
  }

  bool(value: boolean): Const {
    return createConst(BOOL, [value ? 1 : 0]);
  }

  /** An operator or a built-in function. */
  op(op: OperatorOpcode | BuiltinOpcode, ...args: Value[]): Plain {
    const type = resultType(op, args);
    if (!type) throw new TypeError(`no built-in ${describeCall(op, args)}`);
    return this.typed(op, type, args);
  }

  /** An operation whose type the caller knows. */
  typed(op: Plain['op'], type: Type, args: Value[], precision: Precision = this.precisionFor(type, args)): Plain {
    return this.add(createNode(op, type, args, null, precision));
  }

  private precisionFor(type: Type, args: readonly Value[]): Precision {
    const inherited = inheritedPrecision(type, args);
    return inherited === 'none' ? inherited : higherPrecision(inherited, this.leastPrecision);
  }

  construct(type: Type, parts: Value[]): Value {
    return parts.length === 1 && parts[0].type === type ? parts[0] : this.typed('construct', type, parts);
  }

  /** Widens a scalar to `rows` components, and leaves anything else as it is. */
  splat(value: Value, rows: number): Value {
    return value.type.kind === 'scalar' ? this.construct(numericType(value.type.scalar, rows), [value]) : value;
  }

  convert(value: Value, scalar: ScalarKind): Value {
    const type = numericTypeOf(value);
    return type.scalar === scalar
      ? value
      : this.typed('convert', numericType(scalar, type.rows, type.columns), [value]);
  }

  select(condition: Value, whenTrue: Value, whenFalse: Value): Value {
    return this.typed('select', whenTrue.type, [condition, whenTrue, whenFalse]);
  }

  /** Components of a vector, or copies of a scalar. */
  swizzle(value: Value, components: readonly number[]): Value {
    const { kind, scalar } = numericTypeOf(value);
    if (kind === 'scalar') return this.splat(value, components.length);
    return this.add(
      createNode('swizzle', numericType(scalar, components.length), [value], components, value.precision),
    );
  }

  /** A member, an element, a column or a component of a value. */
  extract(value: Value, index: number): Value {
    if (value.type.kind === 'vector' || value.type.kind === 'scalar') return this.swizzle(value, [index]);
    return this.add(
      createNode('extract', childType(value.type, index), [value], index, precisionOfChild(value, index)),
    );
  }

  local(name: string, type: Type, precision: Precision = 'none'): NirVariable {
    const variable = createNirVariable(name, type, 'local', precision, this.pos);
    this.fn.locals.push(variable);
    return variable;
  }

  field(place: Value, index: number): Value {
    return this.add(createNode('field', childType(place.type, index), [place], index, precisionOfChild(place, index)));
  }

  element(place: Value, index: Value): Value {
    return this.add(createNode('element', childType(place.type, 0), [place, index], null, place.precision));
  }

  /** The place of a member, an element, a column or a component. */
  child(place: Value, index: number): Value {
    return place.type.kind === 'struct' ? this.field(place, index) : this.element(place, this.int(index));
  }

  /** Takes the same step as `step`, a `field` or an `element`, from another place. */
  follow(place: Value, step: Value): Value {
    return step.op === 'field' ? this.field(place, step.data) : this.element(place, step.args[1]);
  }

  load(place: Value): Value {
    return this.add(createNode('load', place.type, [place], null, place.precision));
  }

  store(place: Value, value: Value, components: readonly number[] | null = null): void {
    this.add(createNode('store', VOID, [place, value], components));
  }

  texture(form: TextureForm, type: Type, args: Value[]): Value {
    return this.add(createNode('texture', type, args, form, args[0].precision));
  }

  call(callee: NirFunction, args: Value[]): Value {
    return this.add(createNode('call', callee.returnType, args, callee, callee.returnPrecision));
  }

  intrinsic(
    signature: BuiltinSignature,
    args: Value[],
    type = signature.returnType,
    precision: Precision = 'none',
  ): Value {
    return this.add(createIntrinsic(signature, type, args, precision));
  }

  target(name: string, type: Type, args: Value[], traits: Partial<OpcodeInfo> = {}): Value {
    return this.add(createTarget(name, type, args, traits));
  }

  demote(): void {
    this.typed('demote', VOID, NO_ARGS);
  }

  jump(op: Jump['op'], args: Value[] = NO_ARGS): void {
    this.add(createNode(op, VOID, args, null));
  }

  /** Builds a block apart. Unless `build` jumps, the block ends in `jump`, with the value that `build` returns. */
  nested(jump: Jump['op'], build: () => Value | undefined): Block {
    const { block: outer, pos } = this;
    const block: Block = [];
    this.block = block;
    const result = build();
    if (!this.terminated) this.jump(jump, result ? [result] : NO_ARGS);
    this.block = outer;
    this.pos = pos;
    // Most are short, and a copy has no spare room.
    return block.slice();
  }

  if(condition: Value, whenTrue: () => void, whenFalse?: () => void): void {
    const arm = (build?: () => void): Block => this.nested('yield', () => void build?.());
    this.ifBlocks(condition, arm(whenTrue), arm(whenFalse), []);
  }

  /** An `if` that gives the value of the arm that ran. */
  choose(condition: Value, whenTrue: () => Value, whenFalse: () => Value): Phi {
    const arms = [this.nested('yield', whenTrue), this.nested('yield', whenFalse)];
    const values = arms.map((arm) => jumpOf(arm).args[0]);
    const result = createPhi(values[0].type, inheritedPrecision(values[0].type, values));
    this.ifBlocks(condition, arms[0], arms[1], [result]);
    return result;
  }

  ifBlocks(condition: Value, whenTrue: Block, whenFalse: Block, results: Phi[]): void {
    this.add(createNode('if', VOID, [condition], { whenTrue, whenFalse, results, hints: undefined }));
  }

  /** A loop with no phis: what it carries from round to round is in variables. */
  loop(test: () => Value, body: () => void, step?: () => void): Loop {
    const data: Loop['data'] = {
      params: [],
      test: this.nested('while', test),
      body: this.nested('continue', () => void body()),
      stepParams: [],
      step: this.nested('repeat', () => void step?.()),
      results: [],
      hints: undefined,
    };
    return this.add(createNode('loop', VOID, [], data));
  }

  switch(selector: Value, cases: Case[], results: Phi[] = []): void {
    this.add(createNode('switch', VOID, [selector], { cases, results, hints: undefined }));
  }
}

/** The place of a new local that starts with the value. */
export function holdInLocal(builder: Builder, value: Value, name = ''): Value {
  const { place } = builder.local(name, value.type, value.precision);
  builder.store(place, value);
  return place;
}
