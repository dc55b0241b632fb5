/** What a variable, an import or a property holds where it is used. */

import type * as js from '@babel/types';
import type { MappedText } from '@tepui/base';
import { entryOf } from '../hosted-program';
import { exportsOf, WHOLE_MODULE } from './imports';
import type { Module } from './module';
import { computedKey, lazily, literalValue, MOST_STEPS, type Run, topFrame } from './run';
import type { Binding } from './scopes';
import { endOf, holds, isClass, isFunction, keyOf, type Member, type Node, startOf } from './tree';
import {
  type Frame,
  joined,
  type Lazy,
  memberOf,
  objectOf,
  textOf,
  UNDEFINED,
  UNKNOWN,
  type Value,
  writtenAt,
} from './values';

/** A shader file, like a CommonJS module, is its own default export. A namespace has no `name`. */
export function importedValue(run: Run, importer: Module, specifier: string, name: string | undefined): Value {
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
    return 'node' in found ? run.evaluate(topFrame(loaded), found.node) : passedOn(found.specifier, found.name);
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
  if (source.kind === 'variable' && source.init) value = run.evaluate(frame, source.init);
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
    value = run.evaluate(frame, start.right);
  const additions = earlier.slice(last + 1);
  if (additions.length === 0) return value;
  if (value.kind !== 'text') return UNKNOWN;
  const added = (write: Node): MappedText => {
    const isKnown = write.type === 'AssignmentExpression' && isSure(write);
    return textOf(isKnown ? run.evaluate(frame, write.right) : UNKNOWN, writtenAt(frame, write));
  };
  return joined([value.text, ...additions.map(added)]);
}

export function variableValue(run: Run, frame: Frame, node: js.Identifier): Value {
  const binding = frame.module.scopes.bindingOf(node);
  if (!binding) return node.name === 'undefined' ? UNDEFINED : { kind: 'unknown', name: node.name };
  const isEmpty = binding.source.kind === 'variable' && !binding.source.init;
  return writtenValue(run, frame, node, binding.writes, isEmpty ? undefined : () => declaredValue(run, frame, binding));
}

export function classMember(run: Run, frame: Frame, owner: Node, key: string | undefined, isStatic: boolean): Value {
  for (const each of isClass(owner) ? owner.body.body : []) {
    if (!('key' in each) || each.type === 'TSDeclareMethod' || each.static !== isStatic) continue;
    if (key === undefined || keyOf(each.key, 'computed' in each && each.computed) !== key) continue;
    return run.evaluate(frame, 'value' in each && each.value ? each.value : each);
  }
  return UNKNOWN;
}

export function memberValue(run: Run, frame: Frame, node: Member): Value {
  const key = computedKey(run, frame, node.property, node.computed);
  const object = run.evaluate(frame, node.object);
  // What `require` gives for a shader file has a default export or not, by the bundler.
  if (object.kind === 'text' && key === 'default') return object;
  const writes = frame.module.scopes.writesTo(node);
  const isStatic = object.kind === 'function' && isClass(object.node);
  if (writes.length === 0)
    return isStatic ? classMember(run, object.frame, object.node, key, true) : memberOf(object, key);
  const initial = object.kind === 'object' && key !== undefined ? object.properties.get(key) : undefined;
  return writtenValue(run, frame, node, writes, initial);
}
