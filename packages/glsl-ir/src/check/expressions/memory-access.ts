/** What can be read and written in buffers, images and other memory (GLSL 4.60 section 4.10). */

import type { ast } from '@tepui/glsl-parser';
import { VULKAN } from '@tepui/glsl-parser/conditions';
import { chainRoot } from '../../ir/access-chain';
import type { Expression, Variable } from '../../ir/ir';
import { isPayload, isWorkgroupMemory, PAYLOADS } from '../../ir/payloads';
import { MEMORY_QUALIFIERS } from '../../types/memory-qualifiers';
import { blockOf } from '../../types/queries';
import { allows, type Context, error, warning } from '../context';
import { chainName, hasMemoryQualifier } from './access-chain';
import { DROPPING_RESTRICT } from './features';

export function checkBufferRead(cx: Context, value: Expression, span: ast.Span): void {
  cx.families.references?.excuseAccess(cx, value, 'writeonly', span);
  if (hasMemoryQualifier(value, 'writeonly'))
    error(cx, 'writeonly-read', `cannot read '${chainName(value)}': it is writeonly`, span);
}

/** glslang lets a read by `+=`, `++` or a built-in function pass on `writeonly` memory, and shaders count on that. */
export function forgiveRead(cx: Context, target: Expression, span: ast.Span): boolean {
  const variable = chainRoot(target);
  if (variable?.mode !== 'buffer' || !allows(cx, VULKAN) || !hasMemoryQualifier(target, 'writeonly')) return false;
  variable.read = true;
  cx.code.misdeclaredBuffers.add(variable);
  warning(cx, 'writeonly-read', `this reads '${chainName(target)}', which is writeonly`, span, "remove 'writeonly'");
  return true;
}

/** So that no target promises a driver that they are never read. In place, since expressions hold the blocks' types. */
export function dropFalseWriteonly(cx: Context): void {
  for (const variable of cx.code.misdeclaredBuffers)
    for (const part of [variable, ...(blockOf(variable)?.fields ?? [])])
      Object.assign(part, { qualifiers: { ...part.qualifiers, writeonly: false } });
}

/** Why a variable of a later kind of storage cannot be assigned to, if it cannot. */
export function whyNotStored(cx: Context, { mode, qualifiers }: Variable, target: Expression): string | undefined {
  if (mode === 'spec-constant') return 'it is a specialization constant';
  if (mode === 'buffer') {
    if (qualifiers.shaderRecord) return 'it is in a shader record';
    return hasMemoryQualifier(target, 'readonly') ? 'it is readonly' : undefined;
  }
  const writer = isPayload(mode) && PAYLOADS[mode].writtenIn;
  return writer && writer !== cx.language.stage ? `only the ${writer} stage can write it` : undefined;
}

export function checkImageArgument(cx: Context, argument: Expression, parameter: Variable, span: ast.Span): void {
  for (const qualifier of MEMORY_QUALIFIERS) {
    if (qualifier === 'restrict' && allows(cx, DROPPING_RESTRICT)) continue;
    if (!hasMemoryQualifier(argument, qualifier) || parameter.qualifiers[qualifier]) continue;
    const message = `'${chainName(argument)}' is ${qualifier}, so the parameter that takes it must be too`;
    error(cx, 'memory-qualifier-mismatch', message, span);
  }
}

export function checkInMemory(cx: Context, what: string, argument: Expression, span: ast.Span): void {
  const mode = chainRoot(argument)?.mode;
  if (mode !== 'buffer' && !isWorkgroupMemory(mode))
    error(cx, 'invalid-argument', `${what} must be a buffer or shared variable`, span);
}
