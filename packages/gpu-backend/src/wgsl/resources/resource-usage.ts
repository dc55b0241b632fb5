/** WebGPU's bindings say how they are used, which GLSL's declarations need not. This runs before `layout` is planned. */
import { arrayOf, isTexture, SAMPLER, SAMPLER_SHADOW, type Type, withoutArrays } from '@tepui/glsl-ir';
import {
  forEachInstruction,
  isPlace,
  type NirFunction,
  type NirShader,
  type NirVariable,
  optInline,
  rootVariable,
  type Value,
} from '@tepui/nir';
import { retypeVariable } from '@tepui/nir/internal';
import type { GpuContext } from '../../legalize/context';
import { refuse } from '../module';

interface Usage {
  read: boolean;
  written: boolean;
  compared: boolean;
  filtered: boolean;
}

function isSeparate(type: Type): boolean {
  const { kind } = withoutArrays(type);
  return kind === 'texture' || kind === 'sampler-state';
}

function matters({ mode, type }: NirVariable): boolean {
  return mode === 'buffer' || (mode === 'uniform' && (isSeparate(type) || withoutArrays(type).kind === 'image'));
}

/** Equal for one resource in two stages. */
function keyOf({ mode, name, type }: NirVariable): string {
  return mode === 'buffer' ? withoutArrays(type).name : name;
}

function noteUse(shader: NirShader, context: GpuContext, user: Value, variable: NirVariable, usage: Usage): void {
  const { op, type, pos } = user;
  if (op === 'combine') {
    if (isTexture(type) && type.shadow) usage.compared = true;
    else usage.filtered = true;
    if (usage.compared && usage.filtered && withoutArrays(variable.type).kind === 'sampler-state')
      refuse(context, 'sampler', `in WebGPU, '${variable.name}' cannot be used both to compare and not to`, pos);
  } else if (user.info.effect === 'write') {
    usage.written = true;
    if (op.startsWith('imageAtomic')) refuse(context, 'image-atomic', 'WGSL has no atomic operations on images', pos);
    if (shader.stage === 'vertex')
      refuse(context, 'vertex-store', 'a WebGPU vertex shader cannot write to buffers or images', pos);
  } else if (user.info.effect === 'read') usage.read = true;
}

function withComparison(type: Type, shadow: boolean): Type {
  if (type.kind === 'array') return arrayOf(withComparison(type.element, shadow), type.length);
  return isTexture(type) ? { ...type, shadow } : shadow ? SAMPLER_SHADOW : SAMPLER;
}

function declareUsage(
  shader: NirShader,
  context: GpuContext,
  variable: NirVariable,
  { read, written, compared }: Usage,
): void {
  if (isSeparate(variable.type)) {
    retypeVariable(variable, withComparison(variable.type, compared));
    return;
  }
  if (written && shader.stage === 'vertex') {
    const message = `a WebGPU vertex shader cannot use '${keyOf(variable)}', because another stage writes to it`;
    refuse(context, 'vertex-store', message, variable.pos);
  }
  const writeonly = variable.mode === 'uniform' && !read && (written || variable.qualifiers.writeonly);
  variable.qualifiers = { ...variable.qualifiers, readonly: !written && !writeonly, writeonly };
}

/** Marks what is only read or only written, and makes depth textures and comparison samplers of those used so. */
export function inferResourceUsage(context: GpuContext): void {
  const usages = new Map<string, Usage>();
  const usageOf = (variable: NirVariable): Usage => {
    const usage = usages.get(keyOf(variable)) ?? { read: false, written: false, compared: false, filtered: false };
    usages.set(keyOf(variable), usage);
    return usage;
  };
  for (const shader of context.program.shaders) {
    if (!shader.globals.some(matters)) continue;
    context.reporter.locator = shader.locator;
    // Such a parameter's WGSL type would depend on its argument.
    const takesSeparate = ({ params }: NirFunction): boolean => params.some((param) => isSeparate(param.type));
    optInline(shader, takesSeparate);
    for (const fn of shader.functions) {
      forEachInstruction(fn.body, (user) => {
        if (isPlace(user)) return;
        for (const arg of user.args) {
          const variable = isPlace(arg) && rootVariable(arg);
          if (variable && matters(variable)) noteUse(shader, context, user, variable, usageOf(variable));
        }
      });
    }
  }
  for (const shader of context.program.shaders) {
    context.reporter.locator = shader.locator;
    for (const variable of shader.globals)
      if (matters(variable)) declareUsage(shader, context, variable, usageOf(variable));
  }
}
