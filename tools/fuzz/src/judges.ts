import { execFileSync } from 'node:child_process';
import { hash } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { create } from 'webgpu';
import type { Output, SpirvModule } from './pipeline';

/** For each output, why it is refused, if it is. */
export type Judge = (outputs: readonly Output[]) => Promise<(string | undefined)[]>;

/** The rules of spirv-val that a feature of the device lifts. */
const FLAGS: Readonly<Record<string, string>> = {
  scalarBlockLayout: '--scalar-block-layout',
  uniformBufferStandardLayout: '--uniform-buffer-standard-layout',
  workgroupMemoryExplicitLayoutScalarBlockLayout: '--workgroup-scalar-block-layout',
  maintenance8: '--allow-offset-texture-operand',
};

const flagsOf = ({ features }: SpirvModule): string => features.flatMap((name) => FLAGS[name] ?? []).join(' ');

/** One shell runs them all, since forking this large process for each module costs more than validating it. */
const VALIDATE_EACH =
  'while [ $# -gt 0 ]; do "$0" --target-env vulkan1.3 $2 "$1" 2>"$1.log" && : >"$1.log" || echo refused >>"$1.log"; shift 2; done';

function judgeSpirv(spirvVal: string, modules: readonly SpirvModule[]): string[] {
  const folder = mkdtempSync(join(tmpdir(), 'tepui-fuzz-'));
  try {
    const paths = modules.map((_, i) => join(folder, `${i}.spv`));
    for (const [i, { code }] of modules.entries()) writeFileSync(paths[i], code);
    execFileSync('sh', ['-c', VALIDATE_EACH, spirvVal, ...paths.flatMap((path, i) => [path, flagsOf(modules[i])])]);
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
    const keys = outputs.map((output) =>
      typeof output === 'string' ? hash('sha1', output) : hash('sha1', output.code) + flagsOf(output),
    );
    const modules = new Map<string, SpirvModule>();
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
