import { holds, isDouble } from '@tepui/glsl-ir/internal';
import { mainOf, type NirShader, type NirVariable } from '@tepui/nir';
import { forEachInShader } from '@tepui/nir/internal';
import type { GpuContext } from '../legalize/context';
import { makePrivate } from '../legalize/stage-boundaries';
import { type Module, refuse } from './module';

export function checkStage(shader: NirShader, context: GpuContext): void {
  const { stage, globals, layout } = shader;
  const { pos } = mainOf(shader);
  if (stage !== 'vertex' && stage !== 'fragment' && stage !== 'compute')
    refuse(context, 'stage', `WebGPU has no ${stage} shaders`, pos);
  const captured = globals.find(({ feedback }) => feedback.length > 0);
  if (captured) {
    const message = `WebGPU has no transform feedback, so '${captured.name || captured.type.name}' is not captured`;
    context.reporter.warning('changed-transform-feedback', message, captured.pos);
  }
  if (!layout.earlyFragmentTests) return;
  const depth = globals.find(({ name }) => name.startsWith('gl_FragDepth'));
  if (depth) makePrivate(depth);
  const message = 'WGSL cannot ask for early fragment tests, so they may follow stores and discards';
  context.reporter.warning('changed-fragment-tests', message, pos);
}

/** Reports the first double that the optimiser has left. */
export function checkDoubles({ shader, context }: Module): void {
  if (shader.language.es) return;
  const message = 'WGSL has no double-precision types';
  for (const { type, pos } of shader.globals) {
    // The block of loose uniforms has no position, but its members have.
    const member =
      type.kind === 'struct' && type.isBlock ? type.fields.find((field) => holds(field.type, isDouble)) : undefined;
    if (holds(type, isDouble)) refuse(context, 'double', message, member?.pos ?? pos);
  }
  forEachInShader(shader, ({ type, args, pos }) => {
    if (isDouble(type) || args.some((arg) => isDouble(arg.type))) refuse(context, 'double', message, pos);
  });
}

// WGSL section 2.4, "Limits". Browsers go beyond its guarantee for arrays, as far as this.
const MOST_PARAMETERS = 255;
const PRIVATE_BYTES = 8192;
const MOST_SCALARS = 32767;

export function checkSizes({ shader, context }: Module): void {
  const checkStorage = (variables: readonly NirVariable[]): void => {
    let bytes = 0;
    for (const { name, type, mode, isConst, pos } of variables) {
      if (mode !== 'global' && mode !== 'local') continue;
      if (type.components > MOST_SCALARS) refuse(context, 'size', `'${name}' is too large for WGSL`, pos);
      if (isConst || bytes > PRIVATE_BYTES) continue;
      bytes += 4 * type.components;
      if (bytes <= PRIVATE_BYTES) continue;
      const message = `with '${name}', variables take more than the ${PRIVATE_BYTES} bytes that every browser allows`;
      context.reporter.warning('large-variables', message, pos);
    }
  };
  checkStorage(shader.globals);
  for (const { name, params, locals, pos } of shader.functions) {
    checkStorage(locals);
    // A combined sampler becomes two.
    if (params.length + params.filter(({ type }) => type.kind === 'sampler').length > MOST_PARAMETERS)
      refuse(context, 'size', `'${name}' has more than the ${MOST_PARAMETERS} parameters that WGSL allows`, pos);
  }
}
