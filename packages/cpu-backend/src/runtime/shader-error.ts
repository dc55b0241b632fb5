import type { Location } from '@tepui/base';
import type { Stop } from './manifest';

function describe({ reason }: Stop, limit: number): string {
  if (reason === 'discard') return 'the function discarded its fragment, and so has no result';
  return `this ${reason === 'loop' ? 'loop' : 'function'} was still running after ${limit} steps, the 'stepLimit'`;
}

/** A shader stopped before its end. */
export class ShaderError extends Error {
  override readonly name = 'ShaderError';
  readonly reason: 'step-limit' | 'discard';
  readonly location: Location | undefined;

  constructor(stop: Stop, limit: number) {
    const { location } = stop;
    super(`${location ? `${location.path}:${location.line}:${location.column}: ` : ''}${describe(stop, limit)}`);
    this.reason = stop.reason === 'discard' ? 'discard' : 'step-limit';
    this.location = location;
  }
}
