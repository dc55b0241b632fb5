import { execFileSync } from 'node:child_process';
import { hash } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { create } from 'webgpu';
import type { Output } from './pipeline';

/** For each output, why it is refused, if it is. */
export type Judge = (outputs: readonly Output[]) => Promise<(string | undefined)[]>;

/** One shell runs them all, since forking this large process for each module costs more than validating it. */
const VALIDATE_EACH =
  'for f; do "$0" --target-env vulkan1.3 "$f" 2>"$f.log" && : >"$f.log" || echo refused >>"$f.log"; done';

function judgeSpirv(spirvVal: string, modules: readonly Uint32Array[]): string[] {
  const folder = mkdtempSync(join(tmpdir(), 'tepui-fuzz-'));
  try {
    const paths = modules.map((_, i) => join(folder, `${i}.spv`));
    for (const [i, code] of modules.entries()) writeFileSync(paths[i], code);
    execFileSync('sh', ['-c', VALIDATE_EACH, spirvVal, ...paths]);
    return paths.map((path) => readFileSync(`${path}.log`, 'utf8'));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Dawn needs no driver to validate. */
async function openDawn(): Promise<(code: string) => Promise<string | undefined>> {
  const gpu = create(['backend=null']);
  const adapter = await gpu.requestAdapter();
  if (!adapter) throw new Error('Dawn has no adapter');
  // The set's type has lost the names of its members. Dawn shuts down when `gpu` is collected, so it is kept too.
  const requiredFeatures = [...adapter.features] as GPUFeatureName[];
  const dawn = { gpu, device: await adapter.requestDevice({ requiredFeatures }) };
  return async (code) => {
    dawn.device.pushErrorScope('validation');
    dawn.device.createShaderModule({ code });
    return (await dawn.device.popErrorScope())?.message;
  };
}

/** spirv-val for SPIR-V, and Dawn for WGSL. Many mutants give the same output, and each is judged once. */
export async function openJudges(): Promise<Judge> {
  const spirvVal = process.env.SPIRV_VAL ?? 'spirv-val';
  execFileSync(spirvVal, ['--version']);
  const judgeWgsl = await openDawn();
  const verdicts = new Map<string, string | undefined>();
  return async (outputs) => {
    const keys = outputs.map((output) => hash('sha1', output));
    const modules = new Map<string, Uint32Array>();
    for (const [i, output] of outputs.entries()) {
      if (verdicts.has(keys[i])) continue;
      if (typeof output === 'string') {
        const reason = await judgeWgsl(output);
        verdicts.set(keys[i], reason && `Dawn: ${reason}`);
      } else modules.set(keys[i], output);
    }
    const logs = judgeSpirv(spirvVal, [...modules.values()]);
    for (const [i, key] of [...modules.keys()].entries())
      verdicts.set(key, logs[i] ? `spirv-val: ${logs[i]}` : undefined);
    return keys.map((key) => verdicts.get(key));
  };
}
