/**
 * A triangle's provoking vertex is its last on WebGL and its first on WebGPU. A flat varying comes from there, and the last
 * bit of any other depends on it.
 */
import { lazy } from '@tepui/base';
import { Geometry, type Renderer, type WebGPURenderer } from 'pixi.js';

/** PixiJS's quad, with each triangle turned so that its last vertex is its first. */
const turnedQuad = /* @__PURE__ */ lazy(
  () =>
    new Geometry({
      attributes: { aPosition: { buffer: new Float32Array([0, 0, 1, 0, 1, 1, 0, 1]), format: 'float32x2' } },
      indexBuffer: new Uint32Array([2, 0, 1, 3, 0, 2]),
    }),
);

export function withLastVertexFirst(renderer: Renderer, apply: () => void): void {
  // No other renderer is given a stand-in.
  const { encoder } = renderer as WebGPURenderer;
  const { draw } = encoder;
  encoder.draw = (options): void => draw.call(encoder, { ...options, geometry: turnedQuad() });
  try {
    apply();
  } finally {
    encoder.draw = draw;
  }
}
