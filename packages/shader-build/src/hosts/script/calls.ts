/** The values of calls: of the functions of a project, and of a few well-known ones. */

import { concatText, sliceText } from '@tepui/base';
import { entryOf, FILTERED } from '../hosted-program';
import { libraryNameOf, requiredBy } from './callee';
import { callMethod } from './methods';
import { itemsOf, literalValue, type Run } from './run';
import { type Call, isClass, isFunction, isMember, propertyOf, unwrap } from './tree';
import {
  type Frame,
  joined,
  type Lazy,
  memberOf,
  objectOf,
  plainOf,
  spreadInto,
  UNKNOWN,
  type Value,
  writtenAt,
} from './values';
import { importedValue } from './variables';

/** What gives the text of a script element. */
const ELEMENT_TEXTS = ['textContent', 'text', 'innerText', 'innerHTML'];

export function argumentsOf(run: Run, frame: Frame, call: Call): Lazy[] {
  const given = itemsOf(run, frame, call.arguments);
  // A spread may fill any parameter that follows.
  const isSpread = call.arguments.some(({ type }) => type === 'SpreadElement');
  return isSpread ? given.concat(Array.from({ length: 8 }, () => (): Value => UNKNOWN)) : given;
}

export function frameInside({ node, frame }: Value & { kind: 'function' }, given: readonly Lazy[]): Frame {
  const body = isClass(node)
    ? node.body.body.find((each) => each.type === 'ClassMethod' && each.kind === 'constructor')
    : node;
  return { module: frame.module, calls: new Map([...frame.calls, [body ?? node, given]]) };
}

/** Only a function with one way out is followed. */
function returnedValue(run: Run, callee: Value, given: readonly Lazy[]): Value {
  if (callee.kind !== 'function' || isClass(callee.node) || callee.node.async || callee.node.generator) return UNKNOWN;
  const { body } = callee.node;
  const frame = frameInside(callee, given);
  if (body.type !== 'BlockStatement') return run.evaluate(frame, body);
  const { tree } = frame.module;
  const exits = tree
    .inside(callee.node)
    .filter((each) => each.type === 'ReturnStatement' && tree.around(each, isFunction) === callee.node);
  const [exit] = exits;
  return exits.length === 1 && exit.type === 'ReturnStatement' && exit.argument
    ? run.evaluate(frame, exit.argument)
    : UNKNOWN;
}

/** A function that cannot be followed, and is given a shader first, is taken to give it back with changes. */
function calledValue(run: Run, callee: Value, given: readonly Lazy[]): Value {
  const returned = returnedValue(run, callee, given);
  const first =
    returned.kind === 'unknown' || (returned.kind === 'text' && !entryOf(returned.text)) ? given[0]?.() : undefined;
  return first?.kind === 'text' && entryOf(first.text) ? joined([first.text, concatText([FILTERED])]) : returned;
}

function elementValue(run: Run, { module }: Frame, id: string | undefined): Value {
  const element = module.data.find((each) => each.id === id && id !== undefined);
  if (!element) return UNKNOWN;
  const text = (): Value =>
    literalValue(
      run,
      joined([sliceText(module.text, element.start, element.end)]),
      module.path,
      element.start,
      element.end,
    );
  return objectOf(
    ELEMENT_TEXTS.map((name) => [name, text]),
    true,
  );
}

function mapValue([entries]: readonly Lazy[]): Value {
  const list = entries?.() ?? { kind: 'array', items: [] };
  if (list.kind !== 'array') return UNKNOWN;
  const map = objectOf([]);
  for (const entry of list.items) {
    const key = plainOf(memberOf(entry(), '0'));
    if (key === undefined) map.isOpen = true;
    else map.properties.set(String(key), () => memberOf(entry(), '1'));
  }
  return map;
}

function mergedValue(given: readonly Lazy[]): Value {
  const merged = objectOf([]);
  for (const each of given) spreadInto(merged, each());
  return merged;
}

type LibraryFunction = (given: readonly Lazy[], run: Run, frame: Frame) => Value;

const firstOf = ([first]: readonly Lazy[]): Value => first?.() ?? UNKNOWN;

/** By the end of their names. */
const LIBRARY_FUNCTIONS = new Map<string, LibraryFunction>([
  ['Object.assign', mergedValue],
  ['Object.freeze', firstOf],
  ['Map', mapValue],
  ['useMemo', (given, run) => returnedValue(run, firstOf(given), [])],
  ['document.getElementById', (given, run, frame) => elementValue(run, frame, plainOf(firstOf(given))?.toString())],
  [
    'document.querySelector',
    (given, run, frame) => elementValue(run, frame, /^(?:script)?#(.+)/.exec(String(plainOf(firstOf(given))))?.[1]),
  ],
]);

export function callValue(run: Run, frame: Frame, node: Call): Value {
  const required = requiredBy(node);
  if (required !== undefined) return importedValue(run, frame.module, required, undefined);
  const callee = unwrap(node.callee);
  const given = argumentsOf(run, frame, node);
  const { path, isLocal } = libraryNameOf(frame.module, callee);
  const known = LIBRARY_FUNCTIONS.get(path.slice(-2).join('.')) ?? LIBRARY_FUNCTIONS.get(path[path.length - 1]);
  if (known && !isLocal) return known(given, run, frame);
  if (node.type === 'NewExpression') return UNKNOWN;
  if (!isMember(callee)) return calledValue(run, run.evaluate(frame, callee), given);
  const [receiver, name = ''] = [run.evaluate(frame, callee.object), propertyOf(callee)];
  // WebGL's shader object stands for its type, which is all that matters of it.
  if (receiver.kind === 'unknown' && name === 'createShader' && given.length === 1) return firstOf(given);
  if (receiver.kind === 'object' || receiver.kind === 'function')
    return calledValue(run, run.evaluate(frame, callee), given);
  return callMethod(receiver, name, () => given.map((each) => each()), writtenAt(frame, node));
}
