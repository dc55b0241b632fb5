/** What would give a wrong picture, and so is not drawn. */
import { Material } from 'three';
import type { Material as AnyMaterial } from './engine';
import type { Subject } from './subject';

const UNSUPPORTED: readonly [feature: string, applies: (subject: Subject) => unknown][] = [
  ['a BatchedMesh', ({ object }) => object.isBatchedMesh],
  ['an indirect draw', ({ object }) => object.geometry.indirect],
  ['occlusionTest', ({ object }) => object.occlusionTest],
  ['a BundleGroup', ({ view }) => view.renderer._currentRenderBundle],
  ['an ArrayCamera, as in WebXR,', ({ view }) => view.camera.isArrayCamera],
  ['logarithmicDepthBuffer', ({ view }) => view.renderer.logarithmicDepthBuffer],
  ['reversedDepthBuffer', ({ view }) => view.renderer.reversedDepthBuffer],
  [
    "drawing through the renderer's output pass, as with setOutputRenderTarget,",
    ({ view }) => view.renderer.getRenderTarget()?.isPostProcessingRenderTarget,
  ],
  ['extensions.clipCullDistance', ({ material }) => material.extensions?.clipCullDistance],
  ['a PMREM texture as envMap', ({ material }) => material.envMap?.isPMREMTexture],
];

export function checkGlsl(subject: Subject): void {
  for (const [feature, applies] of UNSUPPORTED) if (applies(subject)) throw new Error(`${feature} is not supported`);
}

/** Why one of the renderer's own materials cannot be drawn, if it cannot. */
export function faultOfOwn(material: AnyMaterial, isConvertedItself: () => boolean): string | undefined {
  if (!material.isNodeMaterial && material.onBeforeCompile !== Material.prototype.onBeforeCompile)
    return 'onBeforeCompile on a built-in material is not supported, since this renderer does not make it from GLSL';
  const readsBackdrop = material.transmission || material.transmissionNode || material.backdropNode;
  if (readsBackdrop && isConvertedItself())
    return 'transmission is not supported on a canvas that GLSL draws to; render the scene to a target first';
  return undefined;
}
