import { type Precision, type StructType, type Type, UNSET } from '@tepui/glsl-ir';
import { type MemoryLayout, roundUp } from '@tepui/glsl-ir/internal';
import { blockLayout, elementCount } from '../variables';
import { describeLeaf, isAggregate } from './leaves';
import type { ReflectedBlock, ReflectedMember, Reflection } from './reflection';
import type { Resource } from './resources';

function addMembers(
  members: ReflectedMember[],
  name: string,
  type: Type,
  precision: Precision,
  layout: MemoryLayout,
  offset: number,
  onlyFirstElement: boolean,
): void {
  const { arrayStride, matrixStride, rowMajor, element } = layout;
  if (type.kind === 'struct') {
    for (const [i, field] of type.fields.entries()) {
      const inner = layout.fields[i];
      addMembers(
        members,
        `${name}.${field.name}`,
        field.type,
        field.precision,
        inner.layout,
        offset + inner.offset,
        false,
      );
    }
  } else if (type.kind === 'array' && element && isAggregate(type)) {
    for (let i = 0; i < (onlyFirstElement ? 1 : type.length); i++)
      addMembers(members, `${name}[${i}]`, type.element, precision, element, offset + i * arrayStride, false);
  } else
    members.push(Object.assign(describeLeaf(name, type, precision), { offset, arrayStride, matrixStride, rowMajor }));
}

function reflectMembers({ variable }: Resource, block: StructType, layout: MemoryLayout): ReflectedMember[] {
  const members: ReflectedMember[] = [];
  const prefix = variable.name ? `${block.name}.` : '';
  const isStorage = variable.mode === 'buffer';
  for (const [i, { name, type, precision }] of block.fields.entries()) {
    const first = members.length;
    const field = layout.fields[i];
    addMembers(members, prefix + name, type, precision, field.layout, field.offset, isStorage);
    if (!isStorage) continue;
    for (const member of members.slice(first)) {
      const isTopLevelArray = type.kind === 'array' && isAggregate(type);
      member.topLevelArraySize = isTopLevelArray ? type.length : 1;
      member.topLevelArrayStride = isTopLevelArray ? field.layout.arrayStride : 0;
    }
  }
  return members;
}

function sizeOf(block: StructType, layout: MemoryLayout): number {
  const lastType = block.fields.at(-1)?.type;
  const last = layout.fields.at(-1);
  if (!last || lastType?.kind !== 'array' || lastType.length > 0) return layout.size;
  return roundUp(last.offset + last.layout.arrayStride, layout.alignment);
}

function elementNames(name: string, type: Type): string[] {
  if (type.kind !== 'array') return [name];
  return Array.from({ length: type.length }, (_, i) => elementNames(`${name}[${i}]`, type.element)).flat();
}

export function reflectBlock(reflection: Reflection, resource: Resource, block: StructType): void {
  const { variable, binding, stages, isVulkan } = resource;
  const { packing, pushConstant, set } = variable.qualifiers;
  if (stages.length === 0 && packing === 'packed') return;
  const layout = blockLayout(variable);
  const members = reflectMembers(resource, block, layout);
  const size = sizeOf(block, layout);
  const { pushConstants, storageBlocks, uniformBlocks } = reflection;
  const list = pushConstant ? pushConstants : variable.mode === 'buffer' ? storageBlocks : uniformBlocks;
  for (const [i, name] of (isVulkan ? [block.name] : elementNames(block.name, variable.type)).entries()) {
    const record: ReflectedBlock = { name, packing, size, members, stages };
    if (variable.name) record.instanceName = variable.name;
    if (isVulkan && !pushConstant) record.set = Math.max(set, 0);
    if (binding !== UNSET) record.binding = binding + i;
    if (isVulkan && variable.type.kind === 'array') record.count = elementCount(variable.type);
    list.push(record);
  }
}
