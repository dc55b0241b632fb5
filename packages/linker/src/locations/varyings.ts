/** Pairs each stage's outputs with the next stage's inputs, and gives both sides their locations. */

import { didYouMean } from '@tepui/base';
import { blockOf, UNSET } from '@tepui/glsl-ir';
import type { Problem } from '../context';
import { at, type Global, type LinkContext, report, type StageDraft } from '../context';
import { checkVaryingLimits, varyingLocationLimit } from '../limits/check-varyings';
import { checkBuiltinVaryings, checkVarying } from '../match/varying-rules';
import { describeVariable, interfaceName } from '../variables';
import { LocationAllocator } from './allocator';
import { userVariables, VULKAN_LOCATIONS } from './api-interfaces';
import { explicitLocation, locationsOf, occupantsOf, place, SlotTable, slotsOf } from './slot-table';

/** The outputs or the inputs of a stage. */
interface Side {
  readonly stage: StageDraft;
  readonly globals: Global[];
  readonly table: SlotTable;
}

function placeExplicit(context: LinkContext, stage: StageDraft, mode: 'in' | 'out'): Side {
  const limit = context.api === 'vulkan' ? VULKAN_LOCATIONS : varyingLocationLimit(context);
  const table = new SlotTable(context, stage, limit);
  const globals = userVariables(stage, mode);
  for (const global of globals) {
    const location = explicitLocation(global);
    if (location === UNSET) continue;
    place(global, location);
    table.add(global);
  }
  table.countPackedComponents();
  return { stage, globals, table };
}

function nameKey({ variable }: Global): string {
  const block = blockOf(variable);
  return block ? `block ${block.name}` : variable.name;
}

/** Vulkan matches location by location, so that a block can feed loose variables and names do not matter. */
function isFedSlotBySlot(outputs: Side, inputs: Side, input: Global): boolean {
  return occupantsOf(inputs.stage, input).every((occupant) =>
    slotsOf(inputs.stage, occupant).every(({ location, first, type }) => {
      const slot = outputs.table.find(location, first);
      const { perPrimitive } = occupant.qualifiers;
      return slot?.first === first && slot.type === type && slot.occupant.qualifiers.perPrimitive === perPrimitive;
    }),
  );
}

function reportUnfed(context: LinkContext, outputs: Side, inputs: Side, { variable, location }: Global): void {
  const namesake = outputs.globals.find((output) => interfaceName(output.variable) === interfaceName(variable));
  const names = outputs.globals.map((output) => interfaceName(output.variable));
  const help = namesake || location !== UNSET ? undefined : didYouMean(interfaceName(variable), names);
  const where = location === UNSET ? '' : ` at location ${location}`;
  report(context, {
    code: 'missing-output',
    message: `${describeVariable(variable)}${where} has no matching output in the ${outputs.stage.stage} stage`,
    here: at(inputs.stage, variable.pos, `read by the ${inputs.stage.stage} stage`),
    there: namesake
      ? at(outputs.stage, namesake.variable.pos, 'this has its name, but does not match it')
      : at(outputs.stage, outputs.stage.main.pos, 'not declared in this shader'),
    help,
  });
}

/** GLSL 1.20 section 4.3.6 makes this an error; later the value is only undefined. */
function reportUnwritten(context: LinkContext, outputs: Side, output: Global, inputs: Side, input: Global): void {
  const problem: Problem = {
    code: 'unwritten-output',
    message: `${describeVariable(input.variable)} is read, but the ${outputs.stage.stage} stage never writes it`,
    here: at(inputs.stage, input.variable.pos, `read by the ${inputs.stage.stage} stage`),
    there: at(outputs.stage, output.variable.pos, 'never written'),
  };
  report(context, problem, !context.es && context.version <= 120 ? 'error' : 'warning');
}

/** Returns the input that each output feeds. */
function pairUp(context: LinkContext, outputs: Side, inputs: Side): Map<Global, Global> {
  const fed = new Map<Global, Global>();
  const byName = new Map<string, Global>();
  for (const output of outputs.globals) byName.set(nameKey(output), output);
  for (const input of inputs.globals) {
    const { variable, location } = input;
    if (location !== UNSET && context.api === 'vulkan' && isFedSlotBySlot(outputs, inputs, input)) continue;
    const component = Math.max(blockOf(variable)?.fields[0].qualifiers.component ?? input.component, 0);
    const slot = location === UNSET ? undefined : outputs.table.find(location, component);
    const startsThere = slot?.first === component && slot.occupant.global.location === location;
    const output = location === UNSET ? byName.get(nameKey(input)) : startsThere ? slot.occupant.global : undefined;
    if (!output || fed.has(output)) {
      if (variable.read) reportUnfed(context, outputs, inputs, input);
      // Nothing feeds it and nothing reads it, so it is no part of the interface.
      Object.assign(input, { location: UNSET, component: UNSET, memberLocations: [] });
      continue;
    }
    fed.set(output, input);
    const producer = { shader: outputs.stage.shader, variable: output.variable };
    checkVarying(context, producer, { shader: inputs.stage.shader, variable });
    if (input.active && !output.variable.written) reportUnwritten(context, outputs, output, inputs, input);
  }
  return fed;
}

function byInterfaceName(a: Global, b: Global): number {
  return interfaceName(a.variable) < interfaceName(b.variable) ? -1 : 1;
}

/** Locates the varyings that face no stage of this program. */
export function locateOpenSide(context: LinkContext, stage: StageDraft, mode: 'in' | 'out'): void {
  const { globals, table } = placeExplicit(context, stage, mode);
  checkVaryingLimits(
    context,
    stage,
    mode,
    globals.filter(({ active }) => active),
  );
  // Separable programs that declare the same varyings must agree on locations, whatever their order and use.
  const ordered = context.separable ? [...globals].sort(byInterfaceName) : globals.filter(({ active }) => active);
  const allocator = new LocationAllocator(table.occupants);
  for (const global of ordered)
    if (global.location === UNSET) place(global, allocator.take(locationsOf(stage, global)));
}

export function linkVaryings(context: LinkContext, producer: StageDraft, consumer: StageDraft): void {
  const errorsBefore = context.reporter.errorCount;
  const outputs = placeExplicit(context, producer, 'out');
  const inputs = placeExplicit(context, consumer, 'in');
  if (context.reporter.errorCount > errorsBefore) return;
  context.families.laterStages?.checkPerVertexBetweenStages(context, producer.shader, consumer.shader);
  checkBuiltinVaryings(context, producer.shader, consumer.shader);
  const fed = pairUp(context, outputs, inputs);
  if (context.reporter.errorCount > errorsBefore) return;

  const isLive = (output: Global): boolean => fed.get(output)?.active === true || output.feedback.length > 0;
  const live = outputs.globals.filter(isLive);
  if (checkVaryingLimits(context, producer, 'out', live))
    checkVaryingLimits(
      context,
      consumer,
      'in',
      inputs.globals.filter(({ active }) => active),
    );
  // Outputs that nothing reads come last, so that a target that drops them is left with no holes.
  const unread = outputs.globals.filter((output) => output.active && !isLive(output));
  const allocator = new LocationAllocator([...outputs.table.occupants, ...inputs.table.occupants]);
  for (const output of [...live, ...unread])
    if (output.location === UNSET) place(output, allocator.take(locationsOf(producer, output)));
  for (const [output, input] of fed) {
    if (output.location === UNSET || input.location !== UNSET) continue;
    place(input, output.location, output.component);
    input.numPackedComponents = output.numPackedComponents;
  }
}
