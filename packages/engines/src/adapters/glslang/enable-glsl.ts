import { enableInBabylon } from './babylon';
import { changedHook } from './hooks';
import type { Glslang } from './pair';
import { enableInPlayCanvas } from './playcanvas';

/** `whileWaiting` is run if the engine has yet to wait for its device. */
export function enableWith(
  glslang: Glslang & Promise<Glslang>,
  engine: { readonly isWebGPU: boolean },
  whileWaiting?: () => unknown,
): void {
  if (typeof engine?.isWebGPU !== 'boolean')
    throw changedHook("'enableGlsl' takes a Babylon.js engine or a PlayCanvas GraphicsDevice");
  if (!engine.isWebGPU) return;
  if ('runRenderLoop' in engine) enableInBabylon(engine, glslang, whileWaiting);
  else enableInPlayCanvas(engine, glslang);
}
