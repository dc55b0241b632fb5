/** WebGPU's bindings say how they are used, which GLSL's declarations need not. This runs before `layout` is planned. */

import { getOrMake } from '@tepui/base';
import { baseKind, isTexture, SAMPLER, SAMPLER_SHADOW, type Type, withBase, withoutArrays } from '@tepui/glsl-ir';
import { interfaceName } from '@tepui/linker';
import { forEachAccess, type NirShader, type NirVariable, optInline, retypeVariable, type Value } from '@tepui/nir';
import { findUses } from '../../layout/find-texture-uses';
import type { GpuContext } from '../../legalize/context';
import { forEachShader } from '../../legalize/pipeline';
import { refuse } from '../module';
import { isSeparate, specializeByComparison, takesSeparate } from './specialize-by-comparison';

interface Usage {
  read: boolean;
  written: boolean;
  compared: boolean;
  filtered: boolean;
}

function matters({ mode, type }: NirVariable): boolean {
  return mode === 'buffer' || (mode === 'uniform' && (isSeparate(type) || withoutArrays(type).kind === 'image'));
}

function noteUse(shader: NirShader, context: GpuContext, user: Value, variable: NirVariable, usage: Usage): void {
  const { op, type, pos } = user;
  if (op === 'combine') {
    if (isTexture(type) && type.shadow) usage.compared = true;
    else usage.filtered = true;
    if (usage.compared && usage.filtered && baseKind(variable) === 'sampler-state')
      refuse(
        context,
        'unsupported-sampler',
        `in WebGPU, '${variable.name}' cannot be used both to compare and not to`,
        pos,
      );
  } else if (user.info.effect === 'write') {
    usage.written = true;
    if (user.info.atomic?.on === 'image')
      refuse(context, 'unsupported-image-atomic', 'WGSL has no atomic operations on images', pos);
    if (shader.stage === 'vertex')
      refuse(context, 'unsupported-vertex-store', 'a WebGPU vertex shader cannot write to buffers or images', pos);
  } else if (user.info.effect === 'read') usage.read = true;
}

function withComparison(type: Type, shadow: boolean): Type {
  const base = withoutArrays(type);
  return withBase(type, isTexture(base) ? { ...base, shadow } : shadow ? SAMPLER_SHADOW : SAMPLER);
}

function declareUsage(shader: NirShader, context: GpuContext, variable: NirVariable, usage: Usage): void {
  if (isSeparate(variable.type)) {
    retypeVariable(variable, withComparison(variable.type, usage.compared));
    return;
  }
  if (usage.written && shader.stage === 'vertex') {
    const message = `a WebGPU vertex shader cannot use '${interfaceName(variable)}', because another stage writes to it`;
    refuse(context, 'unsupported-vertex-store', message, variable.pos);
  }
  const writeonly = variable.mode === 'uniform' && !usage.read && (usage.written || variable.qualifiers.writeonly);
  variable.qualifiers = { ...variable.qualifiers, readonly: !usage.written && !writeonly, writeonly };
}

/** Marks what is only read or only written, and makes depth textures and comparison samplers of those used so. */
export function inferResourceUsage(context: GpuContext): void {
  const usages = new Map<string, Usage>();
  const usageOf = (variable: NirVariable): Usage =>
    getOrMake(usages, interfaceName(variable), () => ({
      read: false,
      written: false,
      compared: false,
      filtered: false,
    }));
  forEachShader(context, (shader) => {
    if (!shader.globals.some(matters)) return;
    // Such a parameter's WGSL type would depend on its argument.
    optInline(shader, takesSeparate);
    forEachAccess(shader, (variable, user) => {
      if (matters(variable) && !isSeparate(variable.type)) noteUse(shader, context, user, variable, usageOf(variable));
    });
    if (!shader.globals.some(({ type }) => isSeparate(type))) return;
    for (const [variable, users] of findUses(shader, (user) => user.op === 'combine' && [user]))
      if (matters(variable)) for (const user of users) noteUse(shader, context, user, variable, usageOf(variable));
  });
  forEachShader(context, (shader) => {
    for (const variable of shader.globals)
      if (matters(variable)) declareUsage(shader, context, variable, usageOf(variable));
    if (shader.globals.some(matters) && shader.functions.some(takesSeparate)) specializeByComparison(shader);
  });
}
