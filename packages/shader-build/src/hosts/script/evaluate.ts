/** Works out the values of a host's expressions as far as its text shows them. Nothing of the host is run. */

import type * as js from '@babel/types';
import { callValue } from './calls';
import type { Imports } from './imports';
import { computedKey, itemsOf, lazily, MOST_STEPS, type Run } from './run';
import { binaryValue, stringValue, templateValue } from './texts';
import { isCall, isClass, isFunction, isMember, type Node, unwrap } from './tree';
import { type Frame, objectOf, plainOf, spreadInto, truthOf, UNKNOWN, type Value, writtenAt } from './values';
import { memberValue, variableValue } from './variables';

const DEEPEST = 200;

export function createRun(imports: Imports, denied: ReadonlySet<string> = new Set()): Run {
  const run: Run = {
    imports,
    denied,
    asked: new Set(),
    literals: new Map(),
    active: new Set(),
    steps: 0,
    evaluate: (frame, node) => evaluate(run, frame, node),
  };
  return run;
}

function decide(run: Run, frame: Frame, test: Node): boolean {
  if (test.type === 'UnaryExpression' && test.operator === '!') return !decide(run, frame, test.argument);
  const known = truthOf(evaluate(run, frame, test));
  if (known !== undefined) return known;
  const condition = writtenAt(frame, test).text;
  run.asked.add(condition);
  return !run.denied.has(condition);
}

function logicalValue(run: Run, frame: Frame, { operator, left, right }: js.LogicalExpression): Value {
  const first = evaluate(run, frame, left);
  const truth = truthOf(first);
  if (truth === undefined) return UNKNOWN;
  const goesOn = operator === '??' ? plainOf(first) === undefined && !truth : truth === (operator === '&&');
  return goesOn ? evaluate(run, frame, right) : first;
}

function objectValue(run: Run, frame: Frame, node: js.ObjectExpression): Value {
  const object = objectOf([]);
  for (const each of node.properties) {
    if (each.type === 'SpreadElement') {
      spreadInto(object, evaluate(run, frame, each.argument));
      continue;
    }
    const key = computedKey(run, frame, each.key, each.computed);
    if (key === undefined) object.isOpen = true;
    else object.properties.set(key, lazily(run, frame, each.type === 'ObjectProperty' ? each.value : each));
  }
  return object;
}

function valueOfNode(run: Run, frame: Frame, node: Node): Value {
  if (isCall(node)) return callValue(run, frame, node);
  if (isMember(node)) return memberValue(run, frame, node);
  if (isClass(node) || (isFunction(node) && !('kind' in node && node.kind === 'get')))
    return { kind: 'function', node, frame };
  switch (node.type) {
    case 'StringLiteral':
      return stringValue(run, frame, node);
    case 'TemplateLiteral':
      return templateValue(run, frame, node);
    case 'TaggedTemplateExpression':
      return templateValue(run, frame, node.quasi, node.tag);
    case 'NumericLiteral':
    case 'BooleanLiteral':
      return { kind: 'constant', value: node.value };
    case 'NullLiteral':
      return { kind: 'constant', value: null };
    case 'RegExpLiteral':
      return { kind: 'pattern', source: node.pattern, flags: node.flags };
    case 'Identifier':
      return variableValue(run, frame, node);
    case 'BinaryExpression':
      return binaryValue(run, frame, node);
    case 'LogicalExpression':
      return logicalValue(run, frame, node);
    case 'ConditionalExpression':
      return evaluate(run, frame, decide(run, frame, node.test) ? node.consequent : node.alternate);
    case 'ArrayExpression':
      return { kind: 'array', items: itemsOf(run, frame, node.elements) };
    case 'ObjectExpression':
      return objectValue(run, frame, node);
    default:
      return UNKNOWN;
  }
}

export function evaluate(run: Run, frame: Frame, written: Node): Value {
  const node = unwrap(written);
  if (run.steps++ > MOST_STEPS || run.active.size > DEEPEST || run.active.has(node)) return UNKNOWN;
  run.active.add(node);
  const value = valueOfNode(run, frame, node);
  run.active.delete(node);
  return value;
}
