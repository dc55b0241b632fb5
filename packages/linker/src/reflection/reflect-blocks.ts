import { times } from '@tepui/base';
import type { Variable } from '@tepui/glsl-ir';
import { blockLayout, elementCount, leastSize, roundUp, type StructType, type Type, UNSET } from '@tepui/glsl-ir';
import { describeLeaf, forEachMember } from './leaves';
import type { ReflectedBlock, ReflectedMember, Reflection } from './reflection';
import type { Resource } from './resources';

function reflectMembers(variable: Variable): ReflectedMember[] {
  const members: ReflectedMember[] = [];
  forEachMember(variable, (leaf, { arrayStride, matrixStride, rowMajor }, offset, array) => {
    const member: ReflectedMember = Object.assign(describeLeaf(leaf), { offset, arrayStride, matrixStride, rowMajor });
    members.push(member);
    if (variable.mode !== 'buffer') return;
    member.topLevelArraySize = array?.length ?? 1;
    member.topLevelArrayStride = array?.stride ?? 0;
  });
  return members;
}

function elementNames(name: string, type: Type): string[] {
  if (type.kind !== 'array') return [name];
  return times(type.length, (i) => elementNames(`${name}[${i}]`, type.element)).flat();
}

export function reflectBlock(reflection: Reflection, resource: Resource, block: StructType): void {
  const { variable, binding, stages, isVulkan } = resource;
  const { packing, pushConstant, shaderRecord, set } = variable.qualifiers;
  if (stages.length === 0 && packing === 'packed') return;
  const layout = blockLayout(variable);
  const members = reflectMembers(variable);
  const size = roundUp(leastSize(layout), layout.alignment);
  const { pushConstants, storageBlocks, uniformBlocks } = reflection;
  let list = pushConstant ? pushConstants : variable.mode === 'buffer' ? storageBlocks : uniformBlocks;
  if (shaderRecord) list = reflection.shaderRecords ??= [];
  for (const [i, name] of (isVulkan ? [block.name] : elementNames(block.name, variable.type)).entries()) {
    const record: ReflectedBlock = { name, packing, size, members, stages };
    if (variable.name) record.instanceName = variable.name;
    if (isVulkan && !pushConstant && !shaderRecord) record.set = Math.max(set, 0);
    if (binding !== UNSET) record.binding = binding + i;
    if (isVulkan && variable.type.kind === 'array') record.count = elementCount(variable.type);
    list.push(record);
  }
}
