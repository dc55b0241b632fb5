import { spawnSync } from 'node:child_process';
import { create } from 'webgpu';
import type { Output } from './pipeline';

/** Throws the reason for which an output is refused. */
export type Judge = (output: Output) => Promise<void>;

function judgeSpirv(code: Uint32Array): void {
  const run = spawnSync(process.env.SPIRV_VAL ?? 'spirv-val', ['--target-env', 'vulkan1.3', '-'], { input: code });
  if (run.error) throw run.error;
  if (run.status !== 0) throw new Error(`spirv-val: ${run.stderr}`);
}

/** spirv-val for SPIR-V, and Dawn, which needs no driver to validate, for WGSL. */
export async function openJudges(): Promise<Judge> {
  const gpu = create(['backend=null']);
  const adapter = await gpu.requestAdapter();
  if (!adapter) throw new Error('Dawn has no adapter');
  // The set's type has lost the names of its members. Dawn shuts down when `gpu` is collected, so it is kept too.
  const requiredFeatures = [...adapter.features] as GPUFeatureName[];
  const dawn = { gpu, device: await adapter.requestDevice({ requiredFeatures }) };
  return async (output) => {
    if (typeof output !== 'string') return judgeSpirv(output);
    dawn.device.pushErrorScope('validation');
    dawn.device.createShaderModule({ code: output });
    const error = await dawn.device.popErrorScope();
    if (error) throw new Error(`Dawn: ${error.message}`);
  };
}
