/** What subgroups, quads, the memory model and the atomics of extensions ask of the device, and of the version of SPIR-V. */

import type { Position, Reporter } from '@tepui/base';
import {
  blockOf,
  builtinFacts,
  isTexture,
  SCALARS,
  SCOPES,
  SEMANTICS,
  STORAGE_SEMANTICS,
  withoutArrays,
} from '@tepui/glsl-ir';
import { forEachInShader, globalsAndReferents, mainOf, type NirShader, rootVariable, type Value } from '@tepui/nir';
import { statedOrdering } from '../legalize/stated-ordering';
import { OLDER_BALLOTS } from './intrinsics/subgroups';
import { COHERENCE } from './memory-model';
import type { Needs } from './needs';
import { type Capability, SUBGROUP_OPERATIONS } from './spec';
import { atomicScalar } from './synchronization';

const LEAST_VERSION = '1.3';

const FLOAT_ATOMICS: Readonly<Record<number, Readonly<Record<'Add' | 'MinMax', Capability>>>> = {
  16: { Add: 'AtomicFloat16AddEXT', MinMax: 'AtomicFloat16MinMaxEXT' },
  32: { Add: 'AtomicFloat32AddEXT', MinMax: 'AtomicFloat32MinMaxEXT' },
  64: { Add: 'AtomicFloat64AddEXT', MinMax: 'AtomicFloat64MinMaxEXT' },
};

function addForAtomic({ capabilities, features, extensions }: Needs, call: Value, reporter: Reporter): void {
  const { kind, width } = SCALARS[atomicScalar(call)];
  const { on, action } = call.info.atomic ?? {};
  const storage = on === 'image' ? 'Image' : rootVariable(call.args[0]).mode === 'buffer' ? 'Buffer' : 'Shared';
  if (kind !== 'float') {
    if (width !== 64) return;
    capabilities.add('Int64Atomics');
    features.add(`shader${storage}Int64Atomics`);
  } else if (action === 'add' || action === 'min' || action === 'max') {
    const arithmetic = action === 'add' ? 'Add' : 'MinMax';
    capabilities.add(FLOAT_ATOMICS[width][arithmetic]);
    features.add(`shader${storage}Float${width}Atomic${arithmetic}`);
    // The extension for halves has only their capability, and not the instruction.
    if (action === 'add') extensions.add('SPV_EXT_shader_atomic_float_add');
  } else if (action === 'compare-swap') {
    reporter.abandon('unsupported-function', 'SPIR-V for Vulkan has no compare-and-swap of floats', call.pos);
  } else {
    features.add(`shader${storage}Float${width}Atomics`);
  }
}

function addForQuads({ capabilities, extensions }: Needs, { layout, language }: NirShader): void {
  if (layout.quadDerivatives || layout.fullQuads) capabilities.add('QuadControlKHR');
  if (!layout.derivativeGroup) return;
  capabilities.add(`ComputeDerivativeGroup${layout.derivativeGroup === 'quads' ? 'Quads' : 'Linear'}KHR`);
  const vendor = language.extensions.has('GL_KHR_compute_shader_derivatives') ? 'KHR' : 'NV';
  extensions.add(`SPV_${vendor}_compute_shader_derivatives`);
}

/** The scopes that the memory qualifiers of the declarations name. */
function declaredScopes(shader: NirShader): number[] {
  const parameters = shader.functions.flatMap(({ params }) =>
    params.flatMap((param) => (param.op === 'variable' ? param.data : [])),
  );
  const declarations = [...globalsAndReferents(shader), ...parameters].flatMap((variable) => [
    variable,
    ...(blockOf(variable)?.fields ?? []),
  ]);
  return COHERENCE.flatMap(([name, scope]) => (declarations.some(({ qualifiers }) => qualifiers[name]) ? scope : []));
}

function addForOrderings(
  { capabilities, version }: Needs,
  shader: NirShader,
  calls: readonly Value[],
  isVersionStated: boolean,
): void {
  const orderings = calls.flatMap((call) => statedOrdering(call) ?? []);
  const onlyInModel = SEMANTICS.MakeAvailable | SEMANTICS.MakeVisible | SEMANTICS.Volatile | STORAGE_SEMANTICS.Output;
  // Where the target cannot have it, the older model serves: it has no weaker form of anything that both can say.
  const isAsked = shader.layout.vulkanMemoryModel && (!isVersionStated || version >= LEAST_VERSION);
  if (isAsked || orderings.some(({ semantics }) => semantics.some((bits) => bits & onlyInModel)))
    capabilities.add('VulkanMemoryModel');
  const hasModel = capabilities.has('VulkanMemoryModel');
  const scopes = [...orderings.map(({ scope }) => scope), ...(hasModel ? declaredScopes(shader) : [])];
  if (hasModel && scopes.includes(SCOPES.Device)) capabilities.add('VulkanMemoryModelDeviceScope');
  if (scopes.includes(SCOPES.Subgroup) || orderings.some(({ execution }) => execution === SCOPES.Subgroup))
    capabilities.add('GroupNonUniform');
}

/** Whether all that the shader does with subgroups is what GL_ARB_shader_ballot has. */
function hasOnlyOlderBallots({ language, globals }: NirShader, calls: readonly Value[]): boolean {
  return (
    language.extensions.has('GL_ARB_shader_ballot') &&
    !globals.some(({ name }) => builtinFacts(name).subgroup === 'workgroup') &&
    calls.every((call) => call.op !== 'intrinsic' || !call.info.subgroup || OLDER_BALLOTS[call.data.operation])
  );
}

function firstSubgroupUse(shader: NirShader, calls: readonly Value[]): Position {
  const variable = shader.globals.find(({ builtin, name }) => builtin && builtinFacts(name).subgroup);
  return (calls.find(({ info }) => info.subgroup) ?? variable ?? mainOf(shader)).pos;
}

function settleVersion(
  needs: Needs,
  shader: NirShader,
  calls: readonly Value[],
  isStated: boolean,
  reporter: Reporter,
): void {
  const { capabilities, version } = needs;
  const used = SUBGROUP_OPERATIONS.filter(([capability]) => capabilities.has(capability));
  if (version >= LEAST_VERSION) return;
  // `findNeeds` has traded the capability for votes for an older one, which serves only core GLSL's.
  const hasSubgroups = used.length > 0 || calls.some(({ op, info }) => op === 'intrinsic' && info.subgroup);
  if (!hasSubgroups && !capabilities.has('VulkanMemoryModel')) return;
  if (!isStated) {
    needs.version = LEAST_VERSION;
  } else if (!capabilities.has('VulkanMemoryModel') && hasOnlyOlderBallots(shader, calls)) {
    for (const [capability] of used) capabilities.delete(capability);
    capabilities.add('SubgroupBallotKHR');
  } else {
    const what = hasSubgroups ? 'subgroups need' : "Vulkan's memory model needs";
    const message = `${what} SPIR-V ${LEAST_VERSION}, as in 'vulkan1.1' and later, but the target is SPIR-V ${version}`;
    reporter.abandon('unsupported-function', message, firstSubgroupUse(shader, calls));
  }
}

/** It comes after all else that finds needs, any of which may ask for the memory model. */
export function addInvocationNeeds(
  needs: Needs,
  shader: NirShader,
  isVersionStated: boolean,
  reporter: Reporter,
): void {
  if (shader.language.extensions.size === 0 && !shader.layout.vulkanMemoryModel) return;
  const calls: Value[] = [];
  forEachInShader(shader, (value) => {
    if (value.info.atomic) addForAtomic(needs, value, reporter);
    if (value.op === 'intrinsic') calls.push(value);
  });
  for (const { type } of shader.globals) {
    const base = withoutArrays(type);
    if (isTexture(base) && SCALARS[base.texel].width === 64) needs.capabilities.add('Int64').add('Int64ImageEXT');
  }
  addForQuads(needs, shader);
  addForOrderings(needs, shader, calls, isVersionStated);
  settleVersion(needs, shader, calls, isVersionStated, reporter);
}
