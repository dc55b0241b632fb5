import { elementCount, holds, layOut, type Type } from '@tepui/glsl-ir';
import { interfaceName } from '@tepui/linker';
import { mainOf, type NirVariable } from '@tepui/nir';
import type { GpuContext } from '../legalize/context';
import { type Module, refuse } from './module';

// WGSL section 2.4, "Limits". Browsers go beyond its guarantee of PRIVATE_BYTES, as far as the figures after it.
const MOST_PARAMETERS = 255;
const PRIVATE_BYTES = 8192;
const LARGEST_VARIABLE = 65536;
const MOST_SHARED_ELEMENTS = 65535;
const MOST_MEMBERS = 16383;

export function refuseSize(context: GpuContext, variable: NirVariable): never {
  const name = interfaceName(variable);
  return refuse(
    context,
    'unsupported-size',
    `${name ? `'${name}'` : 'this value'} is too large for WGSL`,
    variable.pos,
  );
}

function isOversized(type: Type, isShared: boolean): boolean {
  if (type.kind === 'struct') return type.fields.length > MOST_MEMBERS;
  return isShared && elementCount(type) > MOST_SHARED_ELEMENTS;
}

export function checkSizes(module: Module): void {
  const checkStorage = (variables: readonly NirVariable[]): void => {
    let bytes = 0;
    for (const variable of variables) {
      if (holds(variable.type, (part) => isOversized(part, variable.mode === 'shared')))
        refuseSize(module.context, variable);
      if (variable.mode !== 'global' && variable.mode !== 'local') continue;
      const { size } = layOut(variable.type, 'std430');
      if (size > LARGEST_VARIABLE) refuseSize(module.context, variable);
      if (variable.isConst || bytes > PRIVATE_BYTES) continue;
      bytes += size;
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
        'unsupported-size',
        `'${fn.name}' has more than the ${MOST_PARAMETERS} parameters that WGSL allows`,
        fn.pos,
      );
  }
}

/** Each input is a parameter of the entry point. */
export function checkInterfaceSize({ shader, context, attributes }: Module): void {
  const inputs = [...attributes.keys()].filter((variable) => variable.mode !== 'out').length;
  if (inputs <= MOST_PARAMETERS) return;
  const message = `this shader has ${inputs} inputs, and WGSL allows ${MOST_PARAMETERS}`;
  refuse(context, 'unsupported-size', message, mainOf(shader).pos);
}
