/** Inputs, outputs, varyings and what transform feedback captures of them. */

import {
  blockOf,
  childType,
  exchangedType,
  feedbackAlignment,
  feedbackSize,
  locationCount,
  type Precision,
  roundUp,
  type Type,
  UNSET,
} from '@tepui/glsl-ir';
import { hasComponent } from '../locations/slot-table';
import type { FeedbackCapture, LinkedStage, LinkedVariable } from '../program';
import { interfaceName } from '../variables';
import { childName, describeLeaf, forEachLeaf } from './leaves';
import type { ReflectedInterfaceVariable, ReflectedVarying, Reflection } from './reflection';

export function reflectInterface(stage: LinkedStage, direction: 'in' | 'out'): ReflectedInterfaceVariable[] {
  const records: ReflectedInterfaceVariable[] = [];
  const isVertexInput = stage.stage === 'vertex' && direction === 'in' && stage.language.api !== 'vulkan';
  const add = (
    global: LinkedVariable,
    name: string,
    type: Type,
    precision: Precision,
    start: number,
    component: number,
  ): void => {
    let location = start;
    forEachLeaf({ name, type, precision }, (leaf) => {
      const record: ReflectedInterfaceVariable = describeLeaf(leaf);
      records.push(record);
      if (global.variable.qualifiers.patch) record.patch = true;
      if (global.variable.qualifiers.perPrimitive) record.perPrimitive = true;
      if (start === UNSET) return;
      record.location = location;
      location += locationCount(leaf.type, isVertexInput);
      if (hasComponent(leaf.type)) record.component = Math.max(component, 0);
      if (global.numPackedComponents !== UNSET) record.numPackedComponents = global.numPackedComponents;
      if (stage.stage === 'fragment' && direction === 'out') record.index = Math.max(global.index, 0);
    });
  };
  for (const global of stage.globals) {
    const { variable, active, location, component, memberLocations } = global;
    if (!active || (variable.mode === 'system-value' ? 'in' : variable.mode) !== direction) continue;
    const block = blockOf(variable);
    if (!block)
      add(global, variable.name, exchangedType(stage.stage, variable), variable.precision, location, component);
    for (const [i, { name, type, precision, qualifiers }] of block?.fields.entries() ?? []) {
      const prefix = variable.name && !variable.builtin ? `${interfaceName(variable)}.` : '';
      add(global, prefix + name, type, precision, memberLocations[i] ?? UNSET, qualifiers.component);
    }
  }
  return records;
}

/** Equal for the two sides of a varying. */
export function slotKey({ variable, location, component }: LinkedVariable): number {
  return location * 4 + Math.max(blockOf(variable)?.fields[0].qualifiers.component ?? component, 0);
}

export function reflectVaryings(varyings: ReflectedVarying[], producer: LinkedStage, consumer: LinkedStage): void {
  const inputs = new Map<number, LinkedVariable>();
  for (const input of consumer.globals)
    if (input.variable.mode === 'in' && input.location !== UNSET) inputs.set(slotKey(input), input);
  for (const output of producer.globals) {
    if (output.variable.mode !== 'out' || output.location === UNSET) continue;
    const input = inputs.get(slotKey(output));
    if (!output.active && !input?.active) continue;
    const type = exchangedType(producer.stage, output.variable);
    const { qualifiers, precision } = (input ?? output).variable;
    const record: ReflectedVarying = {
      name: interfaceName(output.variable),
      type: type.name,
      from: producer.stage,
      to: consumer.stage,
      location: output.location,
      interpolation: qualifiers.interpolation === 'none' ? 'smooth' : qualifiers.interpolation,
      read: input?.active ?? false,
    };
    varyings.push(record);
    const packed = Math.max(output.numPackedComponents, input?.numPackedComponents ?? UNSET);
    if (hasComponent(type)) record.component = Math.max(output.component, 0);
    if (packed !== UNSET) record.numPackedComponents = packed;
    if (qualifiers.sampling !== 'center') record.sampling = qualifiers.sampling;
    if (precision !== 'none') record.precision = precision;
    if (qualifiers.patch) record.patch = true;
    if (qualifiers.perPrimitive) record.perPrimitive = true;
    const members = blockOf(output.variable)?.fields.map((field, i) => ({
      name: field.name,
      type: field.type.name,
      location: output.memberLocations[i],
      ...(hasComponent(field.type) && { component: Math.max(field.qualifiers.component, 0) }),
    }));
    if (members) record.members = members;
  }
}

function reflectCapture(reflection: Reflection, { variable }: LinkedVariable, capture: FeedbackCapture): void {
  let name = variable.name && interfaceName(variable);
  let { type, precision } = variable;
  for (const index of capture.path) {
    name = childName(name, type, index);
    if (type.kind === 'struct') precision = type.fields[index].precision;
    type = childType(type, index);
  }
  const { buffer, stride } = capture;
  let { offset } = capture;
  forEachLeaf({ name, type, precision }, (leaf) => {
    offset = roundUp(offset, feedbackAlignment(leaf.type));
    // GL gives a captured array the name that it was asked for by, with no `[0]`.
    reflection.feedbackVaryings.push({
      ...describeLeaf(leaf),
      name: leaf.name,
      buffer,
      offset,
    });
    offset += feedbackSize(leaf.type);
  });
  if (!reflection.feedbackBuffers.some((known) => known.buffer === buffer))
    reflection.feedbackBuffers.push({ buffer, stride });
}

export function reflectFeedback(reflection: Reflection, stage: LinkedStage): void {
  for (const global of stage.globals)
    for (const capture of global.feedback) reflectCapture(reflection, global, capture);
  reflection.feedbackVaryings.sort((a, b) => a.buffer - b.buffer || a.offset - b.offset);
  reflection.feedbackBuffers.sort((a, b) => a.buffer - b.buffer);
}
