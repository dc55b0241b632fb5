/** What the extensions for layouts, references, shared memory and control flow ask of a device. */

import type { Reporter } from '@tepui/base';
import { holds, isNumeric, isSharedBlock, SCALARS } from '@tepui/glsl-ir';
import { globalsAndReferents, type NirShader, type NirVariable } from '@tepui/nir';
import type { Needs } from './needs';
import type { SpirvVersion } from './options';

const FOR_SHARED_BLOCKS: SpirvVersion = '1.4';

function addForSharedBlock({ capabilities, features }: Needs, { type, qualifiers }: NirVariable): void {
  capabilities.add('WorkgroupMemoryExplicitLayoutKHR');
  if (qualifiers.packing === 'scalar') features.add('workgroupMemoryExplicitLayoutScalarBlockLayout');
  for (const width of [8, 16] as const)
    if (holds(type, (part) => isNumeric(part) && SCALARS[part.scalar].width === width))
      capabilities.add(`WorkgroupMemoryExplicitLayout${width}BitAccessKHR`);
}

function addForVariable(needs: Needs, variable: NirVariable): void {
  const { features } = needs;
  const { mode, initializer, qualifiers } = variable;
  if (isSharedBlock(variable)) addForSharedBlock(needs, variable);
  else if (qualifiers.packing === 'scalar') features.add('scalarBlockLayout');
  else if (qualifiers.packing === 'std430' && mode === 'uniform' && !qualifiers.pushConstant)
    features.add('uniformBufferStandardLayout');
  else if (mode === 'shared' && initializer) features.add('shaderZeroInitializeWorkgroupMemory');
}

function addForControlFlow({ features, extensions }: Needs, { layout }: NirShader): void {
  if (layout.subgroupUniformControlFlow) {
    features.add('shaderSubgroupUniformControlFlow');
    extensions.add('SPV_KHR_subgroup_uniform_control_flow');
  }
  if (layout.maximalReconvergence) {
    features.add('shaderMaximalReconvergence');
    extensions.add('SPV_KHR_maximal_reconvergence');
  }
  if (layout.terminatesInvocation) {
    features.add('shaderTerminateInvocation');
    extensions.add('SPV_KHR_terminate_invocation');
  }
}

export function addMemoryNeeds(needs: Needs, shader: NirShader, isStated: boolean): void {
  const raise = (version: SpirvVersion): void => {
    if (!isStated && needs.version < version) needs.version = version;
  };
  for (const variable of globalsAndReferents(shader)) addForVariable(needs, variable);
  if (shader.referents) needs.capabilities.add('PhysicalStorageBufferAddresses');
  addForControlFlow(needs, shader);
  if (shader.layout.subgroupUniformControlFlow) raise('1.3');
  if (shader.globals.some(isSharedBlock)) raise(FOR_SHARED_BLOCKS);
}

export function checkSharedBlocks({ globals }: NirShader, { version }: Needs, reporter: Reporter): void {
  const block = version < FOR_SHARED_BLOCKS && globals.find(isSharedBlock);
  if (!block) return;
  const message = `a shared block needs SPIR-V ${FOR_SHARED_BLOCKS}, as in 'vulkan1.2' and later, but the target is SPIR-V ${version}`;
  reporter.error('unsupported-in-version', message, block.pos);
}
