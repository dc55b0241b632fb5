import { deviceWith } from '../drivers/webgpu/device';

/** What Dawn has against a module. */
export async function dawnErrors(code: string): Promise<GPUCompilationMessage[]> {
  const device = await deviceWith([], {});
  device.pushErrorScope('validation');
  const { messages } = await device.createShaderModule({ code }).getCompilationInfo();
  await device.popErrorScope();
  return messages.filter(({ type }) => type === 'error');
}
