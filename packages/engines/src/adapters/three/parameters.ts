/** The parameters that `WebGLRenderer` would compile a material with. */
import {
  BackSide,
  CubeReflectionMapping,
  CubeRefractionMapping,
  DoubleSide,
  EquirectangularRefractionMapping,
  NormalBlending,
  NoToneMapping,
} from 'three';
import { MAPS } from '../../three/macros';
import type { ShaderMaterial, Texture } from './engine';
import { morphTargetsOf } from './morphs';
import type { Subject } from './subject';

const OBJECT_SPACE_NORMALS = 1;

/** Those that can change without `needsUpdate`, or between the objects that share a material. */
export function meshParametersOf({ object, material, clipping }: Subject): Record<string, boolean | number> {
  const { attributes, morphAttributes } = object.geometry;
  const isInstanced = object.isInstancedMesh === true;
  return {
    instancing: isInstanced,
    instancingColor: isInstanced && Boolean(object.instanceColor),
    instancingMorph: isInstanced && Boolean(object.morphTexture),
    skinning: object.isSkinnedMesh === true,
    morphTargets: morphAttributes.position !== undefined,
    morphNormals: morphAttributes.normal !== undefined,
    morphColors: morphAttributes.color !== undefined,
    morphTargetsCount: morphTargetsOf(object.geometry)?.length ?? 0,
    vertexNormals: attributes.normal !== undefined,
    vertexTangents: attributes.tangent !== undefined && Boolean(Reflect.get(material, 'normalMap')),
    vertexAlphas: material.vertexColors && attributes.color?.itemSize === 4,
    pointsUvs: object.isPoints === true && attributes.uv !== undefined && hasPointMap(material),
    doubleSided: material.side === DoubleSide,
    flipSided: material.side === BackSide,
    numClippingPlanes: clipping.planes.length,
    numClipIntersection: clipping.intersecting,
  };
}

function hasPointMap(material: ShaderMaterial): boolean {
  return Boolean(Reflect.get(material, 'map') || Reflect.get(material, 'alphaMap'));
}

function mapParametersOf(material: ShaderMaterial): Record<string, unknown> {
  const parameters: Record<string, unknown> = {};
  for (const name of Object.keys(MAPS)) {
    const map: Texture | undefined = Reflect.get(material, name);
    if (!map) continue;
    parameters[name] = true;
    parameters[`${name}Uv`] = `uv${map.channel || ''}`;
    if (map.channel) parameters[`vertexUv${map.channel}s`] = true;
  }
  for (const name of ['matcap', 'gradientMap']) parameters[name] = Boolean(Reflect.get(material, name));
  for (const name of ['transmission', 'clearcoat', 'sheen', 'iridescence'])
    parameters[name] = Reflect.get(material, name) > 0;
  const { envMap, normalMapType } = material;
  const refracts = envMap?.mapping === CubeRefractionMapping || envMap?.mapping === EquirectangularRefractionMapping;
  return {
    envMap: Boolean(envMap),
    envMapMode: refracts ? CubeRefractionMapping : CubeReflectionMapping,
    normalMapTangentSpace: parameters.normalMap && normalMapType === 0,
    normalMapObjectSpace: parameters.normalMap && normalMapType === OBJECT_SPACE_NORMALS,
    ...parameters,
  };
}

export function parametersOf(subject: Subject): Record<string, unknown> {
  const { material, view } = subject;
  const { scene, renderer, lighting } = view;
  const mesh = meshParametersOf(subject);
  return {
    shaderType: material.type,
    shaderName: material.name,
    defines: { ...material.defines },
    glslVersion: material.glslVersion,
    precision: material.precision ?? 'highp',
    morphTextureStride: mesh.morphColors ? 3 : mesh.morphNormals ? 2 : Number(mesh.morphTargets),
    outputColorSpace: view.outputColorSpace,
    toneMapping: material.toneMapped ? view.toneMapping : NoToneMapping,
    fog: Boolean(scene.fog),
    useFog: material.fog,
    fogExp2: Boolean(scene.fog?.isFogExp2),
    shadowMapEnabled: renderer.shadowMap.enabled && lighting.casters.length > 0,
    shadowMapType: renderer.shadowMap.type,
    opaque: !material.transparent && material.blending === NormalBlending && !material.alphaToCoverage,
    alphaToCoverage: material.alphaToCoverage,
    alphaTest: material.alphaTest > 0,
    alphaHash: material.alphaHash,
    premultipliedAlpha: material.premultipliedAlpha,
    dithering: material.dithering,
    vertexColors: material.vertexColors,
    flatShading: !material.wireframe && material.flatShading === true,
    sizeAttenuation: material.sizeAttenuation === true,
    combine: material.combine,
    useDepthPacking: material.depthPacking !== undefined,
    depthPacking: material.depthPacking,
    ...mapParametersOf(material),
    ...lighting.counts,
    ...mesh,
  };
}
