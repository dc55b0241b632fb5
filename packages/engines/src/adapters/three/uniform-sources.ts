/** Where each uniform's value comes from. */
import type { Uniforms } from './engine';
import { morphsOf } from './morphs';
import type { Subject } from './subject';

export type Source = (subject: Subject, uniforms: Uniforms) => unknown;

type Table = Readonly<Record<string, (subject: Subject) => unknown>>;

function boneTextureOf({ object: { skeleton }, view }: Subject): unknown {
  if (!skeleton || view.posed.has(skeleton)) return skeleton?.boneTexture;
  view.posed.add(skeleton);
  if (!skeleton.boneTexture) skeleton.computeBoneTexture();
  skeleton.update();
  return skeleton.boneTexture;
}

/** These win over a material's own uniforms of the same names. */
const IMPOSED: Table = {
  modelMatrix: ({ object }) => object.matrixWorld,
  modelViewMatrix: ({ object }) => object.modelViewMatrix,
  normalMatrix: ({ object }) => object.normalMatrix.getNormalMatrix(object.modelViewMatrix),
  clippingPlanes: ({ material, clipping }) => (material.clipping ? clipping.planes : undefined),
  fogColor: ({ material, view }) => (material.fog ? view.fogColor : undefined),
  fogNear: ({ material, view }) => (material.fog ? view.scene.fog?.near : undefined),
  fogFar: ({ material, view }) => (material.fog ? view.scene.fog?.far : undefined),
  fogDensity: ({ material, view }) => (material.fog ? view.scene.fog?.density : undefined),
};

/** A material's own win over these. */
const OFFERED: Table = {
  projectionMatrix: ({ view }) => view.camera.projectionMatrix,
  viewMatrix: ({ view }) => view.camera.matrixWorldInverse,
  cameraPosition: ({ view }) => view.cameraPosition,
  isOrthographic: ({ view }) => view.camera.isOrthographicCamera,
  toneMappingExposure: ({ view }) => view.renderer.toneMappingExposure,
  receiveShadow: ({ object }) => object.receiveShadow,
  bindMatrix: ({ object }) => object.bindMatrix,
  bindMatrixInverse: ({ object }) => object.bindMatrixInverse,
  boneTexture: boneTextureOf,
  morphTexture: ({ object }) => object.morphTexture,
  morphTargetsTexture: ({ object }) => morphsOf(object.geometry)?.texture,
  morphTargetsTextureSize: ({ object }) => morphsOf(object.geometry)?.size,
  morphTargetInfluences: ({ object }) => object.morphTargetInfluences,
  morphTargetBaseInfluence: ({ object }) =>
    object.geometry.morphTargetsRelative ? 1 : object.morphTargetInfluences?.reduce((rest, each) => rest - each, 1),
};

function rootSourceOf(name: string): Source {
  if (Object.hasOwn(IMPOSED, name)) {
    const imposed = IMPOSED[name];
    return (subject, uniforms) => imposed(subject) ?? uniforms[name]?.value;
  }
  if (Object.hasOwn(OFFERED, name)) {
    const offered = OFFERED[name];
    return (subject, uniforms) => uniforms[name]?.value ?? offered(subject);
  }
  return ({ material, view }, uniforms) =>
    (material.lights ? view.lighting.uniforms[name] : undefined) ?? uniforms[name]?.value;
}

/** The parts of a name such as `lights[1].color`. */
export function pathOf(name: string): string[] {
  return name.split(/[.[\]]+/).filter(Boolean);
}

export function sourceOf(name: string): Source {
  const [root, ...path] = pathOf(name);
  const source = rootSourceOf(root);
  if (path.length === 0) return source;
  return (subject, uniforms) => path.reduce((value, key) => Object(value)[key], source(subject, uniforms));
}
