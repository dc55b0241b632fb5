import type { NirVariable } from '@tepui/nir';
import { requireFeature } from '../../layout/required';
import type { Module } from '../module';
import { hasFragmentShader } from './lower-clip-distances';

function extensionFor(module: Module, variable: NirVariable): string | undefined {
  if (variable.index > 0) return 'dual_source_blending';
  if (variable.name === 'gl_PrimitiveID') return 'primitive_index';
  return variable.name === 'gl_ClipDistance' && !hasFragmentShader(module) ? 'clip_distances' : undefined;
}

/** Turns on the WGSL extensions that inputs and outputs need, and asks for the WebGPU features of the same names. */
export function enableExtensions(module: Module): void {
  for (const variable of module.shader.globals) {
    const extension = extensionFor(module, variable);
    if (!extension) continue;
    module.directives.add(`enable ${extension};`);
    requireFeature(module.context.layout, extension.replaceAll('_', '-'));
  }
}
