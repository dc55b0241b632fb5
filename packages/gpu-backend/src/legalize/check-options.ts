import { listAlternatives, NO_POSITION, type Reporter, STAGES } from '@tepui/glsl-parser/internal';
import type { GpuEmitOptions } from '../emit-options';

export type Refuse = (name: string, value: unknown, expected: string) => void;

/** An option that is left out has its default. */
export function checkChoice(refuse: Refuse, name: string, value: unknown, choices: readonly unknown[]): void {
  if (value !== undefined && !choices.includes(value))
    refuse(name, value, listAlternatives(choices.map((choice) => `'${choice}'`)));
}

/** Options often come from a configuration file, where types do not guard them. */
export function checkOptions(options: GpuEmitOptions, reporter: Reporter, checkOwn?: (refuse: Refuse) => void): void {
  const refuse: Refuse = (name, value, expected) => {
    const given = typeof value === 'number' ? value : JSON.stringify(value);
    reporter.error('invalid-option', `option '${name}' must be ${expected}, not ${given}`, NO_POSITION);
  };
  const checkRange = (name: 'group' | 'firstBinding' | 'fragColorTargets', low: number, high: number): void => {
    const value = options[name] ?? low;
    if (!Number.isInteger(value) || value < low || value > high)
      refuse(name, value, `an integer from ${low} to ${high}`);
  };
  checkOwn?.(refuse);
  checkChoice(refuse, 'orientation', options.orientation, ['offscreen', 'canvas', 'uniform']);
  checkRange('group', 0, 0x7fffffff);
  checkRange('firstBinding', 0, 0x7fffffff);
  checkRange('fragColorTargets', 1, 8);
  const entryPoints = options.entryPoints ?? {};
  if (typeof entryPoints !== 'object') {
    refuse('entryPoints', entryPoints, 'an object with a name for each stage');
    return;
  }
  for (const [stage, name] of Object.entries(entryPoints)) {
    if (!STAGES.some((known) => known === stage)) refuse('entryPoints', stage, `keyed by ${STAGES.join(', ')}`);
    else if (name !== undefined && !(typeof name === 'string' && /^[A-Za-z_]\w{0,1023}$/.test(name)))
      refuse(`entryPoints.${stage}`, name, 'an identifier');
  }
}
