import { isNumeric, type Type, withoutArrays } from '@tepui/glsl-ir';
import { forEachInstruction, type NirShader } from '@tepui/nir';
import type { GpuContext } from '../legalize/context';
import { type Module, refuse } from './module';

export function checkStage(shader: NirShader, context: GpuContext): void {
  const { stage, functions } = shader;
  if (stage !== 'vertex' && stage !== 'fragment' && stage !== 'compute')
    refuse(context, 'stage', `WebGPU has no ${stage} shaders`, functions[functions.length - 1].pos);
}

function hasDouble(type: Type): boolean {
  const base = withoutArrays(type);
  return base.kind === 'struct' ? base.fields.some((field) => hasDouble(field.type)) : isDouble(base);
}

function isDouble(type: Type): boolean {
  return isNumeric(type) && type.scalar === 'double';
}

/** Reports the first double that the optimiser has left. */
export function checkDoubles({ shader, context }: Module): void {
  if (shader.language.es) return;
  const message = 'WGSL has no double-precision types';
  for (const { type, pos } of shader.globals) if (hasDouble(type)) refuse(context, 'double', message, pos);
  for (const fn of shader.functions) {
    forEachInstruction(fn.body, ({ type, args, pos }) => {
      if (isDouble(type) || args.some((arg) => isDouble(arg.type))) refuse(context, 'double', message, pos);
    });
  }
}
