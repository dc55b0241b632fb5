/** What a shader needs of the device and the browser. This runs before the optimiser, so as not to depend on it. */

import { type NirVariable, type Opcode, someInstruction } from '@tepui/nir';
import { requireFeature } from '../layout/required';
import { hasFragmentShader } from './interface/lower-clip-distances';
import type { Module } from './module';

/** What compatibility mode lacks. A device that is asked for the feature `core-features-and-limits` has it. */
const CORE_VARIABLES = ['gl_SampleID', 'gl_SampleMask', 'gl_SampleMaskIn', 'gl_HelperInvocation'];
const CORE_OPCODES: readonly Opcode[] = ['dFdxFine', 'dFdyFine', 'fwidthFine', 'helperInvocationEXT'];

function needsCore({ shader, context }: Module): boolean {
  return (
    context.layout.textures.some(({ dimension }) => dimension === 'cube-array') ||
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
  if (module.options.featureLevel === 'compatibility' && needsCore(module))
    requireFeature(layout, 'core-features-and-limits');
}
