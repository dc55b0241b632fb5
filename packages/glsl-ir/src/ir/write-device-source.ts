import { deviceTextOf } from '@tepui/glsl-parser';
import type { DeviceSource, UnwrittenDeviceSource } from './shader';

/** Gives the source its text, if it has none yet. */
export function writeDeviceSource(source: DeviceSource | UnwrittenDeviceSource): DeviceSource {
  if (!('original' in source)) return source;
  const { original, ...facts } = source;
  return { ...facts, ...deviceTextOf(original) };
}
