import type { Vector4 } from './engine';
import type { Renderer } from './renderer';

function currentViewportOf(renderer: Renderer, result: Vector4): Vector4 {
  const target = renderer.getRenderTarget();
  const { x, y, z, w } = target?.viewport ?? renderer.getViewport(result);
  const inPixels = (length: number): number => Math.floor(length * (target ? 1 : renderer.getPixelRatio()));
  return Object.assign(result, { x: inPixels(x), y: inPixels(y), z: inPixels(z), w: inPixels(w) });
}

/** What `Sky`, `Reflector`, `Water` and `GPUComputationRenderer` ask of a `WebGLRenderer`. */
export function addWebGlMembers(renderer: Renderer): void {
  const members = {
    // They unmask depths so that a clear works, which here it always does.
    state: { buffers: { depth: { setMask(): void {} } } },
    // WebGL 2 and WebGPU both promise 16.
    capabilities: {
      isWebGL2: true,
      maxVertexTextures: 16,
      getMaxAnisotropy: (): number => renderer.getMaxAnisotropy(),
    },
    getCurrentViewport: (result: Vector4): Vector4 => currentViewportOf(renderer, result),
  };
  for (const [name, value] of Object.entries(members)) if (!(name in renderer)) Reflect.set(renderer, name, value);
}
