/** Subgroups, the atomics and barriers of extensions, and integer dot products, as far as WGSL can express them. */

import { builtinFacts, INT, is64Bit } from '@tepui/glsl-ir';
import { forEachInShader, lowerBuiltins, mainOf, type Rewrite, rewriteShader, type Value } from '@tepui/nir';
import { requireFeature } from '../../layout/required';
import { native } from '../code/build';
import { type Module, refuse } from '../module';
import { requireLanguageFeature } from '../required-features';
import { lowerAtomics } from './lower-atomics';
import { isSubgroupMask, lowerSubgroups } from './lower-subgroups';

const ENABLE_SUBGROUPS = 'enable subgroups;';

const PACKED_DOTS = ['dotPacked4x8EXT', 'dotPacked4x8AccSatEXT'];
const DOTS = /* @__PURE__ */ PACKED_DOTS.concat('dotEXT', 'dotAccSatEXT');

const isOneOf = (names: readonly string[], call: Value): boolean =>
  call.op === 'intrinsic' && names.includes(call.data.operation);

/** WGSL has them only for bytes that are all signed or all unsigned. */
const isPackedAlike = (call: Value): boolean => isOneOf(PACKED_DOTS, call) && call.args[0].type === call.args[1].type;

function takesDerivatives(value: Value): boolean {
  if (value.op !== 'texture') return value.info.derivative !== null;
  const { action, roles } = value.data;
  return action === 'query-lod' || (action === 'sample' && !roles.includes('lod') && !roles.includes('ddx'));
}

/** Before the optimiser, so that the layout does not depend on it. */
export function requireInvocationFeatures(module: Module): void {
  const { shader, context, directives } = module;
  const { layout, stage } = shader;
  if (shader.language.extensions.size === 0) return;
  if (layout.quadDerivatives || layout.fullQuads)
    refuse(context, 'unsupported-reconvergence', 'WGSL cannot ask for control over quads', mainOf(shader).pos);
  const variables = shader.globals.filter(({ builtin, name }) => builtin && builtinFacts(name).subgroup);
  let firstUse = variables.at(0)?.pos;
  forEachInShader(shader, (value) => {
    const { op, info, pos } = value;
    if (op === 'intrinsic' && info.subgroup && !info.barrier) firstUse ??= pos;
    if (isPackedAlike(value)) requireLanguageFeature(module, 'packed_4x8_integer_dot_product');
    if (layout.derivativeGroup && takesDerivatives(value))
      refuse(context, 'unsupported-function', `WGSL has no derivatives in a ${stage} shader`, pos);
  });
  if (firstUse === undefined) return;
  if (stage === 'vertex') refuse(context, 'unsupported-function', 'WGSL has no subgroups in a vertex shader', firstUse);
  requireFeature(context.layout, 'subgroups');
  // In GLSL, whichever invocations get to a call take part in it.
  directives.add(ENABLE_SUBGROUPS).add('diagnostic(off, subgroup_uniformity);');
  if (variables.some(({ name }) => builtinFacts(name).subgroup === 'workgroup'))
    requireLanguageFeature(module, 'subgroup_id');
}

const lowerDot: Rewrite = (call, b) => {
  const { args, type } = call;
  if (!isOneOf(DOTS, call)) return undefined;
  if (isPackedAlike(call))
    return native(
      b,
      type === INT ? 'dot4I8Packed' : 'dot4U8Packed',
      type,
      ...args.map((arg) => b.convert(arg, 'uint')),
    );
  return native(b, 'dot', type, ...args.map((arg) => b.convert(arg, type === INT ? 'int' : 'uint')));
};

/** What `lowerDot` cannot do with one of WGSL's functions. */
const needsBody = (call: Value): boolean =>
  isOneOf(DOTS, call) &&
  (call.args.length > 2 || is64Bit(call.type) || (isOneOf(PACKED_DOTS, call) && !isPackedAlike(call)));

export function lowerInvocations(module: Module): void {
  const { shader, directives } = module;
  const { extensions } = shader.language;
  if (extensions.size === 0) return;
  if (extensions.has('GL_EXT_integer_dot_product')) {
    lowerBuiltins(shader, needsBody);
    rewriteShader(shader, lowerDot);
  }
  rewriteShader(shader, lowerAtomics(module));
  if (!directives.has(ENABLE_SUBGROUPS)) return;
  rewriteShader(shader, lowerSubgroups(shader));
  shader.globals = shader.globals.filter((variable) => !isSubgroupMask(variable));
}
