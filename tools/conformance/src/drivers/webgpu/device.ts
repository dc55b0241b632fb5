import { create, globals } from 'webgpu';
import { MissingDriverError } from '../../job/job';
import { selectVulkan, type VulkanImplementation } from '../installation';

/** Dawn shuts down when one of these is collected. */
const instances = new Map<VulkanImplementation, GPU>();
const devices = new Map<string, GPUDevice>();

/** A Dawn device, with nothing beyond WebGPU's defaults but what is asked for. */
export async function deviceWith(
  features: readonly string[],
  requiredLimits: Record<string, number>,
  implementation: VulkanImplementation = 'swiftshader',
): Promise<GPUDevice> {
  const key = JSON.stringify([features, requiredLimits, implementation]);
  const known = devices.get(key);
  if (known) return known;
  selectVulkan(implementation);
  Object.assign(globalThis, globals);
  const gpu = instances.get(implementation) ?? create(['backend=vulkan']);
  instances.set(implementation, gpu);
  const adapter = await gpu.requestAdapter();
  if (!adapter) throw new MissingDriverError('Dawn found no adapter');
  // A layout is plain JSON, and `requestDevice` refuses a name that it does not know.
  const device = await adapter.requestDevice({ requiredFeatures: features as GPUFeatureName[], requiredLimits });
  devices.set(key, device);
  return device;
}

export function closeDawn(): void {
  for (const device of devices.values()) device.destroy();
  devices.clear();
  instances.clear();
}
