import koffi from 'koffi';
import { MissingDriverError } from '../../job/job';
import { selectVulkan, type VulkanImplementation } from '../installation';
import { type Handle, struct, vk, vkCreate, vkHandle } from './api';

export interface VulkanDevice {
  readonly device: Handle;
  readonly queue: Handle;
  readonly commands: Handle;
  /** One buffer with every usage, from which each run takes what it needs, and its mapped memory. */
  readonly arena: Handle;
  readonly arenaBytes: Uint8Array;
}

const VULKAN_1_3 = (1 << 22) | (3 << 12);
const ARENA_SIZE = 32 << 20;
const EVERY_BUFFER_USAGE = 0xff;
const RESET_COMMAND_BUFFER = 2;
/** `VkPhysicalDeviceFeatures2`, and the feature structs of Vulkan 1.1, 1.2 and 1.3. */
const FEATURE_STRUCTURE_TYPES = [1000059000, 49, 51, 53];
const FEATURE_STRUCTURE_SIZE = 512;

/** The chain of all the features that a device has, to be handed back to it. */
function queryFeatures(physicalDevice: Handle): Handle {
  const size = FEATURE_STRUCTURE_SIZE * FEATURE_STRUCTURE_TYPES.length;
  const chain: Handle = koffi.alloc('uint8_t', size);
  const view = new DataView(koffi.view(chain, size));
  for (const [i, sType] of FEATURE_STRUCTURE_TYPES.entries()) {
    const offset = i * FEATURE_STRUCTURE_SIZE;
    view.setUint32(offset, sType, true);
    if (i > 0) view.setBigUint64(offset - FEATURE_STRUCTURE_SIZE + 8, chain + BigInt(offset), true);
  }
  vk('GetPhysicalDeviceFeatures2', physicalDevice, chain);
  return chain;
}

/** Both drivers run on the CPU: they have one queue family, and one type of memory, which the host can see. */
export function allocateMemory(device: Handle, allocationSize: number | bigint): Handle {
  return vkHandle('AllocateMemory', device, struct('Memory', { allocationSize }), null);
}

function findPhysicalDevice(implementation: VulkanImplementation): Handle {
  selectVulkan(implementation);
  try {
    const pApplicationInfo = struct('Application', { apiVersion: VULKAN_1_3 });
    const instance = vkHandle('CreateInstance', struct('Instance', { pApplicationInfo }), null);
    return vkHandle('EnumeratePhysicalDevices', instance, Uint32Array.of(1));
  } catch (error) {
    throw new MissingDriverError(`Vulkan did not start on ${implementation}: ${error}`);
  }
}

function open(implementation: VulkanImplementation): VulkanDevice {
  const physicalDevice = findPhysicalDevice(implementation);
  const pQueues = struct('DeviceQueue', { queueCount: 1, pQueuePriorities: [1] });
  const pNext = queryFeatures(physicalDevice);
  const device = vkHandle('CreateDevice', physicalDevice, struct('Device', { pNext, queueCount: 1, pQueues }), null);
  const commandPool = vkCreate(device, 'CommandPool', { flags: RESET_COMMAND_BUFFER });
  const arena = vkCreate(device, 'Buffer', { size: ARENA_SIZE, usage: EVERY_BUFFER_USAGE });
  // A driver may want some bytes of its own after a buffer.
  const memory = allocateMemory(device, ARENA_SIZE + 4096);
  vk('BindBufferMemory', device, arena, memory, 0);
  return {
    device,
    queue: vkHandle('GetDeviceQueue', device, 0, 0),
    commands: vkHandle(
      'AllocateCommandBuffers',
      device,
      struct('CommandBuffers', { commandPool, commandBufferCount: 1 }),
    ),
    arena,
    arenaBytes: new Uint8Array(koffi.view(vkHandle('MapMemory', device, memory, 0, ARENA_SIZE, 0), ARENA_SIZE)),
  };
}

const devices = new Map<VulkanImplementation, VulkanDevice>();

export function vulkanDevice(implementation: VulkanImplementation): VulkanDevice {
  const device = devices.get(implementation) ?? open(implementation);
  devices.set(implementation, device);
  return device;
}
