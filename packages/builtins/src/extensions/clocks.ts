import { numericType, UVEC2 } from '@tepui/glsl-ir';
import { withExtension } from '@tepui/glsl-parser';
import { type Table, type Traits, when } from '../row';

/** Each clock's extension and operation, then the functions that give it as two words and as one number. */
const CLOCKS = [
  ['GL_ARB_shader_clock', 'clock', 'clock2x32ARB', 'clockARB'],
  ['GL_EXT_shader_clock', 'clock', 'clock2x32EXT', 'clockEXT'],
  ['GL_EXT_shader_realtime_clock', 'clockRealtime', 'clockRealtime2x32EXT', 'clockRealtimeEXT'],
];

export function defineClocks({ define }: Table): void {
  for (const [extension, operation, inWords, whole] of CLOCKS) {
    // Two readings must stay two, and in their places.
    const traits: Traits = { operation, precision: 'highp', intrinsic: { effect: 'write' } };
    define(inWords, UVEC2, [], when(withExtension(extension)), traits);
    define(whole, numericType('uint64_t'), [], when(withExtension(extension)), traits);
  }
}
