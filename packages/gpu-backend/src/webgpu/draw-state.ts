import type { AssumedState, Layout } from '../layout/layout';
import type { UniformWriter } from './uniform-writer';

/** What GL tells a shader about a draw, and WebGPU does not. What is left out is as the program expects it. */
export interface DrawState extends AssumedState {
  baseVertex?: number;
  /** The draw's index among those of a multi-draw. */
  drawIndex?: number;
}

/** The loose uniforms that carry the state, with the values that they start with. */
const UNIFORMS = [
  ['firstInstance', 'gl_BaseInstance', 0],
  ['baseVertex', 'gl_BaseVertex', 0],
  ['drawIndex', 'gl_DrawID', 0],
  ['sampleCount', 'gl_NumSamples', 1],
] as const;

/**
 * Sets the built-in uniforms that describe a draw, in `writer`, which holds the loose uniforms. Throws if the program
 * cannot give GL's results in this state.
 */
export function applyDrawState(
  layout: Pick<Layout, 'assumedState' | 'buffers'>,
  state: DrawState,
  writer?: UniformWriter,
): void {
  const given: Readonly<Record<string, unknown>> = { ...state };
  for (const [key, assumed] of Object.entries(layout.assumedState ?? {})) {
    if (given[key] !== undefined && given[key] !== assumed)
      throw new RangeError(`the program is right only if '${key}' is ${assumed}, not ${given[key]}`);
  }
  for (const [key, name, initial] of UNIFORMS) {
    const value = state[key];
    if (value === undefined || writer?.set(name, value) || value === initial) continue;
    if (layout.buffers.some(({ origin, members }) => origin === 'loose' && members.some((item) => item.name === name)))
      throw new TypeError(`the program reads '${key}' from '${name}', so it needs the writer of the loose uniforms`);
  }
}
