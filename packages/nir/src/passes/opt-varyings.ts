import { sameType } from '@tepui/glsl-ir';
import { STAGE_INFO } from '@tepui/glsl-parser';
import type { Const, NirProgram, NirShader, NirVariable } from '../ir/nir';
import { forEachAccess, isControl, mainOf, someInstruction } from '../ir/query';
import { leaveInterface, locationsOf, slotKey, stagePairs, varyingsOf } from './varyings/interface';

interface Uses {
  loaded: Set<NirVariable>;
  /** Named by something other than a load or a store, such as `interpolateAtOffset`. */
  referenced: Set<NirVariable>;
  storeCounts: Map<NirVariable, number>;
}

function findUses(shader: NirShader): Uses {
  const uses: Uses = { loaded: new Set(), referenced: new Set(), storeCounts: new Map() };
  forEachAccess(shader, (variable, instruction) => {
    if (variable.mode !== 'in' && variable.mode !== 'out') return;
    if (instruction.op === 'store') uses.storeCounts.set(variable, (uses.storeCounts.get(variable) ?? 0) + 1);
    else (instruction.op === 'load' ? uses.loaded : uses.referenced).add(variable);
  });
  return uses;
}

/** Drops the inputs that a stage does not read, and the outputs that fed only those. */
export function removeUnreadVaryings(producer: NirShader, consumer: NirShader): boolean {
  const { loaded, referenced } = findUses(consumer);
  const inputs = varyingsOf(consumer, 'in');
  const unread = new Set(inputs.filter((input) => !loaded.has(input) && !referenced.has(input)));
  consumer.globals = consumer.globals.filter((variable) => !unread.has(variable));
  // A whole location stays if any of it is read, so that packed components agree on both sides.
  const wanted = new Set(inputs.flatMap((input) => (unread.has(input) ? [] : locationsOf(consumer, input))));
  const sharedByInvocations = STAGE_INFO[producer.stage].sharesOutputs ? findUses(producer).loaded : undefined;
  let changed = unread.size > 0;
  for (const output of varyingsOf(producer, 'out')) {
    if (output.feedback.length > 0 || sharedByInvocations?.has(output)) continue;
    if (locationsOf(producer, output).some((location) => wanted.has(location))) continue;
    leaveInterface(output);
    changed = true;
  }
  return changed;
}

/** The outputs whose only store is of a constant, and is sure to run. */
function constantOutputs(producer: NirShader): Map<number, Const> {
  const constants = new Map<number, Const>();
  let uses: Uses | undefined;
  for (const instruction of mainOf(producer).body) {
    if (isControl(instruction) && someInstruction([instruction], (inner) => inner.op === 'return')) break;
    const [place, value] = instruction.args;
    if (instruction.op !== 'store' || instruction.data || place.op !== 'variable' || value.op !== 'const') continue;
    const output = place.data;
    uses ??= findUses(producer);
    if (output.mode === 'out' && !output.builtin && uses.storeCounts.get(output) === 1)
      constants.set(slotKey(output), value);
  }
  return constants;
}

/** Turns each fragment input that always gets the same constant into that constant. */
export function propagateConstantVaryings(producer: NirShader, consumer: NirShader): boolean {
  if (consumer.stage !== 'fragment' || STAGE_INFO[producer.stage].emitsVertices) return false;
  const constants = constantOutputs(producer);
  if (constants.size === 0) return false;
  const { referenced } = findUses(consumer);
  let changed = false;
  for (const input of varyingsOf(consumer, 'in')) {
    const constant = constants.get(slotKey(input));
    if (!constant || referenced.has(input) || !sameType(constant.type, input.type)) continue;
    leaveInterface(input);
    input.initializer = constant;
    input.isConst = true;
    changed = true;
  }
  return changed;
}

/** Removes varyings that nobody reads and propagates constant ones. What fed them is left for `optDeadCode`. */
export function optVaryings(program: NirProgram): boolean {
  let changed = false;
  for (const [producer, consumer] of stagePairs(program)) {
    if (propagateConstantVaryings(producer, consumer)) changed = true;
    if (removeUnreadVaryings(producer, consumer)) changed = true;
  }
  return changed;
}
