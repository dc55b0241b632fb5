import { LOCAL_PARAMETERS } from '../bindings';
import { findInstruction } from '../instructions';
import type { Parameter, ParameterArray, Port } from '../program';
import type { Name, Operand, Statement } from '../syntax';
import { type Bound, bind, startsBinding } from './bindings';
import { type Context, lookUp, type Register, refuse } from './context';
import { bareText } from './operands';

/** A short range stands for many parameters, so the source's size does not bound them. Drivers take 4,096 at most. */
const ARRAY_PARAMETERS = 16_384;

const KEYWORDS = ['ALIAS', 'ATTRIB', 'END', 'OPTION', 'OUTPUT', 'PARAM', 'TEMP'];

function isReserved(cx: Context, name: string): boolean {
  if (name === (cx.stage === 'vertex' ? 'ADDRESS' : 'texture')) return true;
  return KEYWORDS.includes(name) || startsBinding(cx, name) || findInstruction(name, cx.stage) !== undefined;
}

/** The name is taken even if `define` refuses, so that its uses add no errors. */
function declare(cx: Context, name: Name, define: () => Register): void {
  const { text, pos } = name;
  const earlier = cx.names.get(text);
  if (isReserved(cx, text)) refuse(cx, 'reserved-name', `'${text}' is a reserved word`, name);
  if (earlier)
    refuse(
      cx,
      'redefinition',
      `'${text}' is already declared`,
      name,
      cx.reporter.note('first declared here', earlier.pos),
    );
  let register: Register | null = null;
  try {
    register = define();
  } finally {
    cx.names.set(text, { register, pos });
  }
}

export function checkDeclaration(
  cx: Context,
  statement: Statement & { kind: 'registers' | 'array' | 'binding' },
): void {
  if (statement.kind === 'array') {
    declare(cx, statement.name, () => defineArray(cx, statement));
  } else if (statement.kind === 'binding') {
    declare(cx, statement.name, () => defineSingle(cx, statement.keyword, statement.value));
  } else {
    const kind = statement.keyword === 'TEMP' ? 'temporary' : 'address';
    for (const name of statement.names) declare(cx, name, () => ({ kind, name: name.text }));
    if (kind === 'address' && cx.stage === 'fragment')
      refuse(cx, 'unavailable-feature', 'a fragment program has no address registers', statement);
  }
}

const isParameter = (item: Port | Parameter): item is Parameter => item.kind !== 'input' && item.kind !== 'output';

function bindWhole(cx: Context, keyword: string, operand: Operand): Bound {
  const bound = bind(cx, operand);
  const item = bound?.items[0];
  const needs =
    keyword === 'ATTRIB'
      ? `a '${cx.stage}.' binding`
      : keyword === 'OUTPUT'
        ? "a 'result.' binding"
        : "a constant, or a 'program.' or 'state.' binding";
  const suits =
    item && (keyword === 'PARAM' ? isParameter(item) : item.kind === (keyword === 'ATTRIB' ? 'input' : 'output'));
  if (!bound || !suits) return refuse(cx, 'invalid-binding', `'${keyword}' needs ${needs}`, operand);
  if (bound.rest.length > 0) refuse(cx, 'invalid-binding', 'the binding is complete before this', bound.rest[0]);
  if (!operand.sign) return bound;
  if (operand.atom.kind !== 'number' || item.kind !== 'constant')
    return refuse(cx, 'invalid-binding', 'in a declaration, only a number can have a sign', operand);
  return operand.sign === '-'
    ? { ...bound, items: [{ kind: 'constant', values: item.values.map((value) => -value) }] }
    : bound;
}

function defineSingle(cx: Context, keyword: string, value: Operand): Register {
  if (keyword === 'ALIAS') {
    const text = bareText(value);
    if (!text || value.sign) refuse(cx, 'invalid-binding', "'ALIAS' needs a name that is already declared", value);
    return lookUp(cx, { text, pos: value.pos, end: value.end });
  }
  const { items, isRange } = bindWhole(cx, keyword, value);
  if (isRange)
    refuse(cx, 'invalid-binding', "a range or a whole matrix needs an array, as in 'PARAM name[] = { ... }'", value);
  return items[0];
}

function defineArray(cx: Context, { name, size, items: operands }: Statement & { kind: 'array' }): ParameterArray {
  const items: Parameter[] = [];
  for (const operand of operands) {
    items.push(...bindWhole(cx, 'PARAM', operand).items.filter(isParameter));
    if (items.length > LOCAL_PARAMETERS)
      refuse(cx, 'invalid-array-size', `an array holds at most ${LOCAL_PARAMETERS} parameters`, name);
  }
  cx.arrayParameters += items.length;
  if (cx.arrayParameters > ARRAY_PARAMETERS)
    cx.reporter.abandon(
      'limit-parameters',
      `the arrays hold more than ${ARRAY_PARAMETERS} parameters`,
      name.pos,
      name.end,
    );
  if (size !== null && size !== items.length)
    refuse(
      cx,
      'invalid-array-size',
      `'${name.text}' is declared with ${size} parameters, but ${items.length} are bound`,
      name,
    );
  return { kind: 'array', name: name.text, items };
}
