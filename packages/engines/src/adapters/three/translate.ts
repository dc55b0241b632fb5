/** From a material's GLSL to WGSL. It imports no engine. */
import { compile, emitWgsl, link } from '@tepui/compiler/webgl';
import type { WgslProgram } from '@tepui/gpu-backend/webgpu';
import { relocateCompiled } from '../../relocate-result';
import type { Translation } from '../translation';
import { faultyGlsl, type MaterialRequest, pathOf, STAGES } from './request';

export function translateMaterial(request: MaterialRequest): Translation<WgslProgram> {
  const { featureLevel, texts = () => undefined } = request;
  const [vertex, fragment] = STAGES.map((stage) =>
    relocateCompiled(compile(request[stage], { stage, path: pathOf(stage), api: 'webgl2' }), { texts }),
  );
  if (!vertex.ok || !fragment.ok) return faultyGlsl([...vertex.diagnostics, ...fragment.diagnostics]);
  const linked = link([vertex.shader, fragment.shader]);
  if (!linked.ok) return faultyGlsl(linked.diagnostics);
  // The renderer's targets have their top row first, like a canvas.
  const emitted = emitWgsl(linked.program, { orientation: 'canvas', featureLevel });
  if (!emitted.ok) return faultyGlsl(emitted.diagnostics);
  const stages = Object.fromEntries(STAGES.map((stage) => [stage, { code: emitted.stages[stage]?.code ?? '' }]));
  return { code: { stages, layout: emitted.layout }, report: '' };
}
