/** Leaves only GL_KHR_shader_subgroup's own forms of what several extensions offer, which both targets are close to. */

import { present } from '@tepui/base';
import { findSignature } from '@tepui/builtins';
import { BOOL, numericType, type Type, UINT, UVEC4 } from '@tepui/glsl-ir';
import { STAGE_INFO } from '@tepui/glsl-parser';
import {
  type Builder,
  createNirVariable,
  filledConst,
  type Intrinsic,
  type NirShader,
  type NirVariable,
  type Rewrite,
  rewriteShader,
  type Value,
} from '@tepui/nir';

/** Loads a built-in input, which is declared if the shader has not used it. */
export function loadSystemValue(shader: NirShader, b: Builder, name: string, type: Type = UINT): Value {
  let variable = shader.globals.find((global) => global.builtin && global.name === name);
  if (!variable) {
    variable = createNirVariable(name, type, 'system-value');
    variable.builtin = true;
    if (STAGE_INFO[shader.stage].pipeline === 'ray-tracing')
      variable.qualifiers = { ...variable.qualifiers, volatile: true };
    shader.globals.push(variable);
  }
  return b.load(variable.place);
}

/** GL_ARB_shader_ballot has only the first 64 bits of a mask. */
function asLong(b: Builder, mask: Value): Value {
  const [low, high] = [0, 1].map((i) => b.convert(b.extract(mask, i), 'uint64_t'));
  return b.op('bitOr', low, b.op('shl', high, b.uint(32)));
}

const NEWER_NAMES: Readonly<Record<string, string | undefined>> = {
  gl_SubGroupSizeARB: 'gl_SubgroupSize',
  gl_SubGroupInvocationARB: 'gl_SubgroupInvocationID',
  gl_SubGroupEqMaskARB: 'gl_SubgroupEqMask',
  gl_SubGroupGeMaskARB: 'gl_SubgroupGeMask',
  gl_SubGroupGtMaskARB: 'gl_SubgroupGtMask',
  gl_SubGroupLeMaskARB: 'gl_SubgroupLeMask',
  gl_SubGroupLtMaskARB: 'gl_SubgroupLtMask',
};

const newerName = ({ builtin, name }: NirVariable): string | undefined => (builtin ? NEWER_NAMES[name] : undefined);

function lowerOlderBallots(shader: NirShader): void {
  const ballot = present(findSignature('subgroupBallot', [BOOL]), 'there is no subgroupBallot');
  rewriteShader(shader, (instruction, b) => {
    const { args, type } = instruction;
    if (instruction.op === 'intrinsic' && instruction.data.operation === 'ballotARB')
      return asLong(b, b.intrinsic(ballot, args));
    const name = instruction.op === 'load' && args[0].op === 'variable' && newerName(args[0].data);
    if (!name) return undefined;
    const isMask = type === numericType('uint64_t');
    return isMask ? asLong(b, loadSystemValue(shader, b, name, UVEC4)) : loadSystemValue(shader, b, name);
  });
  shader.globals = shader.globals.filter((variable) => !newerName(variable));
}

/** WGSL needs a constant, and so does Vulkan without a further feature. */
function broadcastEach({ data, args: [value, lane], type, precision }: Intrinsic, b: Builder): Value {
  const [first, ...others] = [0, 1, 2, 3].map((id) => b.intrinsic(data, [value, b.uint(id)], type, precision));
  return others.reduce((chosen, other, i) => b.select(b.op('eq', lane, b.uint(i + 1)), other, chosen), first);
}

const lowerQuadBroadcast: Rewrite = (call, b) =>
  call.op === 'intrinsic' && call.data.operation === 'subgroupQuadBroadcast' && call.args[1].op !== 'const'
    ? broadcastEach(call, b)
    : undefined;

/** GL_NV_compute_shader_derivatives defines them so where the shader names no derivative group. */
const zeroDerivatives: Rewrite = (value) =>
  value.info.derivative || (value.op === 'texture' && value.data.action === 'query-lod')
    ? filledConst(value.type, 0)
    : undefined;

export function lowerInvocationGroups(shader: NirShader): void {
  const { language, stage, layout } = shader;
  const { extensions } = language;
  if (extensions.has('GL_ARB_shader_ballot')) lowerOlderBallots(shader);
  if (extensions.has('GL_KHR_shader_subgroup_quad')) rewriteShader(shader, lowerQuadBroadcast);
  if (extensions.has('GL_NV_compute_shader_derivatives') && STAGE_INFO[stage].hasWorkgroups && !layout.derivativeGroup)
    rewriteShader(shader, zeroDerivatives);
}
