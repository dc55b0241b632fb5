import type { Layout } from '@tepui/gpu-backend';
import { blockData } from '../../job/buffer-data';
import { drawState, emptyOutput, type Job, type Output } from '../../job/job';
import { vertexStreams } from '../../job/vertex-data';
import type { VulkanImplementation } from '../installation';
import { type Handle, struct, vk, vkExtension } from './api';
import { Descriptors, type JobResources, stageFlags } from './descriptors';
import { vulkanDevice } from './device';
import { createTarget, readImage } from './images';
import { createComputePipeline, createGraphicsPipeline, createRenderPass, type SpirvProgram } from './pipeline';
import { Submission } from './submission';

const [GRAPHICS, COMPUTE] = [0, 1];

/** What SwiftShader lacks. It is otherwise the choice, since it makes pipelines several times faster. */
const LAVAPIPE_FEATURES =
  /Float64|Int64|geometry|tessellation|multiViewport|shaderOutput|DrawParameters|dualSrc|StorageImageMultisample|GatherExtended|transformFeedback|Float32Atomics/i;

/** SwiftShader runs a loop's body once more with no invocation active, and crashes on the buffer that it then picks. */
const BUFFER_INDEXING = /(Uniform|Storage)BufferArrayDynamicIndexing/;

function implementationFor({ requiredFeatures, requiredExtensions }: Layout): VulkanImplementation {
  if (requiredFeatures.includes('shaderFloat16')) return 'lavapipe26';
  // Debian's lavapipe lacks this one.
  if (requiredExtensions?.includes('VK_EXT_descriptor_indexing')) return 'swiftshader';
  const needsLavapipe = (feature: string): boolean => LAVAPIPE_FEATURES.test(feature) || BUFFER_INDEXING.test(feature);
  return requiredFeatures.some(needsLavapipe) ? 'lavapipe' : 'swiftshader';
}

/** Records the jobs of one program. The first of them decides the pipeline. */
class Recorder {
  private readonly descriptors: Descriptors;
  private readonly pipelineLayout: Handle;
  private pipeline: Handle | undefined;
  private renderPass: Handle | undefined;

  constructor(
    private readonly submission: Submission,
    private readonly program: SpirvProgram,
    jobs: readonly Job[],
  ) {
    const { pushConstants } = program.layout;
    this.descriptors = new Descriptors(submission, program.layout, jobs);
    const pSetLayouts = this.descriptors.setLayouts;
    const ranges = pushConstants?.stages.length
      ? [{ stageFlags: stageFlags(pushConstants.stages), size: pushConstants.size }]
      : [];
    this.pipelineLayout = submission.create('PipelineLayout', {
      setLayoutCount: pSetLayouts.length,
      pSetLayouts,
      pushConstantRangeCount: ranges.length,
      pPushConstantRanges: ranges,
    });
  }

  record(job: Job): Output {
    const { submission, program, pipelineLayout } = this;
    const { commands } = submission;
    const resources: JobResources = { job, output: emptyOutput(), inputAttachments: new Map(), afterwards: [] };
    const sets = this.descriptors.createSets(resources);
    vk(
      'CmdBindDescriptorSets',
      commands,
      job.dispatch ? COMPUTE : GRAPHICS,
      pipelineLayout,
      0,
      sets.length,
      sets,
      0,
      null,
    );
    const { pushConstants } = program.layout;
    if (pushConstants?.stages.length) {
      vk(
        'CmdPushConstants',
        commands,
        pipelineLayout,
        stageFlags(pushConstants.stages),
        0,
        pushConstants.size,
        blockData(pushConstants, job),
      );
    }
    submission.barrier();
    if (job.dispatch) {
      this.pipeline ??= createComputePipeline(submission, program, job, pipelineLayout);
      vk('CmdBindPipeline', commands, COMPUTE, this.pipeline);
      vk('CmdDispatch', commands, ...job.dispatch);
    } else {
      this.draw(resources);
    }
    submission.barrier();
    for (const copy of resources.afterwards) copy();
    return resources.output;
  }

  private draw({ job, output, inputAttachments, afterwards }: JobResources): void {
    const { submission, program } = this;
    const { commands } = submission;
    const { size, targets, vertexCount, instanceCount } = drawState(job);
    const colors = targets.map((format) => createTarget(submission, format, size));
    const depths = job.depth ? [createTarget(submission, 'depth32f', size)] : [];
    const attachments = [...colors, ...depths, ...inputAttachments.values()];
    this.renderPass ??= createRenderPass(submission, attachments, inputAttachments);
    this.pipeline ??= createGraphicsPipeline(submission, program, job, this.pipelineLayout, this.renderPass);

    const { renderPass } = this;
    const renderArea = { width: size[0], height: size[1] };
    const pAttachments = attachments.map(({ view }) => view);
    const framebuffer = submission.create('Framebuffer', {
      renderPass,
      attachmentCount: attachments.length,
      pAttachments,
      ...renderArea,
      layers: 1,
    });
    const pClearValues = Float32Array.from(attachments.flatMap(({ kind }) => [Number(kind === 'depth'), 0, 0, 0]));
    vk(
      'CmdBeginRenderPass',
      commands,
      struct('RenderPassBegin', {
        renderPass,
        framebuffer,
        renderArea,
        clearValueCount: attachments.length,
        pClearValues,
      }),
      0,
    );
    vk('CmdBindPipeline', commands, GRAPHICS, this.pipeline);
    for (const [binding, { bytes }] of vertexStreams(program.layout.attributes, job).entries()) {
      const { buffer, offset } = submission.upload(bytes);
      vk('CmdBindVertexBuffers', commands, binding, 1, [buffer], [offset]);
    }
    if (program.stages.mesh) vkExtension(submission.device, 'CmdDrawMeshTasksEXT', commands, instanceCount, 1, 1);
    else vk('CmdDraw', commands, vertexCount, instanceCount, 0, 0);
    vk('CmdEndRenderPass', commands);

    afterwards.push(() => {
      for (const color of colors) readImage(submission, color, (values) => output.targets.push(values));
      for (const depth of depths) readImage(submission, depth, (values) => Object.assign(output, { depth: values }));
    });
  }
}

/** Runs jobs that differ only in their data, through one pipeline. */
export function runOnVulkan(
  program: SpirvProgram,
  jobs: readonly Job[],
  implementation = implementationFor(program.layout),
): Output[] {
  const submission = new Submission(vulkanDevice(implementation, program.layout));
  try {
    const recorder = new Recorder(submission, program, jobs);
    const outputs = jobs.map((job) => recorder.record(job));
    submission.run();
    return outputs;
  } finally {
    submission.destroy();
  }
}
