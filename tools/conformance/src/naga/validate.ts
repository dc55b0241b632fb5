/** Runs in Deno, whose WebGPU is wgpu. Reads a JSON array of WGSL modules, and prints each one's error or null. */
import { readFileSync } from 'node:fs';
import process from 'node:process';

const modules: string[] = JSON.parse(readFileSync(0, 'utf8'));
const adapter = await navigator.gpu.requestAdapter();
if (!adapter) throw new Error('wgpu found no adapter');
// The adapter's own names are all valid ones.
const device = await adapter.requestDevice({ requiredFeatures: [...adapter.features] as GPUFeatureName[] });
console.log(JSON.stringify('ready'));
for (const code of modules) {
  device.pushErrorScope('validation');
  device.createShaderModule({ code });
  console.log(JSON.stringify((await device.popErrorScope())?.message ?? null));
}
process.exit(0);
