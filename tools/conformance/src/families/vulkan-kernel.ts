import type { Layout } from '@tepui/gpu-backend';
import { type Handle, struct, vk, vkHandle } from '../drivers/vulkan/api';
import { everythingOf, type Requirements, type VulkanDevice, vulkanDevice } from '../drivers/vulkan/device';
import { type Region, Submission } from '../drivers/vulkan/submission';
import { allBuffers, type Buffers, bufferNames, bytesOf, type Dispatch, type Kernel, workgroupsOf } from './dispatch';

const [COMPUTE_BIND_POINT, COMPUTE_STAGE] = [1, 0x20];
const [UNIFORM_BUFFER, STORAGE_BUFFER] = [6, 7];

function specialization(layout: Layout, { constants = {} }: Dispatch): object | null {
  const pData = new Uint8Array(8 * Object.keys(constants).length);
  const pMapEntries = Object.entries(constants).map(([name, value], i) => {
    const constant = layout.specializationConstants.find((c) => c.name === name || c.aliases?.includes(name));
    if (!constant) throw new Error(`the kernel has no specialisation constant ${name}`);
    const Word = constant.type === 'float' ? Float32Array : Uint32Array;
    const bytes = bytesOf(typeof value === 'number' ? Word.of(value) : value);
    pData.set(bytes, 8 * i);
    return { constantID: constant.id, offset: 8 * i, size: bytes.length };
  });
  return pData.length > 0 ? { mapEntryCount: pMapEntries.length, pMapEntries, dataSize: pData.length, pData } : null;
}

function createSets(
  submission: Submission,
  layout: Layout,
  dispatch: Dispatch,
  regions: ReadonlyMap<string, Region>,
): { setLayouts: Handle[]; sets: Handle[] } {
  const { device } = submission;
  const slots = layout.buffers.map((block) => {
    const pBufferInfo = bufferNames(block, dispatch).map((name) => regions.get(name));
    const descriptorType = block.kind === 'uniform' ? UNIFORM_BUFFER : STORAGE_BUFFER;
    return { ...block, descriptorType, descriptorCount: pBufferInfo.length, pBufferInfo, stageFlags: COMPUTE_STAGE };
  });
  const length = Math.max(1, ...slots.map(({ group }) => group + 1));
  const setLayouts = Array.from({ length }, (_, group) => {
    const pBindings = slots.filter((slot) => slot.group === group);
    return submission.create('DescriptorSetLayout', { bindingCount: pBindings.length, pBindings });
  });
  const pPoolSizes = slots.map(({ descriptorType, descriptorCount }) => ({ type: descriptorType, descriptorCount }));
  const descriptorPool = submission.create('DescriptorPool', {
    maxSets: length,
    poolSizeCount: slots.length,
    pPoolSizes,
  });
  const sets = setLayouts.map((setLayout) => {
    const description = struct('DescriptorSets', { descriptorPool, descriptorSetCount: 1, pSetLayouts: [setLayout] });
    return vkHandle('AllocateDescriptorSets', device, description);
  });
  for (const slot of slots) {
    const write = struct('DescriptorWrite', { ...slot, dstSet: sets[slot.group], dstBinding: slot.binding });
    vk('UpdateDescriptorSets', device, 1, write, 0, null);
  }
  return { setLayouts, sets };
}

/** What the dispatches of one submission share. Their sets are laid out alike, so the first one's pipeline takes all. */
interface Batch {
  readonly gpu: VulkanDevice;
  readonly submission: Submission;
  readonly kernel: Kernel<Uint32Array>;
  pipeline?: Handle;
}

function createPipeline(
  { submission, kernel: { code, layout } }: Batch,
  dispatch: Dispatch,
  pipelineLayout: Handle,
): Handle {
  const stage = struct('Stage', {
    stage: COMPUTE_STAGE,
    module: submission.create('ShaderModule', { codeSize: code.byteLength, pCode: code }),
    pName: layout.entryPoints.compute,
    pSpecializationInfo: specialization(layout, dispatch),
  });
  const description = struct('ComputePipelines', { stage, layout: pipelineLayout });
  return submission.own('Pipeline', vkHandle('CreateComputePipelines', submission.device, null, 1, description, null));
}

function record(batch: Batch, dispatch: Dispatch, regions: ReadonlyMap<string, Region>, pushed: Uint8Array): void {
  const { submission } = batch;
  const { commands } = submission;
  const { setLayouts, sets } = createSets(submission, batch.kernel.layout, dispatch, regions);
  const pipelineLayout = submission.create('PipelineLayout', {
    setLayoutCount: setLayouts.length,
    pSetLayouts: setLayouts,
    pushConstantRangeCount: Number(pushed.length > 0),
    pPushConstantRanges: [{ stageFlags: COMPUTE_STAGE, size: pushed.length }],
  });
  batch.pipeline ??= createPipeline(batch, dispatch, pipelineLayout);
  vk('CmdBindPipeline', commands, COMPUTE_BIND_POINT, batch.pipeline);
  vk('CmdBindDescriptorSets', commands, COMPUTE_BIND_POINT, pipelineLayout, 0, sets.length, sets, 0, null);
  if (pushed.length > 0) vk('CmdPushConstants', commands, pipelineLayout, COMPUTE_STAGE, 0, pushed.length, pushed);
  vk('CmdDispatch', commands, ...workgroupsOf(dispatch));
}

/** The result is filled when the submission has run. */
function enqueue(batch: Batch, dispatch: Dispatch): Buffers {
  const { gpu, submission } = batch;
  const { layout } = batch.kernel;
  const buffers = [...allBuffers(layout, dispatch)];
  const regions = new Map(buffers.map(([name, bytes]) => [name, submission.upload(bytesOf(bytes))]));
  const offsetOf = (name: string): number => {
    const region = regions.get(name);
    if (!region) throw new Error(`the dispatch has no buffer ${name}`);
    return region.offset;
  };
  const addressOf = (name: string): bigint => {
    if (gpu.arenaAddress === undefined) throw new Error('the layout does not list bufferDeviceAddress');
    return gpu.arenaAddress + BigInt(offsetOf(name));
  };
  for (const [name, bytes] of buffers)
    if (typeof bytes === 'function') gpu.arenaBytes.set(bytesOf(bytes, addressOf), offsetOf(name));

  const given = bytesOf(dispatch.pushConstants ?? new Uint8Array(), addressOf);
  const pushed = new Uint8Array(4 * Math.ceil(Math.max(given.length, layout.pushConstants?.size ?? 0) / 4));
  pushed.set(given);
  record(batch, dispatch, regions, pushed);

  const after: Buffers = {};
  for (const [name, region] of regions)
    submission.read(region, ({ buffer }) => Object.assign(after, { [name]: buffer }));
  return after;
}

let everything: Requirements | undefined;

/** With `'everything'`, the code may be another compiler's, and the layout tells only where its resources are. */
type Enabled = 'listed' | 'everything';

/** As `runSpirvKernel`, but compiles once. Each dispatch has buffers of its own, and all have the first one's constants. */
export function runSpirvDispatches(
  kernel: Kernel<Uint32Array>,
  dispatches: readonly Dispatch[],
  enabled: Enabled,
): Buffers[] {
  if (enabled === 'everything') everything ??= everythingOf('lavapipe26');
  const gpu = vulkanDevice('lavapipe26', (enabled === 'everything' && everything) || kernel.layout);
  const batch: Batch = { gpu, submission: new Submission(gpu), kernel };
  try {
    const results = dispatches.map((dispatch) => enqueue(batch, dispatch));
    batch.submission.run();
    return results;
  } finally {
    batch.submission.destroy();
  }
}

/** Runs a compute shader on lavapipe 26, under the validation layers, with only what its layout lists turned on. */
export function runSpirvKernel(
  kernel: Kernel<Uint32Array>,
  dispatch: Dispatch = {},
  enabled: Enabled = 'listed',
): Buffers {
  return runSpirvDispatches(kernel, [dispatch], enabled)[0];
}
