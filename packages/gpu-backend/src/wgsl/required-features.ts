/** What a shader needs of the device and the browser. This runs before the optimiser, so as not to depend on it. */

import { IMAGE_FORMATS } from '@tepui/glsl-ir';
import { type NirVariable, type Opcode, someInstruction } from '@tepui/nir';
import type { TextureBinding } from '../layout/layout';
import { requireFeature } from '../layout/required';
import { hasFragmentShader } from './interface/lower-clip-distances';
import type { Module } from './module';

const READABLE_IMAGES = 'readonly_and_readwrite_storage_textures';

/** What compatibility mode lacks. A device that is asked for the feature `core-features-and-limits` has it. */
const CORE_VARIABLES = ['gl_SampleID', 'gl_SampleMask', 'gl_SampleMaskIn', 'gl_HelperInvocation'];
const CORE_OPCODES: readonly Opcode[] = ['dFdxFine', 'dFdyFine', 'fwidthFine', 'helperInvocationEXT'];

function isCoreTexture({ dimension, format }: TextureBinding): boolean {
  const stored = format ? IMAGE_FORMATS[format] : undefined;
  return dimension === 'cube-array' || (stored?.channels === 2 && stored.width === 32);
}

function needsCore({ shader, context }: Module): boolean {
  return (
    context.layout.textures.some(isCoreTexture) ||
    shader.globals.some(({ builtin, name }) => builtin && CORE_VARIABLES.includes(name)) ||
    shader.functions.some((fn) => someInstruction(fn.body, ({ op }) => CORE_OPCODES.includes(op)))
  );
}

function extensionFor(module: Module, variable: NirVariable): string | undefined {
  if (variable.index > 0) return 'dual_source_blending';
  if (variable.name === 'gl_PrimitiveID') return 'primitive_index';
  return variable.name === 'gl_ClipDistance' && !hasFragmentShader(module) ? 'clip_distances' : undefined;
}

export function requireLanguageFeature({ directives, context: { layout } }: Module, name: string): void {
  directives.add(`requires ${name};`);
  layout.requiredLanguageFeatures = [...new Set(layout.requiredLanguageFeatures).add(name)];
}

export function requireFeatures(module: Module): void {
  const { shader, context, directives } = module;
  const { layout } = context;
  for (const variable of shader.globals) {
    const extension = extensionFor(module, variable);
    if (!extension) continue;
    directives.add(`enable ${extension};`);
    // Each extension has a feature of the same name.
    requireFeature(layout, extension.replaceAll('_', '-'));
  }
  if (layout.textures.some(({ access, stages }) => access && access !== 'write-only' && stages.includes(shader.stage)))
    requireLanguageFeature(module, READABLE_IMAGES);
  if (module.options.featureLevel === 'compatibility' && needsCore(module))
    requireFeature(layout, 'core-features-and-limits');
}
