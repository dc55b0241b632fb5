/**
 * GLSL, and the code around it such as a mirror's oblique clipping, expects GL's depths of -1 to 1. So during a render a
 * camera has GL's projection, and WebGPU's only while one of the renderer's own materials is drawn.
 */
import { Matrix4, WebGLCoordinateSystem, WebGPUCoordinateSystem } from 'three';
import type { Camera, Matrix4 as Matrix } from './engine';
import { wrap } from './hooks';
import type { Renderer } from './renderer';

/** Changes a projection, and its inverse, from the other system to this one. */
function convert(system: number, projection: Matrix, inverse: Matrix): void {
  const [scale, shift] = system === WebGLCoordinateSystem ? [2, -1] : [0.5, 0.5];
  const { elements } = projection;
  for (let z = 2; z < 16; z += 4) elements[z] = elements[z] * scale + elements[z + 1] * shift;
  inverse.copy(projection).invert();
}

function convertCamera(camera: Camera, system: number): void {
  if (camera.coordinateSystem !== system) convert(system, camera.projectionMatrix, camera.projectionMatrixInverse);
  camera.coordinateSystem = system;
}

export class Projections {
  private isInOwnDraw = false;
  /** The last projection that was converted for a draw, and the result. */
  private readonly last = { from: new Matrix4(), projection: new Matrix4(), inverse: new Matrix4() };

  constructor(private readonly renderer: Renderer) {
    convert(WebGPUCoordinateSystem, this.last.projection, this.last.inverse);
    wrap(renderer, '_updateCamera', (update) => (camera, ...rest) => {
      if (!this.hasGl(camera)) return update(camera, ...rest);
      // The renderer converts a camera unless it says that it is converted.
      camera.coordinateSystem = WebGPUCoordinateSystem;
      try {
        return update(camera, ...rest);
      } finally {
        camera.coordinateSystem = WebGLCoordinateSystem;
      }
    });
  }

  private manages(camera: Camera): boolean {
    const { backend, reversedDepthBuffer, xr } = this.renderer;
    return !backend.isWebGLBackend && !reversedDepthBuffer && !xr.isPresenting && !camera.isArrayCamera;
  }

  private hasGl(camera: Camera): boolean {
    return camera.coordinateSystem === WebGLCoordinateSystem && this.manages(camera);
  }

  /** Nodes that start a render, as for a shadow or `pass()`, expect it to leave the camera with WebGPU's projection. */
  render(camera: Camera, render: () => void): void {
    const { isInOwnDraw } = this;
    const isManaged = this.manages(camera);
    const after = isInOwnDraw ? WebGPUCoordinateSystem : camera.coordinateSystem;
    if (isManaged) convertCamera(camera, WebGLCoordinateSystem);
    this.isInOwnDraw = false;
    try {
      render();
    } finally {
      this.isInOwnDraw = isInOwnDraw;
      if (isManaged) convertCamera(camera, after);
    }
  }

  /** The matrices stay the same objects, since nodes hold them. */
  drawOwn(camera: Camera, draw: () => void): void {
    const { isInOwnDraw } = this;
    const { projectionMatrix, projectionMatrixInverse } = camera;
    const [projection, inverse] = [projectionMatrix.elements, projectionMatrixInverse.elements];
    const isSwapped = this.hasGl(camera);
    if (isSwapped) {
      const converted = this.convertedFrom(projectionMatrix);
      camera.coordinateSystem = WebGPUCoordinateSystem;
      projectionMatrix.elements = converted.projection.elements;
      projectionMatrixInverse.elements = converted.inverse.elements;
    }
    this.isInOwnDraw = true;
    try {
      draw();
    } finally {
      this.isInOwnDraw = isInOwnDraw;
      if (isSwapped) {
        camera.coordinateSystem = WebGLCoordinateSystem;
        projectionMatrix.elements = projection;
        projectionMatrixInverse.elements = inverse;
      }
    }
  }

  /** New matrices for each new projection, since an outer draw may still have the last ones. */
  private convertedFrom(matrix: Matrix): Projections['last'] {
    const { last } = this;
    if (last.from.equals(matrix)) return last;
    last.from.copy(matrix);
    last.projection = new Matrix4().copy(matrix);
    last.inverse = new Matrix4();
    convert(WebGPUCoordinateSystem, last.projection, last.inverse);
    return last;
  }
}
