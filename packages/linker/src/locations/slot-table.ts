/** Who holds which components of which locations, for one stage and direction: GLSL 4.60 section 4.4.1. */

import type { DiagnosticCode, Position } from '@tepui/base';
import { appendTo } from '@tepui/base';
import {
  baseKind,
  blockOf,
  childCount,
  childType,
  elementCount,
  exchangedType,
  isAggregate,
  isNumeric,
  isScalarOrVector,
  locationCount,
  type NumericType,
  type Qualifiers,
  type Type,
  UNSET,
  withoutArrays,
  wordsPerScalar,
} from '@tepui/glsl-ir';
import { at, type Global, type LinkContext, type Problem, refuseInBrowsers, report } from '../context';
import type { LinkedStage } from '../program';
import { describeMode, describeVariable } from '../variables';
import type { Span } from './allocator';

/** A variable, or a member of a block, that starts at a location. */
export interface Occupant extends Span {
  readonly global: Global;
  readonly name: string;
  readonly type: Type;
  readonly component: number;
  readonly qualifiers: Qualifiers;
  readonly pos: Position;
}

/** The components from `first` up to `end` of one location. */
export interface Slot {
  readonly occupant: Occupant;
  readonly location: number;
  readonly type: NumericType;
  readonly first: number;
  readonly end: number;
}

export function hasComponent(type: Type): boolean {
  return isScalarOrVector(withoutArrays(type));
}

function isVertexInput(stage: LinkedStage, global: Global): boolean {
  // Vulkan gives a `dvec3` attribute two locations, as GL does only for varyings.
  return stage.stage === 'vertex' && global.variable.mode === 'in' && stage.language.api !== 'vulkan';
}

export function locationsOf(stage: LinkedStage, global: Global): number {
  return locationCount(exchangedType(stage.stage, global.variable), isVertexInput(stage, global));
}

/** The location that the shader wrote for a variable, or for the first member of a block. */
export function explicitLocation({ variable }: Global): number {
  const member = blockOf(variable)?.fields[0].qualifiers.location ?? UNSET;
  return member === UNSET ? variable.qualifiers.location : member;
}

/** Puts a variable at a location, and the members of a block after one another unless they have their own. */
export function place(global: Global, location: number, component = global.variable.qualifiers.component): void {
  global.location = location;
  global.component = component;
  const block = blockOf(global.variable);
  if (!block) return;
  let next = location;
  global.memberLocations = block.fields.map(({ qualifiers, type }) => {
    const start = qualifiers.location === UNSET ? next : qualifiers.location;
    next = start + locationCount(type);
    return start;
  });
}

export function occupantsOf(stage: LinkedStage, global: Global): Occupant[] {
  const { variable, location, component, memberLocations } = global;
  const type = exchangedType(stage.stage, variable);
  const block = blockOf(variable);
  const { name, qualifiers, pos } = variable;
  if (!block)
    return [{ global, name, type, component, qualifiers, pos, start: location, count: locationsOf(stage, global) }];
  const occupants: Occupant[] = [];
  const stride = locationCount(block);
  for (let element = 0; element < elementCount(type); element++) {
    for (const [i, field] of block.fields.entries()) {
      const start = memberLocations[i] + element * stride;
      const count = locationCount(field.type);
      occupants.push({ ...field, global, component: field.qualifiers.component, start, count });
    }
  }
  return occupants;
}

export function slotsOf(stage: LinkedStage, occupant: Occupant): Slot[] {
  const slots: Slot[] = [];
  const first = Math.max(occupant.component, 0);
  const spills = !isVertexInput(stage, occupant.global);
  const visit = (type: Type): void => {
    if (isAggregate(type)) for (let i = 0; i < childCount(type); i++) visit(childType(type, i));
    if (!isNumeric(type)) return;
    const end = first + type.rows * wordsPerScalar(type);
    for (let column = 0; column < type.columns; column++) {
      slots.push({ occupant, location: occupant.start + slots.length, type, first, end: Math.min(end, 4) });
      if (end > 4 && spills)
        slots.push({ occupant, location: occupant.start + slots.length, type, first: 0, end: end - 4 });
    }
  };
  visit(occupant.type);
  return slots;
}

function findClash(context: LinkContext, stage: LinkedStage, old: Slot, slot: Slot): Problem | undefined {
  const [a, b] = [old.occupant, slot.occupant];
  const { mode } = b.global.variable;
  const clash = (code: DiagnosticCode, how: string, labels: readonly [string, string]): Problem => ({
    code,
    message: `${describeMode(mode)}s '${a.name}' and '${b.name}' ${how}`,
    here: at(stage, b.pos, `${labels[1]} here`),
    there: at(stage, a.pos, `${labels[0]} here`),
  });
  const hasStruct = baseKind(a) === 'struct' || baseKind(b) === 'struct';
  if (hasStruct || (old.first < slot.end && slot.first < old.end)) {
    const [x, y] = [old, slot].map(({ first, end }) =>
      end - first === 1 ? `component ${first}` : `components ${first} to ${end - 1}`,
    );
    return clash('location-overlap', `overlap at location ${slot.location}`, [x, y]);
  }
  const difference = context.families.explicitLayouts?.compareAliases(
    stage.stage === 'fragment' && mode === 'out',
    { type: old.type, qualifiers: a.qualifiers },
    { type: slot.type, qualifiers: b.qualifiers },
  );
  return (
    difference &&
    clash('location-aliasing', `share location ${slot.location} but differ in ${difference.what}`, difference.labels)
  );
}

export class SlotTable {
  readonly occupants: Occupant[] = [];
  private readonly slots = new Map<number, Slot[]>();

  constructor(
    private readonly context: LinkContext,
    private readonly stage: LinkedStage,
    private readonly locationLimit: number,
  ) {}

  /** Enters a variable that has been placed. With `mayAlias`, it can lie over others, but for browsers. */
  add(global: Global, mayAlias = false): void {
    // Member locations can lie anywhere, so the total is checked first, to bound the work, and each member after.
    const occupants =
      locationsOf(this.stage, global) > this.locationLimit ? undefined : occupantsOf(this.stage, global);
    if (!occupants?.every((occupant) => occupant.start + occupant.count <= this.locationLimit)) {
      const start = global.memberLocations.reduce((highest, member) => Math.max(highest, member), global.location);
      const message = `${describeVariable(global.variable)} does not fit at location ${start}: the last is ${this.locationLimit - 1}`;
      report(this.context, { code: 'invalid-location', message, here: at(this.stage, global.variable.pos) });
      return;
    }
    let problem: Problem | undefined;
    for (const occupant of occupants) {
      this.occupants.push(occupant);
      for (const slot of slotsOf(this.stage, occupant)) {
        if (!mayAlias || this.context.isForWeb)
          for (const other of this.slots.get(slot.location) ?? [])
            problem ??= findClash(this.context, this.stage, other, slot);
        appendTo(this.slots, slot.location, slot);
      }
    }
    if (problem) (mayAlias ? refuseInBrowsers : report)(this.context, problem);
  }

  find(location: number, component: number): Slot | undefined {
    return this.slots.get(location)?.find(({ first, end }) => first <= component && component < end);
  }

  /** Gives each explicitly located scalar, vector or array of them the width of its widest location. */
  countPackedComponents(): void {
    for (const { global, type, start, count } of this.occupants) {
      if (global.variable.qualifiers.location === UNSET || blockOf(global.variable) || !hasComponent(type)) continue;
      for (let location = start; location < start + count; location++) {
        for (const { end } of this.slots.get(location) ?? [])
          global.numPackedComponents = Math.max(global.numPackedComponents, end);
      }
    }
  }
}
