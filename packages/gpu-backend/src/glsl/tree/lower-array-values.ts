/** In ES 1.00 and GLSL 1.10 an array can be passed to a function, but not built, assigned or given an initializer. */
import { childCount, childType, evaluateChild, INT, type Type, VOID } from '@tepui/glsl-ir';
import {
  createConst,
  createNirVariable,
  createNode,
  filledConst,
  mainOf,
  type NirShader,
  rootVariable,
  type Value,
} from '@tepui/nir';
import { loadOf } from '../../text/build-statements';
import type { Statement } from '../../text/statement';
import { countedLoop } from './counted-loop';
import { rewriteStatements, someValue } from './walk';

/** Longer arrays are copied or cleared by a loop. */
const MOST_SPELT_OUT = 4;

export function holdsArray(type: Type): boolean {
  return type.kind === 'array' || (type.kind === 'struct' && type.fields.some((field) => holdsArray(field.type)));
}

export function initializeArraysInMain(shader: NirShader): void {
  const stores: Value[] = [];
  for (const variable of shader.globals) {
    const { mode, initializer, place, pos } = variable;
    if (mode !== 'global' || !initializer || !holdsArray(variable.type)) continue;
    stores.push(createNode('store', VOID, [place, initializer], null, 'none', pos));
    variable.initializer = null;
    variable.isConst = false;
  }
  if (stores.length > 0) mainOf(shader).body = stores.concat(mainOf(shader).body);
}

function partOf(value: Value, index: number, type: Type): Value {
  if (value.op === 'construct') return value.args[index];
  if (value.op === 'const') return createConst(type, evaluateChild({ type: value.type, values: value.data }, index));
  return createNode('extract', type, [value], index, value.precision, value.pos);
}

function elementOf(place: Value, index: Value, type: Type): Value {
  return createNode('element', type, [place, index], null, place.precision, place.pos);
}

function assignByParts(place: Value, value: Value, out: Statement[]): void {
  const { type } = place;
  if ((type.kind !== 'array' && type.kind !== 'struct') || !holdsArray(type) || value.op === 'call') {
    out.push({ kind: 'assign', place, components: null, value });
    return;
  }
  const isZero = value.op === 'const' && value.data.every((item) => item === 0);
  if (type.kind === 'array' && type.length > MOST_SPELT_OUT && (isZero || value.op === 'load')) {
    const { element } = type;
    const loop = countedLoop(type.length, (index, body) => {
      const part = isZero
        ? filledConst(element, 0)
        : createNode('load', element, [elementOf(value.args[0], index, element)], null);
      assignByParts(elementOf(place, index, element), part, body);
    });
    out.push(loop);
    return;
  }
  for (let i = 0; i < childCount(type); i++) {
    const part = childType(type, i);
    const target =
      type.kind === 'struct' ? createNode('field', part, [place], i) : elementOf(place, createConst(INT, [i]), part);
    assignByParts(target, partOf(value, i, part), out);
  }
}

export function lowerArrayValues(body: Statement[]): Statement[] {
  return rewriteStatements(body, (statement, out) => {
    if (statement.kind === 'declare' && statement.value && holdsArray(statement.variable.type)) {
      out.push({ ...statement, value: null });
      assignByParts(statement.variable.place, statement.value, out);
    } else if (statement.kind === 'assign' && holdsArray(statement.place.type)) {
      const { place, value } = statement;
      const root = rootVariable(place);
      // Part by part, it must not read what it has just overwritten.
      if (someValue(value, (part) => part.op === 'variable' && part.data === root)) {
        const copy = createNirVariable(root.name, place.type, 'local', place.precision, value.pos);
        out.push({ kind: 'declare', variable: copy, value: null, mutable: true, zeroed: false });
        assignByParts(copy.place, value, out);
        assignByParts(place, loadOf(copy), out);
      } else assignByParts(place, value, out);
    } else out.push(statement);
  });
}
