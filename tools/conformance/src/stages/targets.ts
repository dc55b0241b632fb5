import { isNumeric, withoutArrays } from '@tepui/glsl-ir';
import { times } from '../inputs/random';
import type { Format } from '../job/job';
import { type Scalar, unknown } from '../model/arithmetic';
import type { Invocation, LinkedStage } from '../model/stage-model';

export interface ColorTarget {
  readonly format: Format;
  /** The four channels that an invocation gives it. */
  channelsOf(invocation: Invocation): Scalar[];
}

const COLOR_BUILTINS = ['gl_FragColor', 'gl_FragData'];

/** By location, as many as the stage could write. */
export function colorTargetsOf({ globals }: LinkedStage): ColorTarget[] {
  const targets: ColorTarget[] = [];
  for (const { variable, active, location } of globals) {
    const { name, mode, type, builtin } = variable;
    const element = withoutArrays(type);
    if (!active || mode !== 'out' || !isNumeric(element) || (builtin && !COLOR_BUILTINS.includes(name))) continue;
    const { rows, scalar } = element;
    for (let i = 0; i < type.components / rows; i++) {
      targets[Math.max(location, 0) + i] = {
        format: scalar === 'int' ? 'rgba32i' : scalar === 'uint' ? 'rgba32ui' : 'rgba32f',
        channelsOf: ({ outputs }) =>
          times(4, (row) => (row < rows && outputs.get(name)?.[i * rows + row]) || unknown()),
      };
    }
  }
  // WebGL refuses to draw to a target that the shader does not write, so a gap ends the list.
  const gap = targets.findIndex((target) => !target);
  return gap < 0 ? targets : targets.slice(0, gap);
}

/** Drops those at the end that no invocation wrote, as most of `gl_FragData`. */
export function writtenTargets(targets: readonly ColorTarget[], invocations: readonly Invocation[]): ColorTarget[] {
  const isWritten = (target: ColorTarget): boolean =>
    invocations.some((invocation) => target.channelsOf(invocation).some((each) => each.error < Infinity || each.first));
  return targets.slice(0, targets.map(isWritten).lastIndexOf(true) + 1);
}
