import { NO_POSITION, type Reporter, STAGES } from '@tepui/glsl-parser/internal';
import type { GpuEmitOptions } from '../emit-options';

export type Refuse = (name: string, value: unknown, expected: string) => void;

/** Options often come from a configuration file, where types do not guard them. */
export function checkOptions(options: GpuEmitOptions, reporter: Reporter, checkOwn?: (refuse: Refuse) => void): void {
  const refuse: Refuse = (name, value, expected) => {
    const given = typeof value === 'number' ? value : JSON.stringify(value);
    reporter.error('invalid-option', `option '${name}' must be ${expected}, not ${given}`, NO_POSITION);
  };
  checkOwn?.(refuse);
  const { orientation = 'offscreen', entryPoints = {} } = options;
  if (!['offscreen', 'canvas', 'uniform'].includes(orientation))
    refuse('orientation', orientation, "'offscreen', 'canvas' or 'uniform'");
  for (const name of ['group', 'firstBinding'] as const) {
    const value = options[name] ?? 0;
    if (!Number.isInteger(value) || value < 0 || value > 0x7fffffff) refuse(name, value, 'a whole number from 0 up');
  }
  const { fragColorTargets = 1 } = options;
  if (!Number.isInteger(fragColorTargets) || fragColorTargets < 1 || fragColorTargets > 8)
    refuse('fragColorTargets', fragColorTargets, 'a whole number from 1 to 8');
  if (typeof entryPoints !== 'object' || entryPoints === null) {
    refuse('entryPoints', entryPoints, 'an object with a name for each stage');
    return;
  }
  for (const [stage, name] of Object.entries(entryPoints)) {
    if (!STAGES.some((known) => known === stage)) refuse('entryPoints', stage, `keyed by ${STAGES.join(', ')}`);
    else if (name !== undefined && !(typeof name === 'string' && /^[A-Za-z_]\w{0,1023}$/.test(name)))
      refuse(`entryPoints.${stage}`, name, 'an identifier');
  }
}
