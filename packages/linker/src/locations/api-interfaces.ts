/** Locations that the application sees: vertex inputs and fragment outputs. OpenGL 4.6 sections 11.1.1 and 15.2.3. */

import { locationCount, UNSET } from '@tepui/glsl-ir';
import { at, type Global, type LinkContext, report, type StageDraft } from '../context';
import { type LimitName, limitOf } from '../limits/limit-of';
import { Tally } from '../limits/tally';
import { describeVariable } from '../variables';
import { LocationAllocator } from './allocator';
import { locationsOf, place, SlotTable } from './slot-table';

/** Vulkan's limits belong to the device. This one only keeps the tables small. */
export const VULKAN_LOCATIONS = 256;

export function userVariables(stage: StageDraft, mode: 'in' | 'out'): Global[] {
  return stage.globals.filter(({ variable }) => variable.mode === mode && !variable.builtin);
}

function locationLimit(context: LinkContext, name: LimitName): number {
  return context.api === 'vulkan' ? VULKAN_LOCATIONS : limitOf(context, name);
}

/** What the caller bound a name to. GL takes an array's name with or without `[0]`. */
function lookUp<T>(bindings: Readonly<Record<string, T>> | undefined, { variable }: Global): T | undefined {
  if (!bindings) return undefined;
  const name = [variable.name, `${variable.name}[0]`].find((candidate) => Object.hasOwn(bindings, candidate));
  return name === undefined ? undefined : bindings[name];
}

function checkBound(
  context: LinkContext,
  stage: StageDraft,
  { variable }: Global,
  location: number,
  index = 0,
): boolean {
  if (Number.isInteger(location) && location >= 0 && (index === 0 || index === 1)) return true;
  const target = index === 0 ? `location ${location}` : `location ${location}, index ${index}`;
  const message = `${describeVariable(variable)} cannot be bound to ${target}`;
  report(context, { code: 'invalid-location', message, here: at(stage, variable.pos) });
  return false;
}

function assignRemaining(
  context: LinkContext,
  stage: StageDraft,
  table: SlotTable,
  rest: Global[],
  name: LimitName,
): void {
  // Among fixed locations, the long ones go first, while there are still long gaps.
  if (table.occupants.length > 0) rest.sort((a, b) => locationsOf(stage, b) - locationsOf(stage, a));
  const allocator = new LocationAllocator(table.occupants);
  const limit = locationLimit(context, name);
  for (const global of rest) {
    const count = locationsOf(stage, global);
    place(global, allocator.take(count));
    if (global.location + count <= limit) continue;
    const message = `there is no room for ${describeVariable(global.variable)} in the ${limit} locations of ${name}`;
    report(context, { code: 'too-many-resources', message, here: at(stage, global.variable.pos) });
    return;
  }
}

/** OpenGL 4.6 section 11.1.1: a `dvec3` or a `dvec4` has one location, but counts as two attributes. */
export function checkDoubleAttributes(context: LinkContext, stage: StageDraft, inputs: readonly Global[]): void {
  const attributes = new Tally();
  const counted = new Set<number>();
  for (const { variable, active, location } of inputs) {
    if (active && !counted.has(location)) attributes.add(stage, variable, locationCount(variable.type));
    counted.add(location);
  }
  attributes.check(context, 'the vertex stage', 'attributes', 'gl_MaxVertexAttribs');
}

export function locateVertexInputs(context: LinkContext, stage: StageDraft): void {
  const errorsBefore = context.reporter.errorCount;
  const table = new SlotTable(context, stage, locationLimit(context, 'gl_MaxVertexAttribs'));
  // Desktop GL and ES 2.0 let attributes alias, as long as a path through the shader reads only one.
  const mayAlias = context.api !== 'vulkan' && (!context.es || context.version < 300);
  const inputs = userVariables(stage, 'in');
  const rest: Global[] = [];
  for (const global of inputs) {
    const written = global.variable.qualifiers.location;
    const bound = global.active ? lookUp(context.options.attribLocations, global) : undefined;
    if (written !== UNSET) place(global, written);
    else if (bound !== undefined && checkBound(context, stage, global, bound)) place(global, bound);
    else if (global.active) rest.push(global);
    if (global.location !== UNSET) table.add(global, mayAlias);
  }
  table.countPackedComponents();
  assignRemaining(context, stage, table, rest, 'gl_MaxVertexAttribs');
  if (context.api === 'gl' && context.reporter.errorCount === errorsBefore)
    context.families.desktop?.checkDoubleAttributes(context, stage, inputs);
}

/** OpenGL 4.6 section 15.2.3: dual-source blending leaves fewer draw buffers for all outputs. */
function checkDualSource(context: LinkContext, stage: StageDraft, outputs: readonly Global[]): void {
  const second = outputs.find(({ active, index }) => active && index === 1);
  const limit = locationLimit(context, 'gl_MaxDualSourceDrawBuffers');
  const beyond = (global: Global): boolean =>
    global.active && global.index !== 1 && global.location + locationsOf(stage, global) > limit;
  const excess = second && outputs.find(beyond);
  if (!excess) return;
  report(context, {
    code: 'invalid-location',
    message: `with dual-source blending, output '${excess.variable.name}' must be below location ${limit}`,
    here: at(stage, excess.variable.pos, `location ${excess.location} here`),
    there: at(stage, second.variable.pos, 'index 1 here'),
  });
}

export function locateFragmentOutputs(context: LinkContext, stage: StageDraft): void {
  const outputs = userVariables(stage, 'out');
  if (outputs.length === 0) return;
  const rest: Global[] = [];
  for (const global of outputs) {
    const { location, index } = global.variable.qualifiers;
    const bound = global.active ? lookUp(context.options.fragDataLocations, global) : undefined;
    const target = typeof bound === 'object' ? bound : bound !== undefined && { location: bound, index: undefined };
    global.index = index;
    if (location !== UNSET) place(global, location);
    else if (target && checkBound(context, stage, global, target.location, target.index)) {
      place(global, target.location);
      global.index = target.index ?? UNSET;
    } else if (global.active) rest.push(global);
  }
  const [firstSource, secondSource] = (['gl_MaxDrawBuffers', 'gl_MaxDualSourceDrawBuffers'] as const).map(
    (name) => new SlotTable(context, stage, locationLimit(context, name)),
  );
  for (const global of outputs)
    if (global.location !== UNSET) (global.index === 1 ? secondSource : firstSource).add(global);
  firstSource.countPackedComponents();
  secondSource.countPackedComponents();
  assignRemaining(context, stage, firstSource, rest, 'gl_MaxDrawBuffers');
  checkDualSource(context, stage, outputs);
}
