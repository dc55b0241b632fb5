import { type Diagnostic, emitSpirv, link, type Result, type Shader, STAGE_INFO, type Stage } from '@tepui/compiler';
import { mapBindings } from './map-bindings';
import { type Settings, spirvOptionsOf } from './settings';

export type Modules = Map<Stage, Uint32Array>;

function linkGroup(shaders: readonly Shader[], settings: Settings): Result<{ code?: Uint32Array }> {
  const linked = link(shaders, { separable: true });
  if (!linked.ok || settings.rules !== 'vulkan') return linked;
  const options = spirvOptionsOf(settings);
  let emitted = emitSpirv(linked.program, options);
  // Only a layout says which resources are in use.
  const bindings = emitted.ok && settings.mapsBindings ? mapBindings(shaders, emitted.layout) : undefined;
  if (bindings) emitted = emitSpirv(linked.program, { bindings, ...options });
  const diagnostics = [...linked.diagnostics, ...emitted.diagnostics];
  return emitted.ok
    ? { ok: true, code: emitted.stages[shaders[0].stage]?.code, diagnostics }
    : { ok: false, diagnostics };
}

/** For Vulkan, writes a module for each stage by itself, since a host may pair it with any other. Otherwise it only links. */
export function linkModules(shaders: readonly Shader[], settings: Settings): Result<{ modules: Modules }> {
  const modules: Modules = new Map();
  const diagnostics: Diagnostic[] = [];
  const groupOf = ({ stage }: Shader): string => (settings.rules === 'vulkan' ? stage : STAGE_INFO[stage].pipeline);
  for (const group of new Set(shaders.map(groupOf))) {
    const members = shaders.filter((shader) => groupOf(shader) === group);
    const result = linkGroup(members, settings);
    diagnostics.push(...result.diagnostics);
    if (!result.ok) return { ok: false, diagnostics };
    if (result.code) modules.set(members[0].stage, result.code);
  }
  return { ok: true, modules, diagnostics };
}

export function bytesOf(code: Uint32Array): Uint8Array {
  return new Uint8Array(code.buffer, code.byteOffset, code.byteLength);
}

/** The words as the inside of a C initializer. */
export function listWords(code: Uint32Array, perLine: number, indent = ''): string {
  const words = Array.from(code, (word) => `0x${word.toString(16).padStart(8, '0')}`);
  const lines = [];
  for (let at = 0; at < words.length; at += perLine) lines.push(indent + words.slice(at, at + perLine).join(','));
  return lines.join(',\n');
}
