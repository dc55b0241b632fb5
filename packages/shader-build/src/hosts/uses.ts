/** Reads one node of a host for the shaders that it hands to an engine. */
import type * as js from '@babel/types';
import type { MappedText } from '@tepui/base';
import type { Stage } from '@tepui/compiler';
import type { Holder } from '@tepui/engines';
import { readOptions } from './holders';
import { entryOf, HOLE, stageInText } from './hosted-program';
import { materialOfElement, type Place, placesOf, SHADER_STORE, type Slot, STAGE_PROPERTIES } from './places';
import { type LibraryName, libraryNameOf } from './script/callee';
import { argumentsOf, frameInside } from './script/calls';
import { evaluate } from './script/evaluate';
import type { Module } from './script/module';
import { lazily, type Run } from './script/run';
import { type Call, isCall, isClass, isFunction, isMember, keyOf, type Node, propertyOf } from './script/tree';
import { type Frame, type Lazy, memberOf, objectOf, spreadInto, type Value, writtenAt } from './script/values';
import { classMember } from './script/variables';

/** One stage, as it reaches a place. */
export interface Use {
  module: Module;
  site: Node;
  /** The uses that share it are the stages of one program, if there is one of each. */
  group: string;
  /** Undefined if the place takes any. */
  stage: Stage | undefined;
  /** Undefined if it cannot be known. */
  text: MappedText | undefined;
  holder: Holder;
  unseen: Place['unseen'] & string;
  certainty: number;
  /** For one without text: whether a shader on its way here is checked in its place. */
  isReached?: boolean;
}

type Common = Pick<Use, 'site' | 'group' | 'holder' | 'unseen' | 'certainty'>;

const STAGES = ['vertex', 'fragment'] as const;
const STAGE_OF_TYPE = new Map<string | undefined, Stage>([
  ['VERTEX_SHADER', 'vertex'],
  ['FRAGMENT_SHADER', 'fragment'],
]);
const [MATERIAL_PROPERTIES] = STAGE_PROPERTIES;
const DEEPEST_CALL = 3;

function useOf({ module }: Frame, value: Value | undefined, stage: Stage | undefined, common: Common): Use[] {
  if (value?.kind === 'text' && entryOf(value.text)) return [{ module, stage, text: value.text, ...common }];
  const isUnknown = value?.kind === 'unknown' || (value?.kind === 'text' && value.text.text.includes(HOLE));
  return isUnknown && common.certainty === 2 ? [{ module, stage, text: undefined, ...common }] : [];
}

function withOptions(common: Common, object: Value | undefined): Common {
  const { declaresAnything, ...options } = readOptions(object);
  return { ...common, holder: { ...common.holder, ...options }, unseen: declaresAnything ? 'anything' : common.unseen };
}

function groupOf(frame: Frame, site: Node): string {
  return `${frame.module.path}:${site.start}-${site.end}`;
}

/** The function that a node is in. */
function groupAround(frame: Frame, site: Node): string {
  return `${frame.module.path}:${frame.module.tree.around(site, isFunction)?.start}`;
}

function valueAt(given: readonly Lazy[], slot: Slot | undefined): Value | undefined {
  if (!slot) return undefined;
  const [index, ...keys] = slot;
  let value: Value | undefined = given[index]?.();
  for (const key of keys) {
    const isMissing: boolean = value?.kind === 'object' ? !value.properties.has(key) : value?.kind !== 'array';
    value = value && !isMissing ? memberOf(value, key) : undefined;
  }
  return value;
}

function placeUses(frame: Frame, call: Call, given: readonly Lazy[], place: Place, { path, from }: LibraryName): Use[] {
  const isFollowed = place.unseen !== 'unfollowed';
  const base: Common = {
    site: call,
    group: place.either || !place.vertex || !place.fragment ? groupAround(frame, call) : groupOf(frame, call),
    holder: { callee: path[0] === 'BABYLON' ? `BABYLON.${place.callee}` : place.callee, from: from ?? place.engine },
    unseen: place.unseen ?? 'macros',
    certainty: isFollowed ? 2 : 1,
  };
  const common = withOptions(base, valueAt(given, place.options));
  if (place.either) {
    const types = given.map((each) => each()).map((value) => value.kind === 'unknown' && STAGE_OF_TYPE.get(value.name));
    const value = valueAt(given, place.either);
    // A condition on the type may have chosen the text, so the text is believed first.
    const shown = value?.kind === 'text' ? stageInText(value.text.text) : undefined;
    return useOf(frame, value, shown ?? (types.find(Boolean) || undefined), common);
  }
  return STAGES.flatMap((stage) => {
    const property = place[stage]?.slice(1).join('.') || undefined;
    return useOf(frame, valueAt(given, place[stage]), stage, { ...common, holder: { ...common.holder, property } });
  });
}

function holdsShader(value: Value, depth: number): boolean {
  if (value.kind === 'text') return entryOf(value.text) !== undefined;
  if (depth === 0) return false;
  const parts = value.kind === 'object' ? [...value.properties.values()] : value.kind === 'array' ? value.items : [];
  return parts.length <= 32 && parts.some((part) => holdsShader(part(), depth - 1));
}

function calleeOf(run: Run, frame: Frame, { callee }: Call): Value {
  const home = frame.module.tree.around(callee, isClass);
  if (home?.superClass && callee.type === 'Super') return evaluate(run, frame, home.superClass);
  const isOwnMethod = home && isMember(callee) && callee.object.type === 'ThisExpression';
  return isOwnMethod ? classMember(run, frame, home, propertyOf(callee), false) : evaluate(run, frame, callee);
}

/** A function of the project that is given a shader is read with that shader as its argument. */
function usesInside(run: Run, frame: Frame, call: Call, given: readonly Lazy[], depth: number): Use[] {
  if (depth >= DEEPEST_CALL || !given.some((each) => holdsShader(each(), 1))) return [];
  const callee = calleeOf(run, frame, call);
  if (callee.kind !== 'function') return [];
  const inner = frameInside(callee, given);
  const nodes = inner.module.tree.inside(callee.node);
  const uses = nodes.flatMap((node) => usesAt(run, inner, node, depth + 1));
  // It does something to the text that cannot be followed.
  if (uses.length > 0 && uses.every(({ text }) => !text)) {
    const placeOf = (index: number): Place => ({ callee: '', either: [index], unseen: 'unfollowed' });
    const passed = given.flatMap((_, index) => placeUses(frame, call, given, placeOf(index), { path: [] }));
    return [...passed, ...uses.map((use) => ({ ...use, group: '', isReached: true }))];
  }
  const isAlone = uses.filter(({ certainty }) => certainty === 2).length === 1;
  // A helper that compiles one stage leaves the pairing to its caller.
  return uses.map((use) => ({
    ...use,
    group: isAlone ? groupAround(frame, call) : `${groupOf(frame, call)} ${use.group}`,
  }));
}

/** Many helpers have the name of p5.js's function, and take their arguments in another order. */
function isMisplaced({ stage, text, holder }: Use): boolean {
  return stage !== undefined && holder.callee === 'createShader' && (stageInText(text?.text ?? '') ?? stage) !== stage;
}

function callUses(run: Run, frame: Frame, call: Call, depth: number): Use[] {
  if (call.arguments.length === 0) return [];
  const given = argumentsOf(run, frame, call);
  const name = libraryNameOf(frame.module, call.callee);
  const found = placesOf(name, frame.module.text.text).map((place) => placeUses(frame, call, given, place, name));
  const known = found.find((uses) => uses.some(({ text }) => text) && !uses.some(isMisplaced));
  if (known) return known;
  const mayBeOwn = name.isLocal || (isMember(call.callee) ? call.callee.object.type === 'ThisExpression' : !name.from);
  const inside = mayBeOwn ? usesInside(run, frame, call, given, depth) : [];
  // A name such as `Filter` or `createShader` says too little to count what it is given.
  const isSurelyEngines = name.from !== undefined || /Material$|shaderSource/.test(name.path.at(-1) ?? '');
  return inside.length > 0 || !isSurelyEngines ? inside : found.flat();
}

function propertyUses(frame: Frame, object: Value, names: readonly string[], base: Common): Use[] {
  if (object.kind !== 'object') return [];
  const values = names.map((name) => object.properties.get(name)?.());
  if (base.certainty < 2 && !values.some((value) => value && holdsShader(value, 0))) return [];
  const common = withOptions(base, object);
  return STAGES.flatMap((stage, index) =>
    useOf(frame, values[index], stage, { ...common, holder: { ...common.holder, property: names[index] } }),
  );
}

function objectUses(run: Run, frame: Frame, node: js.ObjectExpression): Use[] {
  const keys = node.properties.map((each) => each.type === 'ObjectProperty' && keyOf(each.key, each.computed));
  const names = STAGE_PROPERTIES.find((pair) => pair.some((name) => keys.includes(name)));
  if (!names) return [];
  const parent = frame.module.tree.parentOf(node);
  const callee = parent && isCall(parent) ? libraryNameOf(frame.module, parent.callee) : undefined;
  // What another library is given, it may put anything before.
  const isMaterial = names === MATERIAL_PROPERTIES && (!callee || callee.from === 'three');
  const holder = { callee: callee?.from === 'three' ? callee.path.at(-1) : undefined, from: callee?.from };
  const common = { site: node, group: groupOf(frame, node), holder, certainty: 1 };
  return propertyUses(frame, evaluate(run, frame, node), names, {
    ...common,
    unseen: isMaterial ? 'engine' : 'unfollowed',
  });
}

export function elementUses(frame: Frame, site: Node, name: string, attributes: Value): Use[] {
  const callee = materialOfElement(name);
  const known = callee
    ? ({ unseen: 'macros', certainty: 2 } as const)
    : ({ unseen: 'unfollowed', certainty: 1 } as const);
  return propertyUses(frame, attributes, MATERIAL_PROPERTIES, {
    site,
    group: groupOf(frame, site),
    holder: { callee },
    ...known,
  });
}

function jsxUses(run: Run, frame: Frame, node: js.JSXOpeningElement): Use[] {
  const name = writtenAt(frame, node.name).text;
  const isStage = (each: Node): boolean =>
    each.type === 'JSXAttribute' && MATERIAL_PROPERTIES.some((key) => key === each.name.name);
  if (!materialOfElement(name) && !node.attributes.some(isStage)) return [];
  const attributes = objectOf([]);
  for (const each of node.attributes) {
    if (each.type === 'JSXSpreadAttribute') spreadInto(attributes, evaluate(run, frame, each.argument));
    else if (each.name.name === 'args' && each.value)
      spreadInto(attributes, memberOf(evaluate(run, frame, each.value), '0'));
    else if (!each.value) attributes.properties.set(String(each.name.name), () => ({ kind: 'constant', value: true }));
    else attributes.properties.set(String(each.name.name), lazily(run, frame, each.value));
  }
  return elementUses(frame, node, name, attributes);
}

/** `owner` is the object whose property is set, unless it is a class's own field. */
function assignedUses(
  run: Run,
  frame: Frame,
  site: Node,
  owner: Node | undefined,
  property: string | undefined,
  value: Node,
): Use[] {
  const stored = SHADER_STORE.key.exec(property ?? '');
  if (stored && owner && libraryNameOf(frame.module, owner).path.at(-1) === SHADER_STORE.name) {
    const common = {
      site,
      group: `${frame.module.path} ${stored[1]}`,
      holder: { from: SHADER_STORE.from },
      certainty: 1,
    };
    // Its macros are given wherever it is used by name.
    return useOf(frame, evaluate(run, frame, value), stored[2] ? 'vertex' : 'fragment', {
      ...common,
      unseen: 'macros',
    });
  }
  const stage = STAGES.find((_, index) => MATERIAL_PROPERTIES[index] === property);
  if (!stage) return [];
  const home = !owner || owner.type === 'ThisExpression' ? frame.module.tree.around(site, isClass) : undefined;
  const base = home?.superClass && libraryNameOf(frame.module, home.superClass);
  const callee = base ? materialOfElement(base.path.at(-1) ?? '') : undefined;
  const group = `${groupAround(frame, site)} ${home?.start} ${owner && writtenAt(frame, owner).text}`;
  const common = { site, group, holder: { callee, property }, certainty: 1 };
  return useOf(frame, evaluate(run, frame, value), stage, { ...common, unseen: callee ? 'macros' : 'anything' });
}

/** `depth` is the number of calls that have been followed to get here. */
export function usesAt(run: Run, frame: Frame, node: Node, depth = 0): Use[] {
  if (isCall(node)) return callUses(run, frame, node, depth);
  switch (node.type) {
    case 'ObjectExpression':
      return objectUses(run, frame, node);
    case 'JSXOpeningElement':
      return jsxUses(run, frame, node);
    case 'ClassProperty':
      return node.value ? assignedUses(run, frame, node, undefined, keyOf(node.key, node.computed), node.value) : [];
    case 'AssignmentExpression':
      if (node.operator !== '=' || !isMember(node.left)) return [];
      return assignedUses(run, frame, node, node.left.object, propertyOf(node.left), node.right);
    default:
      return [];
  }
}

export function maybeSite(node: Node): boolean {
  return (
    isCall(node) ||
    ['ObjectExpression', 'JSXOpeningElement', 'ClassProperty', 'AssignmentExpression'].includes(node.type)
  );
}
