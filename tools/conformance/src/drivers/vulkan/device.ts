import type { Layout } from '@tepui/gpu-backend';
import koffi from 'koffi';
import { MissingDriverError } from '../../job/job';
import { selectVulkan, type VulkanImplementation } from '../installation';
import { bufferAddress, chained, type Handle, struct, throwOnViolations, vk, vkCreate, vkHandle } from './api';
import { enableFeatures, supportedFeatures } from './features';
import { offerValidationLayers } from './validation-layers';

export interface VulkanDevice {
  readonly device: Handle;
  readonly queue: Handle;
  readonly commands: Handle;
  /** One buffer with every usage, from which each run takes what it needs, and its mapped memory. */
  readonly arena: Handle;
  readonly arenaBytes: Uint8Array;
  /** Present if the device has buffer addresses turned on. */
  readonly arenaAddress?: bigint;
  /** Lavapipe crashes on a sparse lookup in any other image, so then all plain 2D textures are sparse. */
  readonly hasSparseTextures: boolean;
}

const ARENA_SIZE = 32 << 20;
const EVERY_BUFFER_USAGE = 0xff;
const FEATURE_USAGES = { bufferDeviceAddress: 0x20000, accelerationStructure: 0x180000, rayTracingPipeline: 0x400 };
const DEVICE_ADDRESS_MEMORY = 2;
const RESET_COMMAND_BUFFER = 2;
/** The runner's own need: it masks the targets that a shader does not write. */
const RUNNER_FEATURES = ['independentBlend'];
const SPARSE_FEATURES = ['sparseBinding', 'sparseResidencyImage2D'];

/** All that a device is given, so that the validation layers find whatever a layout fails to list. */
export type Requirements = Pick<Layout, 'requiredApiVersion' | 'requiredExtensions' | 'requiredFeatures'>;

/** The drivers run on the CPU: they have one queue family, and one type of memory, which the host can see. */
export function allocateMemory(device: Handle, allocationSize: number | bigint, pNext: unknown = null): Handle {
  return vkHandle('AllocateMemory', device, struct('Memory', { allocationSize, pNext }), null);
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
  const hasSparseTextures = requiredFeatures.includes('shaderResourceResidency');
  const description = struct('Device', {
    queueCount: 1,
    pQueues: struct('DeviceQueue', { queueCount: 1, pQueuePriorities: [1] }),
    extensionCount: requiredExtensions.length,
    ppExtensions: requiredExtensions,
    ...enableFeatures([...RUNNER_FEATURES, ...(hasSparseTextures ? SPARSE_FEATURES : []), ...requiredFeatures]),
  });
  const device = vkHandle('CreateDevice', findPhysicalDevice(implementation, requiredApiVersion), description, null);
  const commandPool = vkCreate(device, 'CommandPool', { flags: RESET_COMMAND_BUFFER });
  const hasAddresses = requiredFeatures.includes('bufferDeviceAddress');
  const usage = Object.entries(FEATURE_USAGES).reduce(
    (all, [feature, bits]) => (requiredFeatures.includes(feature) ? all | bits : all),
    EVERY_BUFFER_USAGE,
  );
  const arena = vkCreate(device, 'Buffer', { size: ARENA_SIZE, usage });
  const flags = hasAddresses ? chained('MemoryFlags', { flags: DEVICE_ADDRESS_MEMORY }) : null;
  // A driver may want some bytes of its own after a buffer.
  const memory = allocateMemory(device, ARENA_SIZE + 4096, flags);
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
    hasSparseTextures,
    arenaAddress: hasAddresses ? bufferAddress(device, arena) : undefined,
  };
}

/** What shaders can use, and Vulkan 1.3 has not taken in. Turning on all of a device's would break Vulkan's rules. */
const SHADER_EXTENSIONS =
  `EXT_fragment_shader_interlock EXT_mesh_shader EXT_shader_atomic_float EXT_shader_atomic_float2
  EXT_shader_image_atomic_int64 EXT_shader_stencil_export EXT_shader_subgroup_ballot EXT_shader_subgroup_vote
  EXT_transform_feedback KHR_acceleration_structure KHR_compute_shader_derivatives KHR_cooperative_matrix
  KHR_deferred_host_operations KHR_fragment_shader_barycentric KHR_fragment_shading_rate KHR_ray_query
  KHR_ray_tracing_maintenance1 KHR_ray_tracing_pipeline KHR_ray_tracing_position_fetch KHR_shader_clock
  KHR_shader_expect_assume KHR_shader_maximal_reconvergence KHR_shader_quad_control KHR_shader_subgroup_rotate
  KHR_shader_subgroup_uniform_control_flow KHR_workgroup_memory_explicit_layout`.split(/\s+/);

/** Of a `VkExtensionProperties`, which starts with the name. */
const PROPERTIES_SIZE = 260;

function supportedExtensions(physicalDevice: Handle): string[] {
  const count = Uint32Array.of(0);
  vk('EnumerateDeviceExtensionProperties', physicalDevice, null, count, null);
  const properties = Buffer.alloc(count[0] * PROPERTIES_SIZE);
  vk('EnumerateDeviceExtensionProperties', physicalDevice, null, count, properties);
  return SHADER_EXTENSIONS.map((name) => `VK_${name}`).filter((name) => properties.includes(`${name}\0`));
}

/** All that a driver has, for SPIR-V that comes with no list of its needs. This includes `robustBufferAccess`. */
export function everythingOf(implementation: VulkanImplementation): Required<Requirements> {
  const physicalDevice = findPhysicalDevice(implementation, '1.3');
  return {
    requiredApiVersion: '1.3',
    requiredExtensions: supportedExtensions(physicalDevice),
    requiredFeatures: supportedFeatures(physicalDevice),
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
