import '@babylonjs/core/Lights/Shadows/shadowGeneratorSceneComponent';
import '@babylonjs/core/Meshes/thinInstanceMesh';
import '@babylonjs/core/Shaders/ShadersInclude/instancesDeclaration';
import '@babylonjs/core/Shaders/ShadersInclude/instancesVertex';
import { FreeCamera } from '@babylonjs/core/Cameras/freeCamera';
import { DirectionalLight } from '@babylonjs/core/Lights/directionalLight';
import { HemisphericLight } from '@babylonjs/core/Lights/hemisphericLight';
import { PointLight } from '@babylonjs/core/Lights/pointLight';
import { ShadowGenerator } from '@babylonjs/core/Lights/Shadows/shadowGenerator';
import { Effect } from '@babylonjs/core/Materials/effect';
import { PBRBaseMaterial } from '@babylonjs/core/Materials/PBR/pbrBaseMaterial';
import { PBRMaterial } from '@babylonjs/core/Materials/PBR/pbrMaterial';
import { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import { StandardMaterial } from '@babylonjs/core/Materials/standardMaterial';
import { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture';
import { RenderTargetTexture } from '@babylonjs/core/Materials/Textures/renderTargetTexture';
import { Color3 } from '@babylonjs/core/Maths/math.color';
import { Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector';
import { CreateBox } from '@babylonjs/core/Meshes/Builders/boxBuilder';
import { CreateGround } from '@babylonjs/core/Meshes/Builders/groundBuilder';
import { CreateSphere } from '@babylonjs/core/Meshes/Builders/sphereBuilder';
import { PostProcess } from '@babylonjs/core/PostProcesses/postProcess';
import { Scene } from '@babylonjs/core/scene';
import { pattern } from './pattern';

// On WebGPU these have WGSL of their own, which would leave the adapter nothing to do.
for (const kind of [StandardMaterial, PBRBaseMaterial, ShadowGenerator]) kind.ForceGLSL = true;

const VERTEX = `attribute vec3 position; attribute vec2 uv;
uniform mat4 worldViewProjection;
varying vec2 vUV;
void main() { vUV = uv; gl_Position = worldViewProjection * vec4(position, 1.0); }`;

export function createScene(engine) {
  const scene = new Scene(engine);
  new FreeCamera('camera', new Vector3(0.3, 2.1, -3.2), scene).setTarget(new Vector3(0, 0.3, 0));
  Object.assign(scene.activeCamera, { minZ: 0.5, maxZ: 12 });
  return scene;
}

const texture = (scene, seed = 0) => RawTexture.CreateRGBATexture(pattern(16, seed), 16, 16, scene, false, false, 2);

function box(scene, material, size = 1.5) {
  const mesh = CreateBox('box', { size }, scene);
  mesh.rotation.y = 0.6;
  mesh.position.y = 0.4;
  return Object.assign(mesh, { material });
}

const sphere = (scene, material) =>
  Object.assign(CreateSphere('ball', { diameter: 2, segments: 8 }, scene), { material });

function custom(scene, body, options = {}, vertexSource = VERTEX) {
  const sources = { vertexSource, fragmentSource: `precision highp float;\nvarying vec2 vUV;\n${body}` };
  const settings = { attributes: ['position', 'uv'], uniforms: ['worldViewProjection'], ...options };
  const material = new ShaderMaterial('custom', scene, sources, settings);
  for (const [seed, name] of (options.samplers ?? []).entries()) material.setTexture(name, texture(scene, seed));
  return material;
}

const SHOWS_MAP = 'uniform sampler2D map;\nvoid main() { gl_FragColor = texture2D(map, vUV); }';
const textured = (scene) => custom(scene, SHOWS_MAP, { samplers: ['map'] });

function postProcess(scene, name, body) {
  Effect.ShadersStore[`${name}FragmentShader`] = `varying vec2 vUV;\nuniform sampler2D textureSampler;\n${body}`;
  return new PostProcess(name, name, ['amount'], null, 1, scene.activeCamera);
}

function shadows(scene, settings) {
  const light = new DirectionalLight('sun', new Vector3(-0.5, -1, 0.3), scene);
  light.position = new Vector3(2, 4, -1.2);
  Object.assign(light, { shadowMinZ: 1, shadowMaxZ: 9 });
  const material = new StandardMaterial('plain', scene);
  const ground = Object.assign(CreateGround('ground', { width: 4, height: 4 }, scene), {
    material,
    receiveShadows: true,
  });
  ground.position.y = -0.4;
  const generator = Object.assign(new ShadowGenerator(128, light), settings);
  generator.addShadowCaster(box(scene, material, 0.8));
  return { generator, ground };
}

function pbr(scene) {
  new HemisphericLight('sky', new Vector3(0.2, 1, 0), scene).intensity = 0.5;
  new PointLight('lamp', new Vector3(2, 3, -2), scene).intensity = 20;
  const material = new PBRMaterial('pbr', scene);
  sphere(scene, material);
  return Object.assign(material, { metallic: 0.3, roughness: 0.4, albedoTexture: texture(scene) });
}

export const SCENES = {
  'arrays of uniforms'(scene) {
    const body = `uniform float weights[3];\nuniform vec3 tint;
void main() { gl_FragColor = vec4(vUV.x * weights[0], vUV.y * weights[1], weights[2], 1.0) * vec4(tint, 1.0); }`;
    box(
      scene,
      custom(scene, body)
        .setFloats('weights', [0.9, 0.7, 0.4])
        .setColor3('tint', new Color3(1, 0.9, 0.8)),
    );
  },
  'samplers passed to functions'(scene) {
    const body = `uniform sampler2D map;\nuniform sampler2D other;
vec4 read(sampler2D image, vec2 at) { return texture2D(image, at); }
vec4 blend(sampler2D map, sampler2D second) { return mix(read(map, vUV), read(second, vUV.yx), 0.3); }
void main() { gl_FragColor = blend(other, map); }`;
    box(scene, custom(scene, body, { samplers: ['map', 'other'] }));
  },
  'sampling under a varying condition'(scene) {
    const body = `uniform sampler2D map;
void main() { if (vUV.x > 0.8) discard; if (vUV.y > 0.4) gl_FragColor = texture2D(map, vUV); else gl_FragColor = vec4(vUV, 0.0, 1.0); }`;
    box(scene, custom(scene, body, { samplers: ['map'] }));
  },
  'gl_FragCoord, derivatives and sides'(scene) {
    const body = `void main() { gl_FragColor = vec4(gl_FragCoord.y / 64.0, 0.5 + 9.0 * dFdy(vUV.y), gl_FrontFacing ? 0.9 : 0.1, 1.0); }`;
    const ground = CreateGround('ground', { width: 2, height: 2 }, scene);
    ground.material = Object.assign(custom(scene, body), { backFaceCulling: false });
  },
  'instances and a texture in the vertex shader'(scene) {
    const vertex = `attribute vec3 position;\nattribute vec2 uv;\nuniform mat4 viewProjection;\nuniform sampler2D map;\nvarying vec2 vUV;
#include<instancesDeclaration>
float height(sampler2D image) { return texture2D(image, uv).r; }
void main() {
#include<instancesVertex>
vUV = uv; gl_Position = viewProjection * finalWorld * vec4(position + vec3(0.0, 0.3 * height(map), 0.0), 1.0); }`;
    const material = custom(scene, SHOWS_MAP, { samplers: ['map'], uniforms: ['world', 'viewProjection'] }, vertex);
    box(scene, material, 0.7).thinInstanceAdd([-1, 0, 1].map((x) => Matrix.Translation(x, 0, 0)));
  },
  'two post-processes'(scene) {
    box(scene, textured(scene));
    const blur = `uniform float amount;
vec4 tap(sampler2D image, float step) { return texture2D(image, vUV + vec2(step, 2.0 * step) * amount); }
void main() { gl_FragColor = (tap(textureSampler, -1.0) + tap(textureSampler, 0.0) + tap(textureSampler, 2.0)) / 3.0; }`;
    postProcess(scene, 'blur3', blur).onApply = (effect) => effect.setFloat('amount', 1 / 64);
    const fade =
      'void main() { gl_FragColor = vec4(texture2D(textureSampler, vUV).bgr * (0.3 + gl_FragCoord.y / 90.0), 1.0); }';
    postProcess(scene, 'fade', fade);
  },
  'a render target'(scene) {
    const target = new RenderTargetTexture('target', 64, scene);
    // Babylon.js itself filters otherwise on WebGPU, where that needs mipmaps.
    target.anisotropicFilteringLevel = 1;
    const inner = sphere(scene, custom(scene, 'void main() { gl_FragColor = vec4(vUV, gl_FragCoord.y / 64.0, 1.0); }'));
    inner.layerMask = 0x10000000;
    target.renderList = [inner];
    scene.customRenderTargets.push(target);
    box(scene, textured(scene).setTexture('map', target));
  },
  'a depth texture read through a function'(scene) {
    const target = new RenderTargetTexture('target', 64, scene);
    target.createDepthStencilTexture(0, false);
    const inner = sphere(scene, textured(scene));
    inner.layerMask = 0x10000000;
    target.renderList = [inner];
    scene.customRenderTargets.push(target);
    const body = `uniform sampler2D depths;
float depthAt(sampler2D image) { return texture2D(image, vUV).r; }
void main() { gl_FragColor = vec4(vec3(depthAt(depths) * 4.0 - 3.1), 1.0); }`;
    const material = custom(scene, body, { samplers: ['depths'] });
    material.onBindObservable.add(() => material.getEffect().setDepthStencilTexture('depths', target));
    box(scene, material);
  },
  'StandardMaterial with fog and three lights'(scene) {
    new HemisphericLight('sky', new Vector3(0, 1, 0), scene).intensity = 0.3;
    new PointLight('lamp', new Vector3(2, 2, -2), scene).diffuse = new Color3(1, 0.5, 0.2);
    new DirectionalLight('sun', new Vector3(1, -1, 1), scene).intensity = 0.4;
    Object.assign(scene, { fogMode: Scene.FOGMODE_EXP, fogDensity: 0.1 });
    sphere(scene, Object.assign(new StandardMaterial('lit', scene), { diffuseTexture: texture(scene) }));
  },
  PBR: pbr,
  'PBR with clear coat, sheen and tone mapping'(scene) {
    const material = pbr(scene);
    material.clearCoat.isEnabled = material.sheen.isEnabled = true;
    scene.imageProcessingConfiguration.toneMappingEnabled = true;
  },
  'shadows, compared': (scene) => shadows(scene, { usePercentageCloserFiltering: true, bias: 0.01 }),
  'shadows, contact-hardening': (scene) =>
    shadows(scene, { useContactHardeningShadow: true, filteringQuality: 2, bias: 0.01 }),
  'shadows, exponential': (scene) => shadows(scene, { useExponentialShadowMap: true }),
};

/** Scenes that have no WebGL picture to match. */
export const FAULTY_SCENES = {
  'a broken shader'(scene) {
    sphere(scene, custom(scene, 'void main() {\n  gl_FragColor = vec4(vUV, missing, 1.0);\n}'));
    return box(scene, custom(scene, 'void main() { gl_FragColor = vec4(vUV, 0.25, 1.0); }'));
  },
};
