import { checkChoice, describeBadOption, NO_POSITION, type Refuse, type Reporter } from '@tepui/base';
import { STAGES } from '@tepui/glsl-parser';
import type { GpuEmitOptions } from '../emit-options';

export function checkOptions(options: GpuEmitOptions, reporter: Reporter, checkOwn?: (refuse: Refuse) => void): void {
  const refuse: Refuse = (...fault) => reporter.error('invalid-option', describeBadOption(...fault), NO_POSITION);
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
