import { didYouMean } from '@tepui/base';
import { type ast, describeVersion } from '@tepui/glsl-parser';
import { UNSET } from '../../../types/qualifiers';
import { allows, type Context, error, requireFeature, resourceLimit } from '../../context';
import { ES, LAYOUT_EXPRESSIONS, REPEATED_LAYOUT_NAMES } from '../../features';
import { refuseInBrowsers } from '../../webgl/report';
import { earlyLayoutRules } from './early-layouts';
import type { LayoutChoice, LayoutRule } from './layout-rule';
import { describePlace, type Place } from './places';
import type { Layout, LayoutEntry } from './written';

/** The name that was chosen. The cast rests on the layout table, which lists the names of each choice. */
export function chosen<Name extends string>(layout: Layout, choice: LayoutChoice): Name | undefined {
  return layout.get(choice)?.name as Name | undefined;
}

export function layoutValue(layout: Layout, name: string): number {
  return layout.get(name)?.value ?? UNSET;
}

/** Reports a value above a resource limit. `slack` is -1 where the limit is a count and the value an index. */
export function checkLayoutLimit(cx: Context, entry: LayoutEntry, limit: `gl_${string}`, slack: 0 | -1): boolean {
  const highest = resourceLimit(cx, limit) + slack;
  if (entry.value <= highest) return true;
  error(cx, 'layout-out-of-range', `'${entry.name}' is ${entry.value}, but ${limit} allows at most ${highest}`, entry);
  return false;
}

/** Adds one `layout(...)` to `layout`. Returns false if something in it was wrong and has been left out. */
export function readLayout(
  cx: Context,
  node: ast.LayoutQualifier,
  place: Place,
  layout: Map<string, LayoutEntry>,
): boolean {
  let valid = true;
  for (const item of node.items) {
    // GLSL 4.60 section 4.4: the names are not case sensitive, though in ES they are.
    const name = allows(cx, ES) ? item.name : item.name.toLowerCase();
    const rule = earlyLayoutRules().get(name) ?? knownRules(cx).get(name);
    if (!rule) reportUnknown(cx, item);
    const value = rule && checkPlace(cx, rule, place, item) ? readValue(cx, rule, item) : undefined;
    if (!rule || value === undefined) {
      valid = false;
      continue;
    }
    if (rule.choice === 'packing' && (name === 'shared' || name === 'packed'))
      refuseInBrowsers(cx, 'webgl-restriction', `WebGL has no '${name}' blocks, only 'std140'`, item);
    const key = rule.choice ?? name;
    const earlier = layout.get(key);
    if (earlier && earlier.pos >= node.pos && key !== 'packing' && key !== 'matrix')
      requireFeature(cx, REPEATED_LAYOUT_NAMES, `giving '${key}' twice in one layout`, item);
    layout.set(key, { name, value, pos: item.pos, end: item.end });
  }
  return valid;
}

function knownRules(cx: Context): ReadonlyMap<string, LayoutRule> {
  return cx.families.laterWords?.layoutRules() ?? earlyLayoutRules();
}

function reportUnknown(cx: Context, item: ast.LayoutItem): void {
  const where = cx.helpForAbsent ? ` of ${describeVersion(cx.language)}` : '';
  const help = didYouMean(item.name, knownRules(cx).keys()) ?? cx.helpForAbsent;
  error(cx, 'unknown-layout', `'${item.name}' is not a layout qualifier${where}`, item, help);
}

function checkPlace(cx: Context, rule: LayoutRule, place: Place, item: ast.LayoutItem): boolean {
  const uses = rule.uses.filter(({ places }) => places & place);
  if (uses.length === 0) {
    error(cx, 'misplaced-layout', `'${item.name}' cannot be used on ${describePlace(place)}`, item);
    return false;
  }
  const { availability } = uses.find((use) => allows(cx, use.availability)) ?? uses[uses.length - 1];
  return requireFeature(cx, availability, `'${item.name}' on ${describePlace(place)}`, item);
}

function readValue(cx: Context, { minimum }: LayoutRule, item: ast.LayoutItem): number | undefined {
  const { name, value: node } = item;
  if (minimum === null && !node) return UNSET;
  if (minimum === null || !node) {
    const message = node ? `'${name}' takes no value` : `'${name}' needs a value, as in '${name} = 1'`;
    error(cx, 'invalid-layout-value', message, item);
    return undefined;
  }
  const value = cx.checkExpression(node);
  if (value.type.kind === 'error') return undefined;
  const isInteger = value.type.name === 'int' || value.type.name === 'uint';
  if (value.kind !== 'constant' || !isInteger) {
    error(cx, 'invalid-layout-value', `the value of '${name}' must be a constant integer`, node);
    return undefined;
  }
  if (value.values[0] < minimum) {
    error(cx, 'layout-out-of-range', `'${name}' is ${value.values[0]}, but must be at least ${minimum}`, node);
    return undefined;
  }
  if (node.kind !== 'literal') requireFeature(cx, LAYOUT_EXPRESSIONS, 'a layout value that is not a literal', node);
  return Number(value.values[0]);
}
