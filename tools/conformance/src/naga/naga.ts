import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { denoPath, selectVulkan } from '../drivers/installation';
import { MissingDriverError } from '../job/job';

const SCRIPT = fileURLToPath(new URL('validate.ts', import.meta.url));

/** What naga, the WGSL compiler of Firefox and wgpu, has against each module, or null. */
export function validateWithNaga(modules: readonly string[]): (string | null)[] {
  selectVulkan('lavapipe');
  const errors: (string | null)[] = [];
  while (errors.length < modules.length) {
    const input = JSON.stringify(modules.slice(errors.length));
    const args = ['run', '--unstable-webgpu', '--no-config', '--no-lock', SCRIPT];
    const env = { ...process.env, NO_COLOR: '1', DENO_NO_UPDATE_CHECK: '1' };
    const { stdout, stderr, error } = spawnSync(denoPath(), args, { input, env, encoding: 'utf8', maxBuffer: 1 << 30 });
    const [ready, ...lines] = (stdout ?? '').split('\n').filter(Boolean);
    if (!ready) throw new MissingDriverError(`Deno's WebGPU did not start: ${error ?? stderr}`);
    for (const line of lines) errors.push(JSON.parse(line));
    if (errors.length < modules.length) errors.push(`naga crashed: ${stderr.slice(-300)}`);
  }
  return errors;
}
