/** Holds the places that a program binary records to what `link` guarantees. Another release may have chosen them. */

import {
  blockOf,
  exchangedType,
  is64Bit,
  isNumeric,
  type Type,
  UNSET,
  withoutArrays,
  wordsPerScalar,
} from '@tepui/glsl-ir';
import { canLinkStages, STAGES } from '@tepui/glsl-parser';
import { findOverlaps } from './locations/allocator';
import { hasComponent, locationsOf, type Occupant, occupantsOf, place } from './locations/slot-table';
import type { LinkedStage, LinkedVariable } from './program';
import { findReflectionOverflow } from './reflection/reflect';
import { slotKey } from './reflection/reflect-interfaces';
import { linkKey } from './variables';

/** Far above any real limit. It bounds the tables that are made from locations. */
const LAST_LOCATION = 1 << 24;

function widthOf(type: Type): number {
  const inner = withoutArrays(type);
  return isNumeric(inner) ? Math.min(inner.rows * wordsPerScalar(inner), 4) : 4;
}

function canStartAt(type: Type, component: number): boolean {
  const inner = withoutArrays(type);
  const splitsDouble = is64Bit(inner) && component % 2 === 1;
  return hasComponent(type) && component + widthOf(type) <= 4 && !splitsDouble;
}

/** They follow from where the block starts. */
function hasMembersInPlace(global: LinkedVariable): boolean {
  if (!blockOf(global.variable)) return global.memberLocations.length === 0;
  const expected = { ...global };
  place(expected, global.location);
  return String(global.memberLocations) === String(expected.memberLocations);
}

function isWellPlaced(stage: LinkedStage, global: LinkedVariable): boolean {
  const { variable, active, location, component, numPackedComponents, index, feedback } = global;
  const { mode, type, builtin } = variable;
  if (feedback.length > 0 && (mode !== 'out' || !active)) return false;
  if (index > 0 && (mode !== 'out' || stage.stage !== 'fragment')) return false;
  if (component > 0 && (builtin || !canStartAt(type, component))) return false;
  if (stage.exports && global.binding !== variable.qualifiers.binding) return false;
  if (builtin || (mode !== 'in' && mode !== 'out')) return location === UNSET;
  if (location === UNSET) return !active || stage.exports !== undefined;
  const end = Math.max(component, 0) + widthOf(type);
  return (
    hasMembersInPlace(global) &&
    location + locationsOf(stage, global) <= LAST_LOCATION &&
    (numPackedComponents === UNSET || (numPackedComponents >= end && numPackedComponents <= 4)) &&
    index <= 1
  );
}

function collide(a: Occupant, b: Occupant): boolean {
  const [x, y] = [Math.max(a.component, 0), Math.max(b.component, 0)];
  if (Math.max(a.global.index, 0) !== Math.max(b.global.index, 0)) return false;
  return a.start === b.start ? x < y + widthOf(b.type) && y < x + widthOf(a.type) : x === y;
}

function placed({ globals }: LinkedStage, mode: 'in' | 'out'): LinkedVariable[] {
  return globals.filter(({ variable, location }) => variable.mode === mode && location !== UNSET);
}

function findOwnFault(stage: LinkedStage): string | undefined {
  const names = new Set<string>();
  for (const global of stage.globals) {
    const key = linkKey(global.variable);
    if (names.has(key)) return `'${key}' is declared twice`;
    if (!isWellPlaced(stage, global)) return `'${key}' has no place, or one that cannot be`;
    names.add(key);
  }
  let fault: string | undefined;
  // Attributes may alias.
  for (const mode of stage.stage === 'vertex' ? (['out'] as const) : (['in', 'out'] as const)) {
    findOverlaps(
      placed(stage, mode).flatMap((global) => occupantsOf(stage, global)),
      (a, b) => {
        if (collide(a, b)) fault = `'${a.name}' and '${b.name}' overlap`;
      },
    );
  }
  return fault;
}

/** An input that is in use, and starts at a location that no output takes up. */
function findUncovered(producer: LinkedStage, consumer: LinkedStage): Occupant | undefined {
  const inOrder = (stage: LinkedStage, mode: 'in' | 'out'): Occupant[] =>
    placed(stage, mode)
      .flatMap((global) => occupantsOf(stage, global))
      .sort((a, b) => a.start - b.start);
  const outputs = inOrder(producer, 'out');
  let next = 0;
  return inOrder(consumer, 'in').find(({ global, start }) => {
    while (next < outputs.length && outputs[next].start + outputs[next].count <= start) next++;
    return global.active && start === global.location && !(next < outputs.length && outputs[next].start <= start);
  });
}

function findInterfaceFault(producer: LinkedStage, consumer: LinkedStage): string | undefined {
  if (
    STAGES.indexOf(producer.stage) >= STAGES.indexOf(consumer.stage) ||
    !canLinkStages(producer.stage, consumer.stage)
  )
    return `a ${consumer.stage} stage follows a ${producer.stage} stage`;
  // Vulkan may cut an interface into variables differently on its two sides.
  if (consumer.language.api === 'vulkan') {
    const unfed = findUncovered(producer, consumer);
    return unfed && `no output feeds '${unfed.name}'`;
  }
  const outputs = new Map(placed(producer, 'out').map((output) => [slotKey(output), output.variable]));
  for (const input of placed(consumer, 'in')) {
    const output = outputs.get(slotKey(input));
    const [ours, theirs] = [
      exchangedType(consumer.stage, input.variable),
      output && exchangedType(producer.stage, output),
    ];
    const matches = ours.components === theirs?.components && (ours === theirs || !isNumeric(ours));
    if (input.active && !matches) return `no output feeds '${input.variable.name}'`;
  }
  return undefined;
}

/** Says what is wrong, if anything is. */
export function findStageFault(stages: readonly LinkedStage[]): string | undefined {
  let fault = findReflectionOverflow(stages) && 'it has too much to reflect';
  for (const [i, stage] of stages.entries())
    fault ??= findOwnFault(stage) ?? (i > 0 ? findInterfaceFault(stages[i - 1], stage) : undefined);
  return fault;
}
