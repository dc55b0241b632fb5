/** What ray tracing and mesh shading ask of the device, and of the version of SPIR-V. */

import type { Reporter } from '@tepui/base';
import { baseKind, blockOf, isUnsized } from '@tepui/glsl-ir';
import { STAGE_INFO } from '@tepui/glsl-parser';
import { forEachInShader, forEachInstruction, mainOf, type NirShader } from '@tepui/nir';
import type { Needs } from './needs';

const LEAST_VERSION = '1.4';

export function addStageNeeds(needs: Needs, { stage, globals }: NirShader, isVersionStated: boolean): void {
  const { capabilities, features } = needs;
  const tracesRays = STAGE_INFO[stage].pipeline === 'ray-tracing';
  for (const variable of globals) {
    const kind = baseKind(variable);
    if (kind === 'ray-query' || (kind === 'acceleration-structure' && !tracesRays)) capabilities.add('RayQueryKHR');
    const parts = variable.mode === 'in' ? [variable, ...(blockOf(variable)?.fields ?? [])] : [];
    if (parts.some(({ qualifiers }) => qualifiers.perPrimitive)) capabilities.add('MeshShadingEXT');
    if (stage === 'mesh' && variable.name === 'gl_PrimitiveShadingRateEXT')
      features.add('primitiveFragmentShadingRateMeshShader');
  }
  const usesRays = tracesRays || capabilities.has('RayQueryKHR');
  const usesMeshes = capabilities.has('MeshShadingEXT');
  // No structure can be built without an address.
  if (usesRays) features.add('accelerationStructure').add('bufferDeviceAddress');
  if (usesMeshes) features.add(stage === 'task' ? 'taskShader' : 'meshShader');
  if ((usesRays || usesMeshes) && !isVersionStated && needs.version < LEAST_VERSION) needs.version = LEAST_VERSION;
}

/** SPIR-V's instruction ends its block, and a loop's test and step must each reach their end. */
function checkLoopHeaders(task: NirShader, reporter: Reporter): void {
  forEachInShader(task, (loop) => {
    if (loop.op !== 'loop') return;
    forEachInstruction([...loop.data.test, ...loop.data.step], ({ info, pos }) => {
      if (info.terminates)
        reporter.error('unsupported-function', "SPIR-V cannot have 'EmitMeshTasksEXT' in the header of a loop", pos);
    });
  });
}

function checkShaderRecord({ globals }: NirShader, reporter: Reporter): void {
  const record = globals.find(({ qualifiers }) => qualifiers.shaderRecord);
  const last = record && blockOf(record)?.fields.at(-1);
  if (last && isUnsized(last.type))
    reporter.error(
      'unsupported-declaration',
      `SPIR-V for Vulkan needs a size for '${last.name}', as it is in a shader record`,
      last.pos,
    );
}

export function checkStageSupport(shader: NirShader, { capabilities, version }: Needs, reporter: Reporter): void {
  if (shader.stage === 'task') checkLoopHeaders(shader, reporter);
  if (capabilities.has('RayTracingKHR')) checkShaderRecord(shader, reporter);
  const what = capabilities.has('RayTracingKHR') ? 'ray tracing' : capabilities.has('MeshShadingEXT') && 'mesh shading';
  if (!what || version >= LEAST_VERSION) return;
  const message = `${what} needs SPIR-V ${LEAST_VERSION}, as in 'vulkan1.2' and later, but the target is SPIR-V ${version}`;
  reporter.error('unsupported-stage', message, mainOf(shader).pos);
}
