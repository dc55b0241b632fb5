import type { Position } from '@tepui/base';
import { INT, numericTypeOf, UINT } from '@tepui/glsl-ir';
import { mayAct } from '../../text/build-statements';
import { compoundOf, isFilled } from '../../text/compound';
import {
  type Assign,
  type Declare,
  type If,
  type Loop,
  positionOf,
  type Statement,
  type Switch,
} from '../../text/statement';
import { refuse } from '../module';
import { scalarLiteral } from './constants';
import { expression, swizzled } from './expressions';
import { typeName } from './types';
import { wrapLine } from './wrap-line';
import type { Writer } from './writer';

/** WGSL section 2.4, "Limits". Dawn counts a level for each block, each statement with one, and each `else if`. */
const DEEPEST_NESTING = 127;

/** Where a statement stands. */
interface Nesting {
  readonly indent: string;
  readonly depth: number;
}

export const FUNCTION_BODY: Nesting = { indent: '  ', depth: 1 };

function assignment(w: Writer, assign: Assign): string {
  const target = assign.components ? swizzled(w, assign.place, assign.components) : expression(w, assign.place);
  const { value } = assign;
  const compound = compoundOf(assign);
  // `x += f()` reads `x` first, which `x = f() + x` does not.
  if (!compound || (compound.operand === value.args[0] && mayAct(compound.operand)))
    return `${target} = ${expression(w, value)}`;
  const { operator } = value.info;
  const counts = (compound.op === 'add' || compound.op === 'sub') && (value.type === INT || value.type === UINT);
  if (counts && isFilled(compound.operand, 1) && target[0] !== '*') return target + operator + operator;
  return `${target} ${operator}= ${expression(w, compound.operand)}`;
}

function declaration(w: Writer, { variable, value, mutable }: Declare): string {
  if (!value) {
    const type = typeName(w, variable.type);
    return `var ${w.declare(variable)}: ${type}`;
  }
  const text = expression(w, value);
  if (!mutable && value.op === 'const') w.literals.set(variable.place, Number(value.data[0]));
  return `${mutable ? 'var' : 'let'} ${w.declare(variable)} = ${text}`;
}

function block(w: Writer, body: readonly Statement[], outer: Nesting, tail?: (inner: Nesting) => string): string {
  if (body.length === 0 && !tail) return '{}';
  const inner = { indent: `${outer.indent}  `, depth: outer.depth + 2 };
  w.namer.enter();
  const text = `{\n${statements(w, body, inner)}${tail ? tail(inner) : ''}${outer.indent}}`;
  w.namer.leave();
  return text;
}

function checkNesting(w: Writer, { depth }: Nesting, pos: Position): void {
  if (depth + 5 > DEEPEST_NESTING)
    refuse(w.module.context, 'unsupported-nesting', 'WGSL cannot nest statements this deeply', pos);
}

function ifChain(w: Writer, first: If, { indent, depth }: Nesting): string {
  let text = '';
  for (let link = first, at = { indent, depth }; ; at = { indent, depth: at.depth + 1 }) {
    checkNesting(w, at, link.condition.pos);
    if (link !== first) text += w.mark(positionOf(link));
    text += `${wrapLine(`if ${expression(w, link.condition)}`, indent)} ${block(w, link.whenTrue, at)}`;
    const rest = link.whenFalse;
    if (rest.length === 0) return text;
    text += ' else ';
    if (rest.length > 1 || rest[0].kind !== 'if') return text + block(w, rest, at);
    link = rest[0];
  }
}

function canLeave(body: readonly Statement[], inSwitch = false): boolean {
  return body.some((item) => {
    if (item.kind === 'if') return canLeave(item.whenTrue, inSwitch) || canLeave(item.whenFalse, inSwitch);
    if (item.kind === 'switch') return item.cases.some((arm) => canLeave(arm.body, true));
    return item.kind === 'return' || (item.kind === 'break' && !inSwitch);
  });
}

function loop(w: Writer, { init, condition, step, body, continuing }: Loop, at: Nesting): string {
  if (continuing) {
    // WGSL refuses a `loop` that has no way out.
    const exit = canLeave(body) ? '' : '  break if false;\n';
    const last = ({ indent }: Nesting): string => (exit ? indent.slice(2) + exit : '');
    return `loop ${block(w, body, at, (inner) => `${inner.indent}continuing ${block(w, step, inner, last)}\n`)}`;
  }
  if (!init && step.length === 0) return `while ${condition ? expression(w, condition) : 'true'} ${block(w, body, at)}`;
  w.namer.enter();
  const start = init ? declaration(w, init) : '';
  const test = condition ? expression(w, condition) : 'true';
  const text = `for (${start}; ${test};${step.length > 0 ? ` ${statement(w, step[0], at)}` : ''}) ${block(w, body, at)}`;
  w.namer.leave();
  return text;
}

function switchStatement(w: Writer, { selector, cases }: Switch, at: Nesting): string {
  const { scalar } = numericTypeOf(selector);
  const inner = { indent: `${at.indent}  `, depth: at.depth + 1 };
  let text = `switch ${expression(w, selector)} {\n`;
  for (const { labels, isDefault, body } of cases) {
    const head = isDefault ? 'default' : `case ${labels.map((label) => scalarLiteral(w, scalar, label)).join(', ')}`;
    text += `${inner.indent}${head}: ${block(w, body, inner)}\n`;
  }
  if (!cases.some((arm) => arm.isDefault)) text += `${inner.indent}default: {}\n`;
  return `${text}${at.indent}}`;
}

function statement(w: Writer, item: Statement, at: Nesting): string {
  switch (item.kind) {
    case 'declare':
      return declaration(w, item);
    case 'assign':
      return assignment(w, item);
    case 'evaluate':
      return (item.value.info.effect === 'write' ? '' : '_ = ') + expression(w, item.value);
    case 'if':
      return ifChain(w, item, at);
    case 'loop':
      checkNesting(w, at, item.pos);
      return loop(w, item, at);
    case 'switch':
      checkNesting(w, at, item.selector.pos);
      return switchStatement(w, item, at);
    case 'return': {
      const result = item.value ? expression(w, item.value) : w.implicitResult;
      return result ? `return ${result}` : 'return';
    }
    default:
      return item.kind;
  }
}

export function statements(w: Writer, list: readonly Statement[], at: Nesting): string {
  let text = '';
  for (const item of list) {
    const { kind } = item;
    const code = statement(w, item, at);
    if (w.module.options.sourceMap) text += w.mark(positionOf(item));
    text += `${at.indent}${kind === 'if' || kind === 'loop' || kind === 'switch' ? code : `${wrapLine(code, at.indent)};`}\n`;
  }
  return text;
}

/** Whether WGSL's own analysis sees that the statements end by returning. To it, `discard` is no exit. */
export function alwaysReturns(list: readonly Statement[]): boolean {
  // An `if` whose first arm leaves has no `else`, so it is never the last word.
  return list.at(-1)?.kind === 'return';
}
