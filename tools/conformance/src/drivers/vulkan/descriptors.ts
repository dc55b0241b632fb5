import type { Stage } from '@tepui/compiler';
import type { Binding, BufferBinding, Layout, TextureBinding } from '@tepui/gpu-backend';
import { blockData, recordBlock } from '../../job/buffer-data';
import { decodeTexels, FORMATS } from '../../job/formats';
import type { Job, Output } from '../../job/job';
import { samplingOf, textureData } from '../../job/texture-data';
import { STAGES } from '../emitted-program';
import { type Handle, struct, vk, vkHandle } from './api';
import { createSampler, createTexture, GENERAL_LAYOUT, type Image, readImage } from './images';
import type { Submission } from './submission';

const DESCRIPTOR_TYPES = {
  sampler: 0,
  combined: 1,
  texture: 2,
  'storage-image': 3,
  'uniform-texel-buffer': 4,
  'storage-texel-buffer': 5,
  uniform: 6,
  storage: 7,
  'read-only-storage': 7,
  'input-attachment': 10,
};

export function stageFlags(stages: readonly Stage[]): number {
  return stages.reduce((flags, stage) => flags | (1 << STAGES.indexOf(stage)), 0);
}

/** What one job's resources need besides their descriptors. */
export interface JobResources {
  readonly job: Job;
  readonly output: Output;
  /** By `input_attachment_index`. */
  readonly inputAttachments: Map<number, Image>;
  /** Copies to record after the draw or the dispatch. */
  readonly afterwards: (() => void)[];
}

/** One binding of a descriptor set. */
interface Slot {
  readonly binding: Binding;
  readonly descriptorType: number;
  readonly names: readonly string[];
  /** Makes one element's resource, and gives the members of its `VkWriteDescriptorSet`. */
  fill(name: string, resources: JobResources): object;
}

function fillBuffer(submission: Submission, block: BufferBinding, { job, output }: JobResources): object {
  const region = submission.upload(blockData(block, job));
  if (block.kind !== 'uniform') submission.read(region, (bytes) => recordBlock(output, block, bytes));
  return { pBufferInfo: region };
}

function fillTexture(submission: Submission, binding: TextureBinding, resources: JobResources): object {
  const { name, kind } = binding;
  const data = textureData(name, binding, resources.job);
  const record = (values: number[]): void => {
    resources.output.images[name] = values;
  };
  if (binding.dimension === 'buffer') {
    const region = submission.upload(data.levels[0].texels);
    if (kind === 'storage-image') submission.read(region, (bytes) => record(decodeTexels(data.format, bytes.buffer)));
    return { pTexelBufferView: [submission.create('BufferView', { ...region, format: FORMATS[data.format].vulkan })] };
  }
  const image = createTexture(submission, binding, data);
  if (kind === 'input-attachment') resources.inputAttachments.set(binding.inputAttachmentIndex ?? 0, image);
  if (kind === 'storage-image' && !binding.multisampled)
    resources.afterwards.push(() => readImage(submission, image, record));
  const sampler = kind === 'combined' ? createSampler(submission, data, binding.sampleType === 'depth') : null;
  return { pImageInfo: { sampler, imageView: image.view, imageLayout: GENERAL_LAYOUT } };
}

/** An unsized array of descriptors is as long as the job makes it. */
function elementNames({ name, count, elements }: Binding & { name: string }, job: Job): readonly string[] {
  if (count === undefined) return [name];
  if (count > 0 && elements) return elements;
  const given = Object.keys({ ...job.textures, ...job.samplers, ...job.buffers }).filter((key) =>
    key.startsWith(`${name}[`),
  );
  return Array.from({ length: count || Math.max(1, given.length) }, (_, i) => `${name}[${i}]`);
}

function slotsOf(submission: Submission, layout: Layout, job: Job): Slot[] {
  const slot = (
    binding: Binding & { name: string },
    kind: keyof typeof DESCRIPTOR_TYPES,
    fill: Slot['fill'],
  ): Slot => ({
    binding,
    descriptorType: DESCRIPTOR_TYPES[kind],
    names: elementNames(binding, job),
    fill,
  });
  return [
    ...layout.buffers.map((block) =>
      slot(block, block.kind, (name, resources) => fillBuffer(submission, { ...block, name }, resources)),
    ),
    ...layout.textures.map((texture) => {
      const texelBuffer = texture.kind === 'storage-image' ? 'storage-texel-buffer' : 'uniform-texel-buffer';
      const kind = texture.dimension === 'buffer' ? texelBuffer : texture.kind;
      return slot(texture, kind, (name, resources) => fillTexture(submission, { ...texture, name }, resources));
    }),
    ...layout.samplers.map((sampler) =>
      slot(sampler, 'sampler', (name, resources) => ({
        pImageInfo: { sampler: createSampler(submission, samplingOf(name, resources.job), sampler.comparison) },
      })),
    ),
  ];
}

/** The layouts of a program's descriptor sets, and a way to make the sets of each job. */
export class Descriptors {
  readonly setLayouts: Handle[];
  private readonly slots: Slot[];
  private readonly pool: Handle;

  constructor(
    private readonly submission: Submission,
    layout: Layout,
    jobs: readonly Job[],
  ) {
    this.slots = slotsOf(submission, layout, jobs[0]);
    const length = Math.max(1, ...this.slots.map(({ binding }) => binding.group + 1));
    this.setLayouts = Array.from({ length }, (_, group) => {
      const pBindings = this.slots
        .filter(({ binding }) => binding.group === group)
        .map(({ binding, descriptorType, names }) => ({
          binding: binding.binding,
          descriptorType,
          descriptorCount: names.length,
          stageFlags: stageFlags(binding.stages),
        }));
      return submission.create('DescriptorSetLayout', { bindingCount: pBindings.length, pBindings });
    });
    const pPoolSizes = this.slots.map(({ descriptorType, names }) => ({
      type: descriptorType,
      descriptorCount: names.length * jobs.length,
    }));
    this.pool = submission.create('DescriptorPool', {
      maxSets: length * jobs.length,
      poolSizeCount: pPoolSizes.length,
      pPoolSizes,
    });
  }

  createSets(resources: JobResources): Handle[] {
    const { device } = this.submission;
    const sets = this.setLayouts.map((setLayout) =>
      vkHandle(
        'AllocateDescriptorSets',
        device,
        struct('DescriptorSets', { descriptorPool: this.pool, descriptorSetCount: 1, pSetLayouts: [setLayout] }),
      ),
    );
    for (const { binding, descriptorType, names, fill } of this.slots) {
      for (const [dstArrayElement, name] of names.entries()) {
        const place = {
          dstSet: sets[binding.group],
          dstBinding: binding.binding,
          dstArrayElement,
          descriptorCount: 1,
          descriptorType,
        };
        vk(
          'UpdateDescriptorSets',
          device,
          1,
          struct('DescriptorWrite', { ...place, ...fill(name, resources) }),
          0,
          null,
        );
      }
    }
    return sets;
  }
}
