import type { Layout } from '@tepui/gpu-backend';
import koffi from 'koffi';
import { MissingDriverError } from '../../job/job';
import { selectVulkan, type VulkanImplementation } from '../installation';
import { type Handle, struct, throwOnViolations, vk, vkCreate, vkHandle } from './api';
import { enableFeatures } from './features';
import { offerValidationLayers } from './validation-layers';

export interface VulkanDevice {
  readonly device: Handle;
  readonly queue: Handle;
  readonly commands: Handle;
  /** One buffer with every usage, from which each run takes what it needs, and its mapped memory. */
  readonly arena: Handle;
  readonly arenaBytes: Uint8Array;
}

const ARENA_SIZE = 32 << 20;
const EVERY_BUFFER_USAGE = 0xff;
const RESET_COMMAND_BUFFER = 2;
/** The runner's own need: it masks the targets that a shader does not write. */
const RUNNER_FEATURES = ['independentBlend'];

/** All that a device is given, so that the validation layers find whatever a layout fails to list. */
export type Requirements = Pick<Layout, 'requiredApiVersion' | 'requiredExtensions' | 'requiredFeatures'>;

/** Both drivers run on the CPU: they have one queue family, and one type of memory, which the host can see. */
export function allocateMemory(device: Handle, allocationSize: number | bigint): Handle {
  return vkHandle('AllocateMemory', device, struct('Memory', { allocationSize }), null);
}

function createInstance(version: string): Handle {
  const [major, minor] = version.split('.').map(Number);
  const pApplicationInfo = struct('Application', { apiVersion: (major << 22) | (minor << 12) });
  if (!offerValidationLayers()) return vkHandle('CreateInstance', struct('Instance', { pApplicationInfo }), null);
  const validated = struct('Instance', {
    pApplicationInfo,
    layerCount: 1,
    ppLayers: ['VK_LAYER_KHRONOS_validation'],
    extensionCount: 1,
    ppExtensions: ['VK_EXT_debug_utils'],
  });
  const instance = vkHandle('CreateInstance', validated, null);
  throwOnViolations(instance);
  return instance;
}

const physicalDevices = new Map<string, Handle>();

function findPhysicalDevice(implementation: VulkanImplementation, version: string): Handle {
  const key = `${implementation} ${version}`;
  const known = physicalDevices.get(key);
  if (known) return known;
  selectVulkan(implementation);
  try {
    const found = vkHandle('EnumeratePhysicalDevices', createInstance(version), Uint32Array.of(1));
    physicalDevices.set(key, found);
    return found;
  } catch (error) {
    throw new MissingDriverError(`Vulkan did not start on ${implementation}: ${error}`);
  }
}

function open(implementation: VulkanImplementation, requirements: Requirements): VulkanDevice {
  const { requiredApiVersion = '1.0', requiredExtensions = [], requiredFeatures } = requirements;
  const description = struct('Device', {
    queueCount: 1,
    pQueues: struct('DeviceQueue', { queueCount: 1, pQueuePriorities: [1] }),
    extensionCount: requiredExtensions.length,
    ppExtensions: requiredExtensions,
    ...enableFeatures([...RUNNER_FEATURES, ...requiredFeatures]),
  });
  const device = vkHandle('CreateDevice', findPhysicalDevice(implementation, requiredApiVersion), description, null);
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

const devices = new Map<string, VulkanDevice>();

export function vulkanDevice(implementation: VulkanImplementation, requirements: Requirements): VulkanDevice {
  const { requiredApiVersion, requiredExtensions, requiredFeatures } = requirements;
  const key = `${implementation} ${requiredApiVersion} ${requiredExtensions} ${requiredFeatures}`;
  const device = devices.get(key) ?? open(implementation, requirements);
  devices.set(key, device);
  return device;
}
