/** Works out the values of a host's expressions as far as its text shows them. Nothing of the host is run. */
import type * as js from '@babel/types';
import { appendTo, concatText, countUpTo, type MappedText, sliceText, standIn } from '@tepui/base';
import { entryOf, FILTERED, HOLE, placeKey } from '../hosted-program';
import { libraryNameOf, requiredBy } from './callee';
import { exportsOf, type Imports, WHOLE_MODULE } from './imports';
import { callMethod } from './methods';
import type { Module } from './module';
import type { Binding } from './scopes';
import {
  type Call,
  endOf,
  holds,
  isCall,
  isClass,
  isFunction,
  isMember,
  keyOf,
  type Member,
  type Node,
  propertyOf,
  startOf,
  unwrap,
} from './tree';
import {
  cookedText,
  type Frame,
  joined,
  type Lazy,
  memberOf,
  objectOf,
  plainOf,
  spreadInto,
  textOf,
  trimmedStart,
  truthOf,
  UNDEFINED,
  UNKNOWN,
  type Value,
  writtenAt,
} from './values';

/** One evaluation, under one set of answers to the conditions that cannot be known. */
export interface Run {
  imports: Imports;
  /** The conditions that are taken to be false. All others are taken to be true. */
  denied: ReadonlySet<string>;
  asked: Set<string>;
  /** The strings that it has met, by where they are written. */
  literals: Map<string, { path: string; start: number; end: number }>;
  /** The expressions that are being evaluated, one of which may be defined by itself. */
  active: Set<Node>;
  steps: number;
}

const MOST_STEPS = 20_000;
const DEEPEST = 200;

const ARITHMETIC = new Map<string, (a: number, b: number) => number>([
  ['+', (a, b) => a + b],
  ['-', (a, b) => a - b],
  ['*', (a, b) => a * b],
  ['/', (a, b) => a / b],
]);

/** What gives the text of a script element. */
const ELEMENT_TEXTS = ['textContent', 'text', 'innerText', 'innerHTML'];

export function createRun(imports: Imports, denied: ReadonlySet<string> = new Set()): Run {
  return { imports, denied, asked: new Set(), literals: new Map(), active: new Set(), steps: 0 };
}

export function topFrame(module: Module): Frame {
  return { module, calls: new Map() };
}

export function isGlslTag(tag: Node): boolean {
  const name = tag.type === 'Identifier' ? tag.name : propertyOf(tag);
  return name?.toLowerCase() === 'glsl';
}

function literalValue(run: Run, value: Value, path: string, start: number, end: number): Value {
  run.literals.set(placeKey(path, start), { path, start, end });
  return value;
}

/** Where the strings are written that a text was made of. */
export function literalsIn({ literals }: Run, { origins, pieces }: MappedText): string[] {
  const starts = new Map<string, number[]>();
  for (const { from } of pieces) if (from) appendTo(starts, origins[from.origin].path, from.start);
  for (const list of starts.values()) list.sort((a, b) => a - b);
  const upTo = (path: string, offset: number): number => countUpTo(starts.get(path) ?? [], offset);
  return [...literals].flatMap(([key, { path, start, end }]) =>
    upTo(path, end - 1) > upTo(path, start - 1) ? [key] : [],
  );
}

function stringValue(run: Run, { module }: Frame, node: js.StringLiteral): Value {
  const written = sliceText(module.text, startOf(node) + 1, endOf(node) - 1);
  const hasEscapes = module.tree.parentOf(node)?.type !== 'JSXAttribute';
  return literalValue(
    run,
    { kind: 'text', text: hasEscapes ? cookedText(written) : written },
    module.path,
    startOf(node),
    endOf(node),
  );
}

function templateValue(run: Run, frame: Frame, node: js.TemplateLiteral, tag?: Node): Value {
  const isRaw = tag !== undefined && propertyOf(tag) === 'raw';
  const parts = node.quasis.flatMap((quasi, index) => {
    const text = isRaw ? writtenAt(frame, quasi) : cookedText(writtenAt(frame, quasi));
    if (quasi.tail) return [text];
    const value = evaluate(run, frame, node.expressions[index]);
    const site = sliceText(frame.module.text, endOf(quasi), startOf(node.quasis[index + 1]));
    // A tag may write a number as a float.
    return [text, textOf(tag && !isRaw && value.kind === 'constant' ? UNKNOWN : value, site)];
  });
  if (tag && !isRaw) parts.splice(0, 1, trimmedStart(parts[0]));
  if (tag && !isRaw && !isGlslTag(tag)) parts.push(standIn(`\n${HOLE}`, writtenAt(frame, tag)));
  return literalValue(run, joined(parts), frame.module.path, startOf(node), endOf(node));
}

function binaryValue(run: Run, frame: Frame, node: js.BinaryExpression): Value {
  const terms: Node[] = [node.right];
  let first: Node = node.left;
  for (; node.operator === '+' && first.type === 'BinaryExpression' && first.operator === '+'; first = first.left)
    terms.push(first.right);
  let value = evaluate(run, frame, first);
  const parts: MappedText[] = [];
  for (const term of terms.reverse()) {
    const next = evaluate(run, frame, term);
    if (parts.length === 0 && node.operator === '+' && (value.kind === 'text' || next.kind === 'text'))
      parts.push(textOf(value, writtenAt(frame, first)));
    if (parts.length > 0) parts.push(textOf(next, writtenAt(frame, term)));
    else {
      const [a, b, apply] = [plainOf(value), plainOf(next), ARITHMETIC.get(node.operator)];
      value =
        apply && typeof a === 'number' && typeof b === 'number' ? { kind: 'constant', value: apply(a, b) } : UNKNOWN;
    }
  }
  return parts.length > 0 ? joined(parts) : value;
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

export function lazily(run: Run, frame: Frame, node: Node | null): Lazy {
  let value: Value | undefined;
  return () => (value ??= node ? evaluate(run, frame, node) : UNDEFINED);
}

function itemsOf(run: Run, frame: Frame, nodes: readonly (Node | null)[]): Lazy[] {
  return nodes.flatMap((node) => {
    if (node?.type !== 'SpreadElement') return [lazily(run, frame, node)];
    const spread = evaluate(run, frame, node.argument);
    return spread.kind === 'array' ? spread.items : [(): Value => UNKNOWN];
  });
}

export function argumentsOf(run: Run, frame: Frame, call: Call): Lazy[] {
  const given = itemsOf(run, frame, call.arguments);
  // A spread may fill any parameter that follows.
  const isSpread = call.arguments.some(({ type }) => type === 'SpreadElement');
  return isSpread ? given.concat(Array.from({ length: 8 }, () => (): Value => UNKNOWN)) : given;
}

function computedKey(run: Run, frame: Frame, key: Node, computed: boolean | undefined): string | undefined {
  return keyOf(key, computed) ?? plainOf(evaluate(run, frame, key))?.toString();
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

/** A shader file, like a CommonJS module, is its own default export. A namespace has no `name`. */
function importedValue(run: Run, importer: Module, specifier: string, name: string | undefined): Value {
  const loaded = run.steps++ < MOST_STEPS ? run.imports.load(specifier, importer) : undefined;
  if (!loaded) return { kind: 'unknown', name };
  if ('origins' in loaded)
    return (name ?? 'default') === 'default'
      ? literalValue(run, { kind: 'text', text: loaded }, loaded.origins[0].path, 0, loaded.text.length)
      : UNKNOWN;
  const { named, starred } = exportsOf(loaded);
  const exported = (key: string): Value => {
    const found = named.get(key);
    if (!found) return UNKNOWN;
    return 'node' in found ? evaluate(run, topFrame(loaded), found.node) : passedOn(found.specifier, found.name);
  };
  const passedOn = (from: string, key: string | undefined): Value => {
    const [marker] = loaded.statements;
    if (run.active.has(marker)) return UNKNOWN;
    run.active.add(marker);
    const value = importedValue(run, loaded, from, key);
    run.active.delete(marker);
    return value;
  };
  if (name !== undefined && named.has(name)) return exported(name);
  if (named.has(WHOLE_MODULE))
    return (name ?? 'default') === 'default' ? exported(WHOLE_MODULE) : memberOf(exported(WHOLE_MODULE), name);
  if (name === undefined)
    return objectOf(
      [...named.keys()].map((key = '') => [key, () => exported(key)]),
      true,
    );
  for (const from of starred) {
    const value = passedOn(from, name);
    if (value.kind !== 'unknown') return value;
  }
  return { kind: 'unknown', name };
}

/** A default that is a whole shader has to work, whatever else may be given. Any other may be a mere stand-in. */
function withFallback(value: Value, fallback: Lazy): Value {
  if (value === UNDEFINED) return fallback();
  const usual = value.kind === 'unknown' ? fallback() : value;
  return usual.kind === 'text' && entryOf(usual.text) ? usual : value;
}

function declaredValue(run: Run, frame: Frame, { source, steps }: Binding): Value {
  let value = UNKNOWN;
  let rest = steps;
  if (source.kind === 'variable' && source.init) value = evaluate(run, frame, source.init);
  else if (source.kind === 'parameter' && frame.calls.has(source.of))
    value = frame.calls.get(source.of)?.[source.index]?.() ?? UNDEFINED;
  else if (source.kind === 'import') {
    value = importedValue(
      run,
      frame.module,
      source.specifier,
      steps[0] && 'key' in steps[0] ? steps[0].key : undefined,
    );
    rest = [];
  }
  for (const step of rest) {
    if ('fallback' in step) value = withFallback(value, lazily(run, frame, step.fallback));
    else if (value.kind === 'object' && !value.isOpen && step.key && !value.properties.has(step.key)) value = UNDEFINED;
    else value = memberOf(value, step.key);
  }
  return value;
}

/** What a variable or a property holds at `use`. An assignment that may not have run gives something unknown. */
function writtenValue(run: Run, frame: Frame, use: Node, writes: readonly Node[], initial: Lazy | undefined): Value {
  const { tree } = frame.module;
  const home = tree.around(use, isFunction);
  const earlier = writes.filter((write) => endOf(write) <= startOf(use) || tree.around(write, isFunction) !== home);
  const isSure = (write: Node): boolean => {
    const statement = tree.parentOf(write);
    const block = statement?.type === 'ExpressionStatement' ? tree.parentOf(statement) : undefined;
    return (!initial && writes.length === 1) || (block !== undefined && 'body' in block && holds(block, use));
  };
  const last = earlier.findLastIndex((write) => write.type !== 'AssignmentExpression' || write.operator !== '+=');
  const start = earlier[last];
  let value = UNKNOWN;
  if (!start) value = initial?.() ?? UNKNOWN;
  else if (
    start.type === 'AssignmentExpression' &&
    start.operator === '=' &&
    !start.left.type.endsWith('Pattern') &&
    isSure(start)
  )
    value = evaluate(run, frame, start.right);
  const additions = earlier.slice(last + 1);
  if (additions.length === 0) return value;
  if (value.kind !== 'text') return UNKNOWN;
  const added = (write: Node): MappedText => {
    const isKnown = write.type === 'AssignmentExpression' && isSure(write);
    return textOf(isKnown ? evaluate(run, frame, write.right) : UNKNOWN, writtenAt(frame, write));
  };
  return joined([value.text, ...additions.map(added)]);
}

function variableValue(run: Run, frame: Frame, node: js.Identifier): Value {
  const binding = frame.module.scopes.bindingOf(node);
  if (!binding) return node.name === 'undefined' ? UNDEFINED : { kind: 'unknown', name: node.name };
  const isEmpty = binding.source.kind === 'variable' && !binding.source.init;
  return writtenValue(run, frame, node, binding.writes, isEmpty ? undefined : () => declaredValue(run, frame, binding));
}

export function classMember(run: Run, frame: Frame, owner: Node, key: string | undefined, isStatic: boolean): Value {
  for (const each of isClass(owner) ? owner.body.body : []) {
    if (!('key' in each) || each.type === 'TSDeclareMethod' || each.static !== isStatic) continue;
    if (key === undefined || keyOf(each.key, 'computed' in each && each.computed) !== key) continue;
    return evaluate(run, frame, 'value' in each && each.value ? each.value : each);
  }
  return UNKNOWN;
}

function memberValue(run: Run, frame: Frame, node: Member): Value {
  const key = computedKey(run, frame, node.property, node.computed);
  const object = evaluate(run, frame, node.object);
  // What `require` gives for a shader file has a default export or not, by the bundler.
  if (object.kind === 'text' && key === 'default') return object;
  const writes = frame.module.scopes.writesTo(node);
  const isStatic = object.kind === 'function' && isClass(object.node);
  if (writes.length === 0)
    return isStatic ? classMember(run, object.frame, object.node, key, true) : memberOf(object, key);
  const initial = object.kind === 'object' && key !== undefined ? object.properties.get(key) : undefined;
  return writtenValue(run, frame, node, writes, initial);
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
  if (body.type !== 'BlockStatement') return evaluate(run, frame, body);
  const { tree } = frame.module;
  const exits = tree
    .inside(callee.node)
    .filter((each) => each.type === 'ReturnStatement' && tree.around(each, isFunction) === callee.node);
  const [exit] = exits;
  return exits.length === 1 && exit.type === 'ReturnStatement' && exit.argument
    ? evaluate(run, frame, exit.argument)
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

function callValue(run: Run, frame: Frame, node: Call): Value {
  const required = requiredBy(node);
  if (required !== undefined) return importedValue(run, frame.module, required, undefined);
  const callee = unwrap(node.callee);
  const given = argumentsOf(run, frame, node);
  const { path, isLocal } = libraryNameOf(frame.module, callee);
  const known = LIBRARY_FUNCTIONS.get(path.slice(-2).join('.')) ?? LIBRARY_FUNCTIONS.get(path[path.length - 1]);
  if (known && !isLocal) return known(given, run, frame);
  if (node.type === 'NewExpression') return UNKNOWN;
  if (!isMember(callee)) return calledValue(run, evaluate(run, frame, callee), given);
  const [receiver, name = ''] = [evaluate(run, frame, callee.object), propertyOf(callee)];
  // WebGL's shader object stands for its type, which is all that matters of it.
  if (receiver.kind === 'unknown' && name === 'createShader' && given.length === 1) return firstOf(given);
  if (receiver.kind === 'object' || receiver.kind === 'function')
    return calledValue(run, evaluate(run, frame, callee), given);
  return callMethod(receiver, name, () => given.map((each) => each()), writtenAt(frame, node));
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
