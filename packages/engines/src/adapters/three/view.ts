/** What the draws of one call of `render` share. */
import { ColorManagement, NoToneMapping, Vector3 } from 'three';
import type { Camera, LightsNode, Plane, Scene, ShaderMaterial, Skeleton } from './engine';
import { type Lighting, lightingOf } from './lights';
import type { ClippingContext, Renderer } from './renderer';

export interface View {
  readonly renderer: Renderer;
  readonly scene: Scene;
  readonly camera: Camera;
  readonly cameraPosition: unknown;
  readonly fogColor: unknown;
  readonly lights: LightsNode;
  readonly lighting: Lighting;
  readonly toneMapping: number;
  readonly outputColorSpace: string;
  /** Differs between views that can need different programs. */
  readonly key: string;
  /** The skeletons whose bones are up to date. */
  readonly posed: Set<Skeleton>;
}

export function viewOf(renderer: Renderer, scene: Scene, camera: Camera, lights: LightsNode): View {
  const target = renderer.getRenderTarget();
  // `compileAsync` stands the renderer's linear picture in for the canvas.
  const isOnCanvas = !target || target.isPostProcessingRenderTarget;
  const toneMapping = isOnCanvas ? renderer.toneMapping : NoToneMapping;
  const outputColorSpace = isOnCanvas ? renderer.outputColorSpace : ColorManagement.workingColorSpace;
  const lighting = lightingOf(lights.getLights(), camera.matrixWorldInverse);
  const fogColor = scene.fog?.color.clone();
  // Fog is mixed in after the colour is converted.
  if (fogColor) ColorManagement.workingToColorSpace(fogColor, outputColorSpace);
  const { enabled, type } = renderer.shadowMap;
  return {
    renderer,
    scene,
    camera,
    cameraPosition: new Vector3().setFromMatrixPosition(camera.matrixWorld),
    fogColor,
    lights,
    lighting,
    toneMapping,
    outputColorSpace,
    key: [toneMapping, outputColorSpace, lighting.key, enabled, type, !scene.fog, scene.fog?.isFogExp2].join(),
    posed: new Set(),
  };
}

export interface Clipping {
  /** In view space. Those that clip only together come last. */
  readonly planes: readonly (readonly number[])[];
  readonly intersecting: number;
}

const UNCLIPPED: Clipping = { planes: [], intersecting: 0 };

/** `WebGLRenderer`'s planes, of the renderer and the material, and those of any `ClippingGroup` above the object. */
export function clippingOf(
  { renderer, camera }: View,
  material: ShaderMaterial,
  groups: ClippingContext | null,
): Clipping {
  if (!material.clipping) return UNCLIPPED;
  const project = (plane: Plane): number[] => {
    const { normal, constant } = plane.clone().applyMatrix4(camera.matrixWorldInverse);
    return [normal.x, normal.y, normal.z, constant];
  };
  const [union, intersection] = [groups?.unionPlanes, groups?.intersectionPlanes].map((planes = []) =>
    planes.map(({ x, y, z, w }) => [-x, -y, -z, w]),
  );
  union.push(...(renderer.clippingPlanes ?? []).map(project));
  if (renderer.localClippingEnabled)
    (material.clipIntersection ? intersection : union).push(...(material.clippingPlanes ?? []).map(project));
  return { planes: [...union, ...intersection], intersecting: intersection.length };
}
