import type { Capabilities } from '../legalize/capabilities';

export const WEBGPU: Capabilities = {
  mostBindings: 4096,
  bindingArrays: false,
  combinedSamplers: false,
  aliasedBindings: false,
  pushConstants: false,
  memberOffsets: false,
  clipYPointsDown: false,
};
