import { type Handle, type StructName, struct, vk, vkCreate, vkDestroy } from './api';
import { allocateMemory, type VulkanDevice } from './device';

const ALL_COMMANDS_AND_HOST = 0x10000 | 0x4000;
const MEMORY_READ_AND_WRITE = 0x8000 | 0x10000;
const ARENA_ALIGNMENT = 256;

/** Part of the device's arena. */
export interface Region {
  readonly buffer: Handle;
  readonly offset: number;
  readonly range: number;
}

/** One command buffer being recorded, with the objects that live until it has run. */
export class Submission {
  readonly device: Handle;
  readonly commands: Handle;
  private readonly cleanups: (() => void)[] = [];
  private readonly reads: (() => void)[] = [];
  private used = 0;

  constructor(readonly gpu: VulkanDevice) {
    this.device = gpu.device;
    this.commands = gpu.commands;
    vk('BeginCommandBuffer', this.commands, struct('CommandBufferBegin', {}));
  }

  own(kind: StructName | 'Pipeline', handle: Handle): Handle {
    this.cleanups.push(() => vkDestroy(this.device, kind, handle));
    return handle;
  }

  /** For what `own` cannot destroy. */
  defer(cleanup: () => void): void {
    this.cleanups.push(cleanup);
  }

  create(kind: StructName, members: object): Handle {
    return this.own(kind, vkCreate(this.device, kind, members));
  }

  memory(size: bigint): Handle {
    const memory = allocateMemory(this.device, size);
    this.cleanups.push(() => vk('FreeMemory', this.device, memory, null));
    return memory;
  }

  upload({ buffer, byteOffset, byteLength }: ArrayBufferView): Region {
    const offset = this.used;
    this.used += Math.ceil(byteLength / ARENA_ALIGNMENT) * ARENA_ALIGNMENT;
    this.gpu.arenaBytes.set(new Uint8Array(buffer, byteOffset, byteLength), offset);
    return { buffer: this.gpu.arena, offset, range: byteLength };
  }

  /** `receive` is called once the commands have run. */
  read({ offset, range }: Region, receive: (bytes: Uint8Array<ArrayBuffer>) => void): void {
    this.reads.push(() => receive(this.gpu.arenaBytes.slice(offset, offset + range)));
  }

  /** Orders everything before it against everything after it, and may change the layout of an image. */
  barrier(transition?: object): void {
    const access = { srcAccessMask: MEMORY_READ_AND_WRITE, dstAccessMask: MEMORY_READ_AND_WRITE };
    const image = transition ? struct('ImageBarrier', { ...access, ...transition }) : null;
    const stages = ALL_COMMANDS_AND_HOST;
    vk(
      'CmdPipelineBarrier',
      this.commands,
      stages,
      stages,
      0,
      1,
      struct('MemoryBarrier', access),
      0,
      null,
      image ? 1 : 0,
      image,
    );
  }

  run(): void {
    this.barrier();
    vk('EndCommandBuffer', this.commands);
    vk(
      'QueueSubmit',
      this.gpu.queue,
      1,
      struct('Submit', { commandBufferCount: 1, pCommandBuffers: [this.commands] }),
      null,
    );
    vk('QueueWaitIdle', this.gpu.queue);
    for (const read of this.reads) read();
  }

  destroy(): void {
    vk('ResetCommandBuffer', this.commands, 0);
    for (const cleanup of this.cleanups.reverse()) cleanup();
  }
}
