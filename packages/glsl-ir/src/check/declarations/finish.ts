/** The rules that need the whole shader. */

import type { Position } from '@tepui/base';
import type { Variable } from '../../ir/ir';
import { arrayLength } from '../../types/queries';
import { type Type, withoutArrays } from '../../types/type';
import { allows, type Context, error, resourceLimit } from '../context';
import { WEBGL } from '../features';
import { checkWebGlLocations } from '../webgl/locations';
import { knownBuiltin } from './builtins/builtin-variables';
import { checkFragmentOutputs } from './interface/fragment-outputs';
import { sizeImplicitArrays } from './types/implicit-sizes';

const LENGTH_LIMITS = new Map<string, `gl_${string}`>([
  ['gl_TexCoord', 'gl_MaxTextureCoords'],
  ['gl_ClipDistance', 'gl_MaxClipDistances'],
  ['gl_CullDistance', 'gl_MaxCullDistances'],
]);

export function finishDeclarations(cx: Context): void {
  sizeImplicitArrays(cx);
  cx.families.storage?.dropFalseWriteonly(cx);
  cx.families.storage?.checkCounterOverlaps(cx);
  cx.families.storage?.checkSharedBlocks(cx);
  cx.families.invocations?.checkDerivativeGroup(cx);
  for (const variable of cx.globals) if (variable.builtin) checkBuiltinLengths(cx, variable);
  checkCombinedDistances(cx);
  if (cx.language.stage === 'fragment') checkFragmentOutputs(cx);
  if (allows(cx, WEBGL)) checkWebGlLocations(cx);
}

function checkLength(cx: Context, name: string, type: Type, pos: Position): void {
  const limit = LENGTH_LIMITS.get(name);
  if (!limit || arrayLength(type) <= resourceLimit(cx, limit)) return;
  const message = `'${name}' has ${arrayLength(type)} elements, but ${limit} is ${resourceLimit(cx, limit)}`;
  error(cx, 'invalid-array-size', message, { pos });
}

/** GLSL 4.60 sections 7.1 and 7.1.7. */
function checkBuiltinLengths(cx: Context, variable: Variable): void {
  const pos = (variable.implicitlySized && cx.highestIndex.get(variable)?.pos) || variable.pos;
  const base = withoutArrays(variable.type);
  if (base.kind !== 'struct') checkLength(cx, variable.name, variable.type, pos);
  else for (const { name, type } of base.fields) checkLength(cx, name, type, variable.pos);
}

function checkCombinedDistances(cx: Context): void {
  const [clip, cull] = [knownBuiltin(cx, 'gl_ClipDistance'), knownBuiltin(cx, 'gl_CullDistance')];
  const total = arrayLength(clip?.type) + arrayLength(cull?.type);
  const limit = resourceLimit(cx, 'gl_MaxCombinedClipAndCullDistances');
  if (!clip || !cull || total <= limit) return;
  const message = `there are ${total} clip and cull distances, but gl_MaxCombinedClipAndCullDistances is ${limit}`;
  error(cx, 'invalid-array-size', message, { pos: Math.max(clip.pos, cull.pos) });
}
