import { create, globals } from 'webgpu';
import { MissingDriverError } from '../../job/job';
import { selectVulkan } from '../installation';

/** Dawn shuts down when this is collected. */
let gpu: GPU | undefined;
const devices = new Map<string, GPUDevice>();

/** A Dawn device on SwiftShader, with nothing beyond WebGPU's defaults but what is asked for. */
export async function deviceWith(
  features: readonly string[],
  requiredLimits: Record<string, number>,
): Promise<GPUDevice> {
  const key = JSON.stringify([features, requiredLimits]);
  const known = devices.get(key);
  if (known) return known;
  selectVulkan('swiftshader');
  Object.assign(globalThis, globals);
  gpu ??= create(['backend=vulkan']);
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
  gpu = undefined;
}
