import { BOOL, INT } from '@tepui/glsl-ir';
import { type Availability, all, NEVER, since } from '@tepui/glsl-parser';
import { DEMOTION, DERIVATIVES, IN_FRAGMENT, SAMPLE_INTERPOLATION } from '@tepui/glsl-parser/conditions';
import {
  type Family,
  gen,
  impure,
  like,
  type ParameterPattern,
  T,
  type Table,
  type Traits,
  when,
  withSized,
} from '../row';

function withHalves(availability: Availability): Family[] {
  return [withSized(gen('float', availability), ['float'], availability)];
}

/** GLSL 4.60 §8.14. */
export function defineFragment({ define }: Table): void {
  const plain = since(110, 300, 'GL_OES_standard_derivatives');
  const controlled = since(450, NEVER, 'GL_ARB_derivative_control');
  for (const suffix of ['', 'Fine', 'Coarse']) {
    const floats = withHalves(all(DERIVATIVES, suffix ? controlled : plain));
    define(`dFdx${suffix} dFdy${suffix}`, T, [T], floats);
    define(`fwidth${suffix}`, T, [T], floats, (b, p) =>
      b.add(b.call('abs', b.call(`dFdx${suffix}`, p)), b.call('abs', b.call(`dFdy${suffix}`, p))),
    );
  }

  const interpolated = withHalves(all(IN_FRAGMENT, SAMPLE_INTERPOLATION));
  const interpolant: ParameterPattern = { name: 'interpolant', pattern: T, demand: 'interpolant' };
  const traits: Traits = { ...impure, precision: 'first' };
  define('interpolateAtCentroid', T, [interpolant], interpolated, traits);
  define('interpolateAtSample', T, [interpolant, INT], interpolated, traits);
  define('interpolateAtOffset', T, [interpolant, like(undefined, 2)], interpolated, traits);

  define('helperInvocationEXT', BOOL, [], when(IN_FRAGMENT, DEMOTION), impure);
}
