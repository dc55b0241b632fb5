import type { TextureBinding } from '@tepui/gpu-backend';
import { type AnyFormat, decodeTexels, FORMATS, texelSize } from '../../job/formats';
import type { Sampling } from '../../job/job';
import { SAMPLE_COUNT, type TextureData } from '../../job/texture-data';

const ADDRESS_MODES = { clamp: 'clamp-to-edge', repeat: 'repeat', mirror: 'mirror-repeat' } as const;
const ROW_ALIGNMENT = 256;

export function samplerDescriptor({ filter, wrap }: Required<Sampling>): GPUSamplerDescriptor {
  const mode = ADDRESS_MODES[wrap];
  return {
    magFilter: filter,
    minFilter: filter,
    mipmapFilter: filter,
    addressModeU: mode,
    addressModeV: mode,
    addressModeW: mode,
  };
}

/** The buffers and textures of one submission, and what is to be read back from them. */
export class Resources {
  readonly encoder: GPUCommandEncoder;
  private readonly owned: { destroy(): void }[] = [];
  private readonly samplers = new Map<string, GPUSampler>();
  private readonly reads: {
    size: number;
    copy(to: GPUBuffer, offset: number): void;
    receive(bytes: ArrayBuffer): void;
  }[] = [];

  constructor(readonly device: GPUDevice) {
    this.encoder = device.createCommandEncoder();
  }

  own<T extends { destroy(): void }>(resource: T): T {
    this.owned.push(resource);
    return resource;
  }

  buffer(bytes: Uint8Array<ArrayBuffer>, usage: GPUBufferUsageFlags): GPUBuffer {
    const buffer = this.own(
      this.device.createBuffer({
        size: bytes.length,
        usage: usage | GPUBufferUsage.COPY_SRC | GPUBufferUsage.COPY_DST,
      }),
    );
    this.device.queue.writeBuffer(buffer, 0, bytes);
    return buffer;
  }

  target(format: AnyFormat, size: readonly number[]): GPUTexture {
    const usage = GPUTextureUsage.RENDER_ATTACHMENT | GPUTextureUsage.COPY_SRC;
    return this.own(this.device.createTexture({ format: FORMATS[format].webgpu, size, usage }));
  }

  texture({ kind, dimension, multisampled }: TextureBinding, { format, levels, firstTexel }: TextureData): GPUTexture {
    const binding =
      kind === 'storage-image'
        ? GPUTextureUsage.STORAGE_BINDING | GPUTextureUsage.COPY_SRC
        : GPUTextureUsage.TEXTURE_BINDING;
    const texture = this.own(
      this.device.createTexture({
        format: FORMATS[format].webgpu,
        dimension: dimension === '1d' || dimension === '3d' ? dimension : '2d',
        size: levels[0].extent,
        mipLevelCount: levels.length,
        sampleCount: multisampled ? SAMPLE_COUNT : 1,
        usage: binding | (multisampled ? GPUTextureUsage.RENDER_ATTACHMENT : GPUTextureUsage.COPY_DST),
      }),
    );
    if (multisampled) {
      const view = texture.createView();
      this.encoder
        .beginRenderPass({ colorAttachments: [{ view, clearValue: firstTexel, loadOp: 'clear', storeOp: 'store' }] })
        .end();
      return texture;
    }
    for (const [mipLevel, { extent, texels }] of levels.entries()) {
      const layout = { bytesPerRow: extent[0] * texelSize(format), rowsPerImage: extent[1] };
      this.device.queue.writeTexture({ texture, mipLevel }, texels, layout, extent);
    }
    return texture;
  }

  /** Equal states give one object, as the textures that share a sampler need. */
  sampler(sampling: Required<Sampling>, comparison: boolean): GPUSampler {
    const descriptor = samplerDescriptor(sampling);
    if (comparison) descriptor.compare = 'less-equal';
    const key = JSON.stringify(descriptor);
    const sampler = this.samplers.get(key) ?? this.device.createSampler(descriptor);
    this.samplers.set(key, sampler);
    return sampler;
  }

  readBuffer(buffer: GPUBuffer, receive: (bytes: Uint8Array) => void): void {
    this.reads.push({
      size: buffer.size,
      copy: (to, offset) => this.encoder.copyBufferToBuffer(buffer, 0, to, offset, buffer.size),
      receive: (bytes) => receive(new Uint8Array(bytes)),
    });
  }

  readTexture(texture: GPUTexture, format: AnyFormat, receive: (values: number[]) => void): void {
    const { width, height, depthOrArrayLayers } = texture;
    const rowSize = width * texelSize(format);
    const bytesPerRow = Math.ceil(rowSize / ROW_ALIGNMENT) * ROW_ALIGNMENT;
    const rows = Array.from({ length: height * depthOrArrayLayers }, (_, row) => row * bytesPerRow);
    this.reads.push({
      size: bytesPerRow * rows.length,
      copy: (buffer, offset) =>
        this.encoder.copyTextureToBuffer({ texture }, { buffer, offset, bytesPerRow, rowsPerImage: height }, [
          width,
          height,
          depthOrArrayLayers,
        ]),
      receive: (bytes) => receive(rows.flatMap((start) => decodeTexels(format, bytes.slice(start, start + rowSize)))),
    });
  }

  /** Runs the commands, and reads everything back through one buffer, since each mapping is a long wait. */
  async submit(): Promise<void> {
    let size = 0;
    const offsets = this.reads.map((read) => {
      const offset = size;
      size += Math.ceil(read.size / ROW_ALIGNMENT) * ROW_ALIGNMENT;
      return offset;
    });
    const readback = this.own(
      this.device.createBuffer({ size, usage: GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST }),
    );
    for (const [i, read] of this.reads.entries()) read.copy(readback, offsets[i]);
    this.device.queue.submit([this.encoder.finish()]);
    await readback.mapAsync(GPUMapMode.READ);
    const bytes = readback.getMappedRange();
    for (const [i, read] of this.reads.entries()) read.receive(bytes.slice(offsets[i], offsets[i] + read.size));
  }

  /** Records, submits and frees all, and throws any error of Dawn's. */
  async run<Recorded>(record: () => Recorded): Promise<Recorded> {
    const { device } = this;
    device.pushErrorScope('validation');
    device.pushErrorScope('internal');
    let recorded: Recorded;
    let errors: (GPUError | null)[];
    try {
      recorded = record();
      await this.submit();
    } finally {
      errors = await Promise.all([device.popErrorScope(), device.popErrorScope()]);
      this.destroy();
    }
    for (const error of errors) if (error) throw new Error(`Dawn: ${error.message}`);
    return recorded;
  }

  destroy(): void {
    for (const resource of this.owned) resource.destroy();
  }
}
