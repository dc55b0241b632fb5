import { mapOperands } from '@tepui/base';
import {
  type BuiltinCall,
  type Call,
  chainRoot,
  type Direction,
  type Expression,
  FLOAT,
  hasSideEffects,
  isNumeric,
  type Precision,
  type Qualifiers,
  type SubroutineCall,
  sameType,
  type Type,
  VEC4,
  withoutArrays,
} from '@tepui/glsl-ir';
import { filledConst } from '../ir/create';
import type { Case, Value } from '../ir/nir';
import { isBuiltinOpcode, type OperatorOpcode } from '../ir/opcodes';
import { type LValue, read, translateLValue, write } from './access';
import type { Translation } from './context';
import { isQualifiedHandle, translateHandle } from './handles';
import { readAgain, translateOperands } from './operands';

interface Parameter {
  readonly name: string;
  readonly type: Type;
  readonly direction: Direction;
  readonly precision?: Precision;
  readonly qualifiers?: Qualifiers;
  readonly demand?: string;
}

function converted(cx: Translation, value: Value, type: Type): Value {
  return isNumeric(type) ? cx.builder.convert(value, type.scalar) : value;
}

/** Whether handing the callee the variable itself cannot be told from copying in and out. */
function canPassDirectly(parameters: readonly Parameter[], args: readonly Expression[], index: number): boolean {
  const arg = args[index];
  if (arg.kind !== 'variable' || (arg.variable.mode !== 'local' && arg.variable.mode !== 'parameter')) return false;
  if (!sameType(withoutArrays(arg.type), withoutArrays(parameters[index].type))) return false;
  return args.every((other, i) => {
    if (i === index) return true;
    if (i > index && hasSideEffects(other)) return false;
    return parameters[i].direction === 'in' || chainRoot(other) !== arg.variable;
  });
}

/**
 * Evaluates arguments once, left to right, and copies `out` ones back after the call (GLSL 4.60, 6.1.1). Chromium, Mesa
 * and glslang all copy variables in only after the last argument has had its effects.
 */
function withArguments(
  cx: Translation,
  parameters: readonly Parameter[],
  args: readonly Expression[],
  call: (operands: Value[]) => Value,
): Value {
  const b = cx.builder;
  const copies: { target: LValue; temporary: Value; type: Type; direction: Direction }[] = [];
  let lastWriter = 0;
  const pass = (arg: Expression, i: number): Value => {
    const { name, type, direction, precision } = parameters[i];
    if (direction === 'in' && isQualifiedHandle(parameters[i])) {
      const local = b.local(name, type, 'none');
      local.qualifiers = parameters[i].qualifiers ?? local.qualifiers;
      b.store(local.place, cx.value(arg));
      return local.place;
    }
    if (parameters[i].demand === 'memory') return translateLValue(cx, arg).place;
    if (direction === 'in') return cx.value(arg);
    const target = translateLValue(cx, arg);
    if (canPassDirectly(parameters, args, i)) return target.place;
    const temporary = b.local(name, type, precision ?? arg.precision).place;
    copies.push({ target, temporary, type: arg.type, direction });
    return temporary;
  };
  const operands = mapOperands(args, (arg, i) => {
    const { writes } = cx;
    const operand = pass(arg, i);
    if (cx.writes !== writes) lastWriter = i;
    return operand;
  });
  for (let i = 0; i < lastWriter; i++) operands[i] = readAgain(cx, args[i], operands[i]);
  for (const { target, temporary, direction } of copies)
    if (direction === 'inout') b.store(temporary, converted(cx, read(cx, target), temporary.type));
  const result = call(operands);
  cx.writes++;
  for (const { target, temporary, type } of copies) write(cx, target, converted(cx, b.load(temporary), type));
  return result;
}

export function translateCall(cx: Translation, { callee, args }: Call): Value {
  const target = cx.function(callee);
  return withArguments(cx, callee.parameters, args, (operands) => cx.builder.call(target, operands));
}

/** No target has subroutines, so the uniform holds a function's index and the call is a switch on it. */
export function translateSubroutineCall(cx: Translation, { selector, prototype, args, type }: SubroutineCall): Value {
  const b = cx.builder;
  const index = cx.value(selector);
  return withArguments(cx, prototype.parameters, args, (operands) => {
    const result = type.kind === 'void' ? undefined : b.local(prototype.name, type, prototype.returnPrecision).place;
    const cases: Case[] = [];
    for (const [source, label] of cx.subroutines) {
      if (!source.subroutineTypes.includes(prototype.name)) continue;
      const body = b.nested('break', () => {
        const value = b.call(cx.function(source), operands.slice());
        if (result) b.store(result, value);
        return undefined;
      });
      cases.push({
        labels: [label],
        isDefault: false,
        body,
      });
    }
    b.switch(index, [...cases, { labels: [], isDefault: true, body: b.nested('break', () => undefined) }]);
    return result ? b.load(result) : filledConst(type, 0);
  });
}

const AS_OPERATOR: ReadonlyMap<string, OperatorOpcode> = new Map([
  ['lessThan', 'lt'],
  ['lessThanEqual', 'le'],
  ['greaterThan', 'gt'],
  ['greaterThanEqual', 'ge'],
  ['equal', 'eq'],
  ['notEqual', 'ne'],
  ['not', 'not'],
  ['matrixCompMult', 'mul'],
]);

/** Atomics and `interpolateAt*` act on their first argument's memory, not on its value. */
function translateByReference(
  cx: Translation,
  call: BuiltinCall,
  emit: (operands: Value[], type: Type) => Value,
): Value {
  const b = cx.builder;
  const { place, components } = translateLValue(cx, call.args[0]);
  const rest = translateOperands(cx, call.args.slice(1));
  cx.writes++;
  if (!components) return emit([place, ...rest], call.type);
  if (call.signature.parameters[0].demand === 'memory')
    return emit([b.child(place, components[0]), ...rest], call.type);
  return b.swizzle(emit([place, ...rest], place.type), components);
}

function emitBuiltin(cx: Translation, call: BuiltinCall, operands: Value[], type: Type): Value {
  const b = cx.builder;
  const { operation, texture, intrinsic, body } = call.signature;
  b.pos = call.pos < 0 ? b.pos : call.pos;
  if (intrinsic) return b.intrinsic(call.signature, operands, type, call.precision);
  if (texture) {
    const sampler = operands[0].type;
    const isLegacyShadow = texture.action === 'sample' && sampler.kind === 'sampler' && sampler.shadow && type === VEC4;
    if (!isLegacyShadow) {
      const result = b.texture(texture, type, operands);
      // A size is `highp`, whatever the sampler is.
      result.precision = call.precision;
      return result;
    }
    // `shadow2D` and its kin spread the result as GL's default depth texture mode, luminance, does.
    return b.construct(VEC4, [b.splat(b.texture(texture, FLOAT, operands), 3), b.float(1)]);
  }
  const selector = operands[2]?.type;
  if (operation === 'mix' && isNumeric(selector) && selector.scalar === 'bool')
    return b.select(operands[2], operands[1], operands[0]);
  const op = AS_OPERATOR.get(operation) ?? (isBuiltinOpcode(operation) ? operation : undefined);
  if (op) return b.typed(op, type, operands, call.precision === 'none' ? undefined : call.precision);
  if (!body) throw new Error(`built-in '${operation}' has neither an opcode nor a body`);
  return b.call(cx.function(body()), operands);
}

/** Undefined unless the call's sampler or image is a handle. */
export function translateHandleCall(cx: Translation, call: BuiltinCall): Value | undefined {
  const handle = translateHandle(cx, call);
  if (!handle) return undefined;
  const [operand, asIntrinsic] = handle;
  return withArguments(cx, call.signature.parameters.slice(1), call.args.slice(1), (operands) =>
    emitBuiltin(cx, asIntrinsic, [operand, ...operands], call.type),
  );
}

export function translateBuiltin(cx: Translation, call: BuiltinCall): Value {
  const { parameters } = call.signature;
  const { pos } = cx.builder;
  const demand = parameters[0]?.demand;
  let result: Value;
  const onHandle = cx.later?.translateHandleCall(cx, call);
  if (onHandle) {
    result = onHandle;
  } else if (demand === 'memory' || demand === 'interpolant') {
    result = translateByReference(cx, call, (operands, type) => emitBuiltin(cx, call, operands, type));
  } else if (parameters.some((parameter) => parameter.direction !== 'in' || parameter.demand === 'memory')) {
    result = withArguments(cx, parameters, cx.later?.withConstantArguments(cx, call) ?? call.args, (operands) =>
      emitBuiltin(cx, call, operands, call.type),
    );
  } else {
    result = emitBuiltin(
      cx,
      call,
      translateOperands(cx, cx.later?.withConstantArguments(cx, call) ?? call.args),
      call.type,
    );
  }
  cx.builder.pos = pos;
  return result;
}
