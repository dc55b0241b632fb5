import type { Diagnostic, Result } from '@tepui/base';
import { type Shader, UNSET } from '@tepui/glsl-ir';
import { link } from './link';
import type { LinkOptions } from './link-options';
import type { LinkedStage, Program } from './program';

/** Links stages that have been linked before, and have since been changed or stored. */
export function linkAgain(
  { resourceLimits, separable }: Program,
  stages: readonly LinkedStage[],
  options?: LinkOptions,
): Result<{ program: Program }> {
  const shaders = stages.map(
    (stage): Shader => ({
      ...stage,
      globals: stage.globals.map(({ variable }) => variable),
      layoutPositions: {},
      perVertex: { in: null, out: null },
      resourceLimits,
    }),
  );
  return link(shaders, { separable, ...options });
}

/** Which rule of linking a program from a binary breaks, if any. Its attributes and colours stay where they were bound. */
export function findLinkFault(program: Program): string | undefined {
  const { stages } = program;
  if (stages[0].exports) return undefined;
  const placed = ({ globals }: LinkedStage, mode: 'in' | 'out'): LinkedStage['globals'] =>
    globals.filter(({ variable, location }) => variable.mode === mode && location !== UNSET);
  const inputs = placed(stages[0], 'in').map(({ variable, location }) => [variable.name, location]);
  const outputs = placed(stages[stages.length - 1], 'out').map(({ variable, location, index }) => [
    variable.name,
    { location, index: Math.max(index, 0) },
  ]);
  const options = { attribLocations: Object.fromEntries(inputs), fragDataLocations: Object.fromEntries(outputs) };
  // A linked stage does not keep how it redeclared `gl_PerVertex`.
  const isFault = ({ severity, code }: Diagnostic): boolean => severity === 'error' && code !== 'per-vertex-mismatch';
  return linkAgain(program, stages, options).diagnostics.find(isFault)?.message;
}
