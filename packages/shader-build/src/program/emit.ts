import {
  type Diagnostic,
  type EmittableProgram,
  type Emitted,
  emitGlsl,
  emitSpirv,
  emitWgsl,
  type GlslOptions,
  type Result,
} from '@tepui/compiler';
import { withOwnConstants } from './constants';
import type { CodeTarget, EmitSettings } from './settings';

export type EmittedCode = Emitted<string | Uint32Array, object>;
export type EmittedTargets = Partial<Record<CodeTarget, EmittedCode>>;

function emit(
  program: EmittableProgram,
  target: CodeTarget,
  { glslVersion, ...settings }: EmitSettings,
): Result<EmittedCode> {
  if (target === 'wgsl') return emitWgsl(program, settings);
  if (target === 'spirv') return emitSpirv(program, settings);
  // The emitter checks it, and lists the versions if it is not one.
  return emitGlsl(program, { ...settings, version: glslVersion as GlslOptions['version'] });
}

export function emitTargets(
  program: EmittableProgram,
  targets: readonly CodeTarget[],
  settings: EmitSettings,
): Result<{ emitted: EmittedTargets }> {
  const emitted: EmittedTargets = {};
  let diagnostics: Diagnostic[] = [];
  for (const target of targets) {
    const result = emit(program, target, withOwnConstants(settings, program));
    diagnostics = diagnostics.concat(result.diagnostics);
    if (!result.ok) return { ok: false, diagnostics };
    const { stages, layout, library } = result;
    emitted[target] = { stages, layout, ...(library && { library }) };
  }
  return { ok: true, emitted, diagnostics };
}
