import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { CACHE } from '../installation';

const INSTALLED = join(CACHE, 'vulkan-layers');

/** Lets the next instance ask for the layers, and says whether they are installed. A test fails if they are not. */
export function offerValidationLayers(): boolean {
  const prefix = process.env.VULKAN_LAYERS ?? INSTALLED;
  if (prefix === INSTALLED && !existsSync(prefix)) return false;
  process.env.VK_LAYER_PATH = join(prefix, 'share/vulkan/explicit_layer.d');
  process.env.VK_KHRONOS_VALIDATION_CHECK_SHADERS_CACHING = 'false';
  // By default a message is dropped after its tenth time, which would let later cases pass.
  process.env.VK_KHRONOS_VALIDATION_ENABLE_MESSAGE_LIMIT = 'false';
  return true;
}
