/**
 * Shadow maps, as `WebGLRenderer` hands them to a material. This renderer draws them only when one of its own materials asks,
 * so a mesh that is never drawn asks on the GLSL's behalf. Node materials then share the same maps.
 */
import { BasicShadowMap, BufferGeometry, Float32BufferAttribute, Mesh, MeshLambertMaterial, VSMShadowMap } from 'three';
import type { Drawable, Light, LightShadow, Material } from './engine';
import type { Projections } from './projection';
import type { Renderer } from './renderer';
import type { View } from './view';

interface Kind {
  flag: keyof Light;
  /** The names of its three uniforms. */
  maps: string;
  matrices: string;
  settings: string;
}

const KINDS: readonly Kind[] = [
  {
    flag: 'isDirectionalLight',
    maps: 'directionalShadowMap',
    matrices: 'directionalShadowMatrix',
    settings: 'directionalLightShadows',
  },
  { flag: 'isPointLight', maps: 'pointShadowMap', matrices: 'pointShadowMatrix', settings: 'pointLightShadows' },
  { flag: 'isSpotLight', maps: 'spotShadowMap', matrices: 'spotLightMatrix', settings: 'spotLightShadows' },
];

export function isShadowMap(uniform: string): boolean {
  return uniform === 'sunShadowMap' || KINDS.some(({ maps }) => maps === uniform);
}

function settingsOf({ intensity, bias, normalBias, radius, mapSize, camera }: LightShadow): object {
  return {
    shadowIntensity: intensity,
    shadowBias: bias,
    shadowNormalBias: normalBias,
    shadowRadius: radius,
    shadowMapSize: mapSize,
    shadowCameraNear: camera.near,
    shadowCameraFar: camera.far,
  };
}

function findUnsupported({ renderer: { shadowMap, backend }, lighting: { casters } }: View): string | undefined {
  if (shadowMap.type === VSMShadowMap) return 'a VSMShadowMap';
  // The renderer's depth texture always compares, and in WebGL such a texture cannot also be read.
  if (shadowMap.type === BasicShadowMap && backend.isWebGLBackend) return 'a BasicShadowMap on the WebGL fallback';
  if (casters.some((light) => light.isSunLight)) return 'a SunLight';
  return casters.some(({ shadow }) => shadow.shadowNode) ? "a light's own shadowNode" : undefined;
}

function createReceiver(): Drawable & { material: Material } {
  const geometry = new BufferGeometry();
  for (const name of ['position', 'normal']) geometry.attributes[name] = new Float32BufferAttribute(0, 3);
  return Object.assign(new Mesh(geometry), { material: new MeshLambertMaterial(), receiveShadow: true });
}

export class Shadows {
  private readonly receiver = createReceiver();
  private readonly served = new WeakSet<View>();

  constructor(
    private readonly renderer: Renderer,
    private readonly projections: Projections,
  ) {}

  /** Brings the maps up to date, and adds them to the view's lighting. It may start renders of its own. */
  addTo(view: View): void {
    if (this.served.has(view)) return;
    const unsupported = findUnsupported(view);
    if (unsupported) throw new Error(`receiving shadows from ${unsupported} is not supported`);
    this.served.add(view);
    const { renderer, receiver } = this;
    const { scene, camera, lights, lighting } = view;
    this.projections.drawOwn(camera, () => {
      const context = renderer._currentRenderContext;
      renderer._nodes.updateBefore(
        renderer._objects.get(receiver, receiver.material, scene, camera, lights, context, context.clippingContext),
      );
    });
    for (const { flag, maps, matrices, settings } of KINDS) {
      const shadows = lighting.casters.flatMap((light) => (light[flag] ? light.shadow : []));
      lighting.uniforms[maps] = shadows.map(({ map }) => map?.depthTexture);
      lighting.uniforms[matrices] = shadows.map(({ matrix }) => matrix);
      lighting.uniforms[settings] = shadows.map(settingsOf);
    }
  }

  destroy(): void {
    this.receiver.material.dispose();
  }
}

/** What `WebGLRenderer` would draw a GLSL object's shadow with, if the object says. This renderer does not ask it. */
export function casterOf(renderer: Renderer, object: Drawable, material: Material): Material | undefined {
  if (!material.isShadowPassMaterial) return undefined;
  const isForPoint = renderer.getRenderTarget()?.isCubeRenderTarget;
  const custom = isForPoint ? object.customDistanceMaterial : object.customDepthMaterial;
  if (!custom || ![object.material].flat().some((each) => each?.isShaderMaterial)) return undefined;
  custom.side = material.side;
  return custom;
}
