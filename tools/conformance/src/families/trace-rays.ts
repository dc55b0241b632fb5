/** Runs a ray tracing pipeline, or a compute shader with ray queries, against the scene on lavapipe 26. */
import type { Stage } from '@tepui/compiler';
import { stagesOf } from '../drivers/emitted-program';
import { chained, type Handle, struct, vk, vkExtension, vkHandle } from '../drivers/vulkan/api';
import { stageFlags } from '../drivers/vulkan/descriptors';
import { type VulkanDevice, vulkanDevice } from '../drivers/vulkan/device';
import { createComputePipeline, type SpirvProgram, shaderStages } from '../drivers/vulkan/pipeline';
import { type Region, Submission } from '../drivers/vulkan/submission';
import { addressOf, buildScene, type Structure } from './ray-scene';

const [COMPUTE, RAY_TRACING] = [1, 1000165000];
const [STORAGE_BUFFER, ACCELERATION_STRUCTURE] = [7, 1000150000];
const [GENERAL, TRIANGLE_HITS, BOX_HITS, UNUSED] = [0, 1, 2, 0xffffffff];
/** Lavapipe's handles, each with room for a record after it. */
const [HANDLE_SIZE, ENTRY_SIZE] = [32, 64];

/** The layout's one structure and one buffer, which are in set 0. */
function bind(
  submission: Submission,
  { layout }: SpirvProgram,
  point: number,
  scene: Structure,
  output: Region,
): Handle {
  const { device, commands } = submission;
  const pNext = chained('StructureWrite', { count: 1, pStructures: [scene.handle] });
  const slots = [
    ...(layout.accelerationStructures ?? []).map((slot) => ({
      ...slot,
      type: ACCELERATION_STRUCTURE,
      write: { pNext },
    })),
    ...layout.buffers.map((slot) => ({ ...slot, type: STORAGE_BUFFER, write: { pBufferInfo: output } })),
  ].map((slot) => ({ ...slot, descriptorType: slot.type, descriptorCount: 1, stageFlags: stageFlags(slot.stages) }));
  const pSetLayouts = [submission.create('DescriptorSetLayout', { bindingCount: slots.length, pBindings: slots })];
  const descriptorPool = submission.create('DescriptorPool', {
    maxSets: 1,
    poolSizeCount: slots.length,
    pPoolSizes: slots,
  });
  const sets = struct('DescriptorSets', { descriptorPool, descriptorSetCount: 1, pSetLayouts });
  const dstSet = vkHandle('AllocateDescriptorSets', device, sets);
  for (const slot of slots) {
    const write = struct('DescriptorWrite', { ...slot, ...slot.write, dstSet, dstBinding: slot.binding });
    vk('UpdateDescriptorSets', device, 1, write, 0, null);
  }
  const pipelineLayout = submission.create('PipelineLayout', { setLayoutCount: 1, pSetLayouts });
  vk('CmdBindDescriptorSets', commands, point, pipelineLayout, 0, 1, [dstSet], 0, null);
  return pipelineLayout;
}

function launch(
  gpu: VulkanDevice,
  submission: Submission,
  program: SpirvProgram,
  layout: Handle,
  scene: Structure,
  rays: number,
): void {
  const { device, commands } = submission;
  const order = stagesOf(program).map(([stage]) => stage);
  const none = { general: UNUSED, closestHit: UNUSED, anyHit: UNUSED, intersection: UNUSED };
  const group = (type: number, shaders: object): object => struct('ShaderGroup', { type, ...none, ...shaders });
  const general = (stage: Stage): object => group(GENERAL, { general: order.indexOf(stage) });
  const closestHit = order.indexOf('closest-hit');
  const pGroups = [
    general('ray-generation'),
    general('miss'),
    group(TRIANGLE_HITS, { closestHit, anyHit: order.indexOf('any-hit') }),
    group(BOX_HITS, { closestHit, intersection: order.indexOf('intersection') }),
    general('callable'),
  ];
  const pStages = shaderStages(submission, program, {});
  const parts = { stageCount: pStages.length, pStages, groupCount: pGroups.length, pGroups, maxDepth: 2, layout };
  const made = new BigUint64Array(1);
  vkExtension(device, 'CreateRayTracingPipelinesKHR', device, null, null, 1, struct('RayPipelines', parts), null, made);
  const pipeline = submission.own('Pipeline', made[0]);

  const region = (...groups: number[]): object => {
    const entries = new Uint8Array(ENTRY_SIZE * groups.length);
    for (const [i, index] of groups.entries()) {
      const entry = entries.subarray(ENTRY_SIZE * i);
      vkExtension(device, 'GetRayTracingShaderGroupHandlesKHR', device, pipeline, index, 1, HANDLE_SIZE, entry);
      entry.set(new Uint8Array(BigUint64Array.of(scene.address, BigInt(index)).buffer), HANDLE_SIZE);
    }
    return { address: addressOf(gpu, submission, entries), stride: ENTRY_SIZE, size: entries.length };
  };
  vk('CmdBindPipeline', commands, RAY_TRACING, pipeline);
  vkExtension(device, 'CmdTraceRaysKHR', commands, region(0), region(1), region(2, 3), region(4), rays, 1, 1);
}

/**
 * Gives a `vec4` for each invocation, from the program's buffer. A pipeline has all six stages, and each shader record
 * holds the scene's address and then the number of its group: generation, miss, triangles, boxes, callable.
 */
export function traceRays(program: SpirvProgram, rays: number): number[][] {
  const gpu = vulkanDevice('lavapipe26', program.layout);
  const submission = new Submission(gpu);
  try {
    const scene = buildScene(gpu, submission, program.layout.requiredFeatures.includes('rayTracingPositionFetch'));
    const output = submission.upload(new Float32Array(4 * rays));
    const layout = bind(submission, program, program.stages.compute ? COMPUTE : RAY_TRACING, scene, output);
    if (program.stages.compute) {
      vk('CmdBindPipeline', submission.commands, COMPUTE, createComputePipeline(submission, program, {}, layout));
      vk('CmdDispatch', submission.commands, rays, 1, 1);
    } else launch(gpu, submission, program, layout, scene, rays);
    let results: number[][] = [];
    submission.read(output, ({ buffer }) => {
      results = Array.from({ length: rays }, (_, ray) => [...new Float32Array(buffer, 16 * ray, 4)]);
    });
    submission.run();
    return results;
  } finally {
    submission.destroy();
  }
}
