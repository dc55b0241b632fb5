import { NO_POSITION, type Reporter } from '@tepui/glsl-parser/internal';
import type { GpuEmitOptions } from '../emit-options';

/** Options often come from a configuration file, where types do not guard them. */
export function checkOptions(options: GpuEmitOptions, reporter: Reporter): void {
  const refuse = (name: string, value: unknown, expected: string): void => {
    reporter.error('invalid-option', `option '${name}' must be ${expected}, not ${JSON.stringify(value)}`, NO_POSITION);
  };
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
  for (const [stage, name] of Object.entries(entryPoints))
    if (name !== undefined && !/^[A-Za-z_]\w*$/.test(name)) refuse(`entryPoints.${stage}`, name, 'an identifier');
}
