/** Does `mediump` and `lowp` float arithmetic in 16 bits. Inputs, outputs, uniforms and buffers keep their types. */

import { type NirProgram, type NirShader, type NirVariable, optCse, optDeadCode } from '@tepui/nir';
import type { GpuEmitOptions } from '../emit-options';
import { applyHalves } from './apply-halves';
import { chooseHalves } from './choose-halves';
import { findWide } from './find-wide';
import { hasReducedArithmetic } from './half-operations';
import { traceValues } from './value-flow';

/** The part of `GpuContext` that is needed. The whole names its families, of which this is one. */
interface Emission {
  readonly program: NirProgram;
  readonly options: GpuEmitOptions;
}

/** Whether the option asks for halves and the shader has a use for them. For before the optimiser. */
export function wantsHalves(shader: NirShader, { options }: Emission): boolean {
  return options.mediump === 'f16' && hasReducedArithmetic(shader);
}

const isInput = ({ mode }: NirVariable): boolean => mode === 'in';

/** For after the optimiser, which has merged what it can and gives more values than variables to choose for. */
export function lowerMediump({ program, options }: Emission, hasHalves: (shader: NirShader) => boolean): void {
  if (options.mediump !== 'f16') return;
  /** The locations of the inputs of which the next stage needs all bits. If it is unknown, it may need any. */
  let wanted: Set<number> | undefined;
  for (const shader of program.shaders.toReversed()) {
    const flow = traceValues(shader);
    const outputs = shader.globals.filter(
      ({ mode, builtin, location }) =>
        mode === 'out' && !builtin && (wanted?.has(location) ?? shader.stage !== 'fragment'),
    );
    const wide = findWide(
      flow,
      outputs.map(({ place }) => place),
    );
    wanted = new Set(
      shader.globals
        .filter((variable) => isInput(variable) && wide.has(variable.place))
        .map(({ location }) => location),
    );
    if (!hasHalves(shader)) continue;
    applyHalves(shader, flow, chooseHalves(shader, flow, wide));
    if (options.optimize === false) continue;
    // What a loop carries is converted at each use, and some swizzles have lost theirs.
    optCse(shader);
    optDeadCode(shader);
  }
}
