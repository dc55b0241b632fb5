import { formatDiagnostics } from '@tepui/base';
import type { Diagnostic, Layout, Result, Shader } from '@tepui/compiler';
import { type ast, parse } from '@tepui/glsl-parser';
import { findUnmetCondition } from '../layout-conditions';
import { refusal, type Translation } from '../translation';
import { findDrawDifference } from './draw-differences';
import { atAuthorsLines } from './find-authors-line';
import { checkStage, emitStage } from './plain-vulkan';
import { pathOf, type StageRequest } from './request';
import { extractSamplerMacros } from './sampler-macros';
import { splitSamplerParameters } from './split-sampler-parameters';

function compileStage(
  { source, stage }: StageRequest,
  path: string,
  splitsSamplers: boolean,
): Result<{ shader: Shader; unit: ast.TranslationUnit }> {
  const extracted = splitsSamplers ? extractSamplerMacros(source) : undefined;
  const parsed = parse(extracted?.source ?? source, { stage, path, api: 'vulkan' });
  if (!parsed.ok) return parsed;
  if (extracted) splitSamplerParameters(parsed.ast, extracted.macros);
  const checked = checkStage(parsed, path);
  return checked.ok ? { unit: parsed.ast, ...checked } : checked;
}

function findObstacle(layout: Layout): string | undefined {
  const added = layout.buffers.find(({ origin }) => origin !== 'block');
  if (added) return `it needs '${added.members[0].name}' in a buffer that the engine does not bind`;
  return findUnmetCondition(layout);
}

/** One stage of an engine's Vulkan GLSL, which has its own bindings and locations and writes for WebGPU's clip space. */
export function translateStage(request: StageRequest): Translation<string> {
  const { source, stage, authored } = request;
  const path = pathOf(request);
  const relocated = (diagnostics: readonly Diagnostic[]): readonly Diagnostic[] =>
    diagnostics.length > 0 && authored ? atAuthorsLines(diagnostics, { path, source }, authored()) : diagnostics;
  // What glslang would take is read as it stands.
  const plain = compileStage(request, path, false);
  const compiled = plain.ok ? plain : compileStage(request, path, true);
  if (!compiled.ok) return refusal(path, relocated(compiled.diagnostics));
  const emitted = emitStage(compiled.shader);
  if (!emitted.ok) return refusal(path, relocated(emitted.diagnostics));
  const { layout, stages, diagnostics } = emitted;
  const obstacle =
    findObstacle(layout) ?? (stage === 'vertex' && findDrawDifference(compiled.unit, source, Boolean(layout.points)));
  if (obstacle) return refusal(path, obstacle);
  return { code: stages[stage]?.code ?? '', report: formatDiagnostics(relocated(diagnostics)) };
}
