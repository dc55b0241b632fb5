import type { Capabilities } from '../legalize/capabilities';

export const VULKAN: Capabilities = {
  mostBindings: 2 ** 20,
  bindingArrays: true,
  combinedSamplers: true,
  aliasedBindings: true,
  pushConstants: true,
  memberOffsets: true,
  clipYPointsDown: true,
};
