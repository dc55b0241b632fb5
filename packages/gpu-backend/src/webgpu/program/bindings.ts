/** The bind groups of a call. */
import type { BufferBinding, Layout } from '../../layout/layout';
import { bindGroupEntries, bindGroupLayoutDescriptors } from '../bind-groups';
import { optional, required } from '../named';
import { type Frame, requireUsage } from './arena';
import type { BufferRange, DrawCall, ProgramInputs } from './call';
import { LooseUniforms } from './loose-uniforms';
import { Memo } from './memo';
import { type TextureResources, Textures } from './textures';

type Resources = Pick<Layout, 'buffers' | 'textures' | 'samplers'>;

/** A program has one for each set of textures that cannot be filtered. */
export interface Signature {
  readonly groups: readonly GPUBindGroupLayout[];
  readonly pipeline: GPUPipelineLayout;
}

export interface Bound {
  readonly signature: Signature;
  readonly groups: readonly GPUBindGroup[];
}

/** A buffer of loose uniforms, which is bound with a dynamic offset. */
interface Loose {
  readonly binding: BufferBinding;
  readonly uniforms: LooseUniforms;
  /** Of the call in hand. */
  buffer?: GPUBuffer;
}

export function holdsLooseUniforms({ origin }: BufferBinding): boolean {
  return origin === 'loose' || origin === 'host';
}

export function asRange(given: GPUBuffer | BufferRange): BufferRange {
  return typeof given === 'object' && given !== null && 'buffer' in given ? given : { buffer: given };
}

export class Bindings {
  private readonly loose: readonly Loose[];
  private readonly blocks: readonly BufferBinding[];
  private readonly textures: Textures;
  private readonly signatures = new Map<string, Signature>();
  private readonly bound = new Memo<Bound>();
  /** Of the call in hand. */
  private readonly ranges: BufferRange[] = [];
  private readonly offsets: Uint32Array;

  /** `last` is a group of the caller's own, with its number, which is above all others. */
  constructor(
    private readonly frame: Frame,
    private readonly layout: Resources,
    private readonly last?: { readonly group: number; readonly layout: GPUBindGroupLayout },
  ) {
    this.loose = layout.buffers
      .filter(holdsLooseUniforms)
      .sort((a, b) => a.group - b.group || a.binding - b.binding)
      .map((binding) => ({ binding, uniforms: new LooseUniforms(binding, frame.uploads) }));
    this.offsets = new Uint32Array(this.loose.length);
    this.blocks = layout.buffers.filter((buffer) => !holdsLooseUniforms(buffer));
    this.textures = new Textures(frame.device, layout);
  }

  /** Without textures, it takes them to be filterable. */
  expectedSignature(call: ProgramInputs): Signature {
    return this.signatureFor(call.textures ? this.textures.resourcesFor(call).unfilterable : []);
  }

  /** Uploads the call's uniforms and finds its groups, which `set` must be given before the next call. */
  bind(call: ProgramInputs, draw: DrawCall | undefined): Bound {
    const textures = this.textures.resourcesFor(call);
    let memo = this.bound.at(textures);
    for (let i = 0; i < this.loose.length; i++) {
      const { buffer, offset } = this.loose[i].uniforms.write(call, draw);
      this.loose[i].buffer = buffer;
      this.offsets[i] = offset;
      memo = memo.at(buffer);
    }
    for (let i = 0; i < this.blocks.length; i++) {
      const range = this.rangeOf(this.blocks[i], call);
      this.ranges[i] = range;
      memo = memo.at(range.buffer).at(range.size).at(range.offset);
    }
    memo.value ??= this.createGroups(textures);
    return memo.value;
  }

  set(pass: GPUBindingCommandsMixin, { groups }: Bound): void {
    for (let group = 0, end = 0; group < groups.length; group++) {
      const start = end;
      while (end < this.loose.length && this.loose[end].binding.group === group) end++;
      pass.setBindGroup(group, groups[group], this.offsets, start, end - start);
    }
  }

  private rangeOf({ name, aliases, kind }: BufferBinding, { blocks }: ProgramInputs): BufferRange {
    const given = required(blocks, aliases?.find((alias) => optional(blocks, alias)) ?? name, 'blocks');
    if (!ArrayBuffer.isView(given) && !(given instanceof ArrayBuffer)) return asRange(given);
    if (kind === 'storage') throw new TypeError(`the shader writes to '${name}', so it takes a GPUBuffer`);
    return this.frame.uploads.add(ArrayBuffer.isView(given) ? given : new Uint8Array(given));
  }

  private checkRange({ name, kind, size: least }: BufferBinding, range: BufferRange): GPUBufferBinding {
    const { limits } = this.frame.device;
    const isUniform = kind === 'uniform';
    requireUsage(range.buffer, isUniform ? 'UNIFORM' : 'STORAGE', name);
    const { buffer, offset = 0, size = buffer.size - offset } = range;
    const alignment = isUniform ? limits.minUniformBufferOffsetAlignment : limits.minStorageBufferOffsetAlignment;
    if (offset % alignment !== 0) throw new RangeError(`the offset of '${name}' must be a multiple of ${alignment}`);
    const given = Math.min(size, buffer.size - offset);
    if (!(given >= least)) throw new RangeError(`'${name}' needs ${least} bytes, and has ${given}`);
    return { buffer, offset, size: isUniform ? least : given };
  }

  private createGroups(textures: TextureResources): Bound {
    const buffers = Object.fromEntries(
      this.blocks.map((block, i) => [block.name, this.checkRange(block, this.ranges[i])]),
    );
    for (const { binding, buffer } of this.loose) if (buffer) buffers[binding.name] = { buffer, size: binding.size };
    const signature = this.signatureFor(textures.unfilterable);
    const groups = signature.groups.map((layout, group) =>
      this.frame.device.createBindGroup({
        layout,
        entries: bindGroupEntries(this.layout, { ...textures, buffers }, group),
      }),
    );
    return { signature, groups };
  }

  private signatureFor(unfilterable: readonly string[]): Signature {
    const { frame, loose, last } = this;
    const known = this.signatures.get(unfilterable.join());
    if (known) return known;
    const descriptors: { entries: GPUBindGroupLayoutEntry[] }[] = bindGroupLayoutDescriptors(this.layout, {
      unfilterable,
    });
    for (const { binding } of loose) {
      const entry = descriptors[binding.group].entries.find((each) => each.binding === binding.binding);
      if (entry) entry.buffer = { hasDynamicOffset: true, ...entry.buffer };
    }
    while (last && descriptors.length < last.group) descriptors.push({ entries: [] });
    const groups = descriptors.map((descriptor) => frame.device.createBindGroupLayout(descriptor));
    const pipeline = frame.device.createPipelineLayout({ bindGroupLayouts: last ? [...groups, last.layout] : groups });
    const signature = { groups, pipeline };
    this.signatures.set(unfilterable.join(), signature);
    return signature;
  }
}
