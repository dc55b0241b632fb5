/** What the passes that own three.js's shaders would give them. Without it, many would show nothing. */
import * as THREE from 'three';
import { at, ball, eye, pattern, SIZE, sheet, texels, uploaded } from './props';

const { Vector2, Vector3, Matrix4 } = THREE;

/** For any shader that has a uniform of the name. */
export function usualValues() {
  const { projectionMatrix, projectionMatrixInverse, near, far } = eye();
  return {
    resolution: new Vector2(SIZE, SIZE),
    size: new Vector2(SIZE, SIZE),
    cameraNear: near,
    cameraFar: far,
    cameraProjectionMatrix: projectionMatrix,
    cameraProjectionMatrixInverse: projectionMatrixInverse,
    cameraInverseProjectionMatrix: projectionMatrixInverse,
    uDirLightPos: new Vector3(0.6, 0.5, 0.4),
    h: 1 / SIZE,
    v: 1 / SIZE,
  };
}

const texel = () => ({ values: { resolution: new Vector2(1 / SIZE, 1 / SIZE) } });
const facing = () => uploaded(new THREE.DataTexture(new Uint8Array([128, 150, 250, 255]), 1, 1));
const spread = (count, make) => Array.from({ length: count }, (_, i) => make(i));

function volume() {
  const data = uploaded(new THREE.Data3DTexture(texels(8, 8), 8, 8, 8), {
    magFilter: THREE.LinearFilter,
    minFilter: THREE.LinearFilter,
  });
  const object = (material) => {
    const mesh = new THREE.Mesh(new THREE.BoxGeometry(8, 8, 8).translate(3.5, 3.5, 3.5), material);
    mesh.scale.setScalar(0.25);
    return at(mesh, -1, -1, -1);
  };
  return {
    object,
    side: THREE.BackSide,
    values: { u_data: data, u_cmdata: pattern(), u_size: new Vector3(8, 8, 8), u_clim: new Vector2(0, 1) },
  };
}

function velocity() {
  const current = eye().projectionMatrix.multiply(new Matrix4().makeTranslation(0, 0, -4));
  const previous = current.clone().multiply(new Matrix4().makeRotationZ(0.5));
  return { object: ball, values: { currentProjectionViewMatrix: current, previousProjectionViewMatrix: previous } };
}

const SETTINGS = {
  'BokehShader2/BokehShader': () => ({
    defines: { RINGS: 2, SAMPLES: 3 },
    values: { textureWidth: SIZE, textureHeight: SIZE },
  }),
  BokehDepthShader: () => ({ values: { mNear: 2, mFar: 5 } }),
  BrightnessContrastShader: () => ({ values: { brightness: 0.1, contrast: 0.3 } }),
  ConvolutionShader: () => ({
    values: { cKernel: spread(25, () => 1 / 25), uImageIncrement: new Vector2(0.01, 0.004) },
  }),
  DepthLimitedBlurShader: () => ({
    defines: { DEPTH_PACKING: 0 },
    values: { sampleUvOffsets: spread(5, (i) => new Vector2(i, 0)), sampleWeights: spread(5, (i) => 1 / (i + 1)) },
  }),
  FXAAShader: texel,
  GTAOShader: () => ({ values: { tNormal: facing(), radius: 1 } }),
  HalftoneShader: () => ({ values: { width: SIZE, height: SIZE } }),
  HueSaturationShader: () => ({ values: { hue: 0.3, saturation: 0.4 } }),
  LuminosityHighPassShader: () => ({ values: { luminosityThreshold: 0.3, smoothWidth: 0.2, defaultOpacity: 1 } }),
  OutputShader: () => ({ raw: true, defines: { SRGB_TRANSFER: '', AGX_TONE_MAPPING: '' } }),
  SAOShader: () => ({ values: { tNormal: facing(), kernelRadius: 10, bias: 0, intensity: 0.5 } }),
  SMAABlendShader: texel,
  SMAAEdgesShader: texel,
  SMAAWeightsShader: texel,
  SSAOShader: () => ({
    values: {
      tNormal: facing(),
      kernel: spread(32, (i) => new Vector3(Math.sin(i), Math.cos(i), 0.3).multiplyScalar(i / 32)),
      kernelRadius: 0.6,
      maxDistance: 0.3,
    },
  }),
  SSRShader: () => ({
    defines: { MAX_STEP: 70 },
    values: { tNormal: pattern(), thickness: 0.5, maxDistance: 5, opacity: 1 },
  }),
  SubsurfaceScatteringShader: () => ({
    lights: true,
    defines: { USE_UV: '' },
    object: (material) => ball(material).add(at(new THREE.PointLight(0xffffff, 10), 2, 2, 1)),
  }),
  TriangleBlurShader: () => ({ values: { delta: new Vector2(0.1, 0.05) } }),
  VelocityShader: velocity,
  VolumeRenderShader1: volume,
  WaterRefractionShader: () => ({
    object: sheet,
    values: {
      color: new THREE.Color(0xa08060),
      textureMatrix: new Matrix4().makeScale(0.3, 0.3, 1).setPosition(0.5, 0.5, 0),
    },
  }),
};

/** `name` is a file's and an export's, as in `CopyShader/CopyShader`. */
export const settingsOf = (name) => (SETTINGS[name] ?? SETTINGS[name.split('/')[1]])?.() ?? {};
