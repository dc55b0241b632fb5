import { builtinLibrary } from '@tepui/builtins';
import { emitWgsl, type Layout, link, type Result, type Shader, type Stage } from '@tepui/compiler';
import { check } from '@tepui/glsl-ir';
import { parse } from '@tepui/glsl-parser';
import { findUnmetCondition } from '../layout-conditions';
import { refusal, type Translation, withWarnings } from '../translation';
import { extractSamplerMacros } from './sampler-macros';
import { splitSamplerParameters } from './split-sampler-parameters';

/** Both engines put the material's name in a macro. Babylon.js starts it with the stage. */
function pathOf(source: string, stage: Stage): string {
  const name = /^#define SHADER_NAME (?:\w+:)?([\w./-]{1,80})[ \t]*$/m.exec(source)?.[1];
  return `<${name ? `${name} ` : ''}${stage} shader>`;
}

function compileStage(source: string, stage: Stage, path: string, splitsSamplers: boolean): Result<{ shader: Shader }> {
  const extracted = splitsSamplers ? extractSamplerMacros(source) : undefined;
  const parsed = parse(extracted?.source ?? source, { stage, path, api: 'vulkan' });
  if (!parsed.ok) return parsed;
  if (extracted) splitSamplerParameters(parsed.ast, extracted.macros);
  return check(parsed, { builtins: builtinLibrary, path });
}

function findObstacle(layout: Layout): string | undefined {
  const added = layout.buffers.find(({ origin }) => origin !== 'block');
  if (added) return `it needs '${added.members[0].name}' in a buffer that the engine does not bind`;
  return findUnmetCondition(layout);
}

/** One stage of an engine's Vulkan GLSL, which has its own bindings and locations and writes for WebGPU's clip space. */
export function translateStage(source: string, stage: Stage): Translation<string> {
  const path = pathOf(source, stage);
  // What glslang would take is read as it stands.
  const plain = compileStage(source, stage, path, false);
  const compiled = plain.ok ? plain : compileStage(source, stage, path, true);
  if (!compiled.ok) return refusal(path, compiled.diagnostics);
  const linked = link([compiled.shader], { separable: true });
  if (!linked.ok) return refusal(path, linked.diagnostics);
  const emitted = emitWgsl(linked.program, { coordinates: 'unchanged' });
  if (!emitted.ok) return refusal(path, emitted.diagnostics);
  const obstacle = findObstacle(emitted.layout);
  return obstacle ? refusal(path, obstacle) : withWarnings(path, emitted.stages[stage]?.code ?? '', emitted);
}
