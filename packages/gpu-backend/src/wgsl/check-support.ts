import { holds, isDouble } from '@tepui/glsl-ir';
import { interfaceName } from '@tepui/linker';
import { forEachInShader, mainOf, type NirShader, type NirVariable } from '@tepui/nir';
import type { GpuContext } from '../legalize/context';
import { makePrivate } from '../legalize/stage-boundaries';
import { type Module, refuse } from './module';

export function checkStage(shader: NirShader, context: GpuContext): void {
  const { pos } = mainOf(shader);
  if (shader.stage !== 'vertex' && shader.stage !== 'fragment' && shader.stage !== 'compute')
    refuse(context, 'stage', `WebGPU has no ${shader.stage} shaders`, pos);
  const captured = shader.globals.find((variable) => variable.feedback.length > 0);
  if (captured) {
    const message = `WebGPU has no transform feedback, so '${interfaceName(captured)}' is not captured`;
    context.reporter.warning('changed-transform-feedback', message, captured.pos);
  }
  if (!shader.layout.earlyFragmentTests) return;
  const depth = shader.globals.find((variable) => variable.name.startsWith('gl_FragDepth'));
  if (depth) makePrivate(depth);
  const message = 'WGSL has no early fragment tests, so they may follow stores and discards';
  context.reporter.warning('changed-fragment-tests', message, pos);
}

/** Reports the first double that the optimiser has left. */
export function checkDoubles(module: Module): void {
  if (module.shader.language.es) return;
  const message = 'WGSL has no double-precision types';
  for (const variable of module.shader.globals) {
    // The block of loose uniforms has no position, but its members have.
    const member =
      variable.type.kind === 'struct' && variable.type.isBlock
        ? variable.type.fields.find((field) => holds(field.type, isDouble))
        : undefined;
    if (holds(variable.type, isDouble)) refuse(module.context, 'double', message, member?.pos ?? variable.pos);
  }
  forEachInShader(module.shader, (value) => {
    if (isDouble(value.type) || value.args.some((arg) => isDouble(arg.type)))
      refuse(module.context, 'double', message, value.pos);
  });
}

// WGSL section 2.4, "Limits". Browsers go beyond its guarantee for arrays, as far as this.
const MOST_PARAMETERS = 255;
const PRIVATE_BYTES = 8192;
const MOST_SCALARS = 32767;

export function checkSizes(module: Module): void {
  const checkStorage = (variables: readonly NirVariable[]): void => {
    let bytes = 0;
    for (const variable of variables) {
      if (variable.mode !== 'global' && variable.mode !== 'local') continue;
      if (variable.type.components > MOST_SCALARS)
        refuse(module.context, 'size', `'${variable.name}' is too large for WGSL`, variable.pos);
      if (variable.isConst || bytes > PRIVATE_BYTES) continue;
      bytes += 4 * variable.type.components;
      if (bytes <= PRIVATE_BYTES) continue;
      const message = `with '${variable.name}', variables take more than the ${PRIVATE_BYTES} bytes that every browser allows`;
      module.context.reporter.warning('large-variables', message, variable.pos);
    }
  };
  checkStorage(module.shader.globals);
  for (const fn of module.shader.functions) {
    checkStorage(fn.locals);
    // A combined sampler becomes two.
    if (fn.params.length + fn.params.filter(({ type }) => type.kind === 'sampler').length > MOST_PARAMETERS)
      refuse(
        module.context,
        'size',
        `'${fn.name}' has more than the ${MOST_PARAMETERS} parameters that WGSL allows`,
        fn.pos,
      );
  }
}
