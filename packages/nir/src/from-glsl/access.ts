import { getOrMake, present } from '@tepui/base';
import {
  arrayOf,
  type Constant,
  type Dereference,
  type Expression,
  INT,
  type IndexAccess,
  type Variable,
  whyNoValue,
} from '@tepui/glsl-ir';
import { holdInLocal } from '../ir/builder';
import { createConst, createNirVariable } from '../ir/create';
import type { Const, Value } from '../ir/nir';
import { isPlace } from '../ir/query';
import type { Translation } from './context';
import { readAgain, readsOperandsLate } from './operands';

/** Somewhere to assign: a place, or some components of a vector place. */
export interface LValue {
  place: Value;
  components: readonly number[] | null;
}

export function translateConstant(constant: Constant): Const {
  const value = createConst(constant.type, constant.values);
  value.precision = constant.precision;
  value.name = constant.name;
  return value;
}

export function variableOperand(cx: Translation, variable: Variable): Value {
  const known = cx.variables.get(variable);
  if (known) return known;
  if (variable.mode !== 'local') throw new Error(`'${variable.name}' is used, but is not active`);
  const local = cx.builder.local(variable.name, variable.type, variable.precision);
  local.qualifiers = variable.qualifiers;
  cx.variables.set(variable, local.place);
  return local.place;
}

/** Only places have dynamic indices, so a value that gets one is put in memory first. */
function spill(cx: Translation, value: Value): Value {
  if (value.op !== 'const') return holdInLocal(cx.builder, value, value.name);
  let table = cx.tables.get(value.data);
  if (table?.type !== value.type) {
    table = createNirVariable(value.name, value.type, 'global', value.precision, cx.builder.pos);
    table.initializer = value;
    table.isConst = true;
    cx.tables.set(value.data, table);
    cx.shader.globals.push(table);
  }
  return table.place;
}

function translateIndex(cx: Translation, expression: IndexAccess): Value {
  const b = cx.builder;
  let object = translateAccess(cx, expression.object);
  const { writes } = cx;
  const index = cx.value(expression.index);
  if (cx.writes !== writes && readsOperandsLate(cx)) object = readAgain(cx, expression.object, object);
  if (index.op === 'const' && object.type.kind === 'vector')
    return b.swizzle(loaded(cx, object), [Number(index.data[0])]);
  if (isPlace(object)) return b.element(object, index);
  return index.op === 'const' && object.type.kind !== 'cooperative-matrix'
    ? b.extract(object, Number(index.data[0]))
    : b.element(spill(cx, object), index);
}

export function translateDereference(cx: Translation, { type, operand }: Dereference): Value {
  const memory = getOrMake(cx.referents, type, () => {
    const variable = createNirVariable('', arrayOf(type, 0), 'buffer', 'none', cx.builder.pos);
    const packing = (operand.type.kind === 'reference' && operand.type.referent?.packing) || 'std430';
    variable.qualifiers = { ...variable.qualifiers, packing };
    cx.shader.referents ??= [];
    cx.shader.referents.push(variable);
    return variable;
  });
  return cx.builder.element(memory.place, cx.value(operand));
}

/** Follows an access chain as far as it can without loading: gives a place if the chain has one, else a value. */
export function translateAccess(cx: Translation, expression: Expression): Value {
  switch (expression.kind) {
    case 'variable':
      return variableOperand(cx, expression.variable);
    case 'field': {
      const object = translateAccess(cx, expression.object);
      return isPlace(object)
        ? cx.builder.field(object, expression.field)
        : cx.builder.extract(object, expression.field);
    }
    case 'index':
      return translateIndex(cx, expression);
    case 'dereference':
      return present(cx.later, 'no family translates references').translateDereference(cx, expression);
    default:
      return cx.value(expression);
  }
}

/** An opaque thing, a block or an array with no size can be named, as in `name;`, but never read whole. */
export function loaded(cx: Translation, operand: Value): Value {
  return isPlace(operand) && !whyNoValue(operand.type) ? cx.builder.load(operand) : operand;
}

export function translateLValue(cx: Translation, expression: Expression): LValue {
  const b = cx.builder;
  if (expression.kind === 'swizzle') {
    const { place, components } = translateLValue(cx, expression.object);
    if (place.type.kind === 'scalar') return { place, components: null };
    return { place, components: components ? expression.components.map((i) => components[i]) : expression.components };
  }
  if (expression.kind !== 'index' || expression.object.type.kind !== 'vector') {
    return { place: translateAccess(cx, expression), components: null };
  }
  const { place, components } = translateLValue(cx, expression.object);
  const index = cx.value(expression.index);
  if (index.op === 'const')
    return { place, components: [components?.[Number(index.data[0])] ?? Number(index.data[0])] };
  if (!components) return { place: b.element(place, index), components: null };
  const order = spill(cx, createConst(arrayOf(INT, components.length), components));
  return { place: b.element(place, b.load(b.element(order, index))), components: null };
}

export function read(cx: Translation, { place, components }: LValue): Value {
  const whole = cx.builder.load(place);
  return components ? cx.builder.swizzle(whole, components) : whole;
}

export function write(cx: Translation, { place, components }: LValue, value: Value): void {
  const isWhole = components?.length === place.type.components && components.every((component, i) => component === i);
  cx.writes++;
  cx.builder.store(place, value, isWhole ? null : components);
}
