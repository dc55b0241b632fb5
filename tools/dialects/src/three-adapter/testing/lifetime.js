/** Errors, caches and disposal. */
import { enableGlsl } from '@tepui/engines/three';
import * as THREE from 'three';
import { BundleGroup, WebGPURenderer } from 'three/webgpu';
import { at, ball, basic, drawTo, eye, fromLibrary, glsl, gradient, sceneOf, sheet, show, stillLife } from './props';
import { complaints, createRenderer, pictureOf, sharedRenderer, verdictOn } from './renderers';

const named = (material) => Object.assign(material, { name: 'Odd' });

const FAULTS = {
  typo: () => [ball(named(glsl('#include <common>', 'gl_FragColor = vec4(vUV, 0.0, 1.0);')))],
  value: () => [ball(named(glsl('uniform vec3 tint;', 'gl_FragColor = vec4(tint, 1.0);', { tint: 3 })))],
  patched: () => [ball(named(Object.assign(basic(0xff0000), { onBeforeCompile() {} })))],
  glass: () => [ball(named(new THREE.MeshPhysicalMaterial({ transmission: 1 })))],
  bundle: () => [new BundleGroup().add(ball(named(gradient())))],
  shadows(renderer) {
    Object.assign(renderer.shadowMap, { enabled: true, type: THREE.VSMShadowMap });
    const light = Object.assign(new THREE.DirectionalLight(), { castShadow: true });
    return [light, Object.assign(ball(named(fromLibrary('phong', { lights: true }))), { receiveShadow: true })];
  },
};

/** Draws two frames with a material that cannot be drawn, which must look as if it were not there. */
export async function drawFault(name) {
  const theirs = await pictureOf(await sharedRenderer('reference'), (renderer) => show(renderer, ...stillLife()));
  const ours = await pictureOf(await sharedRenderer('webgpu'), (renderer) => {
    const scene = sceneOf(...FAULTS[name](renderer), ...stillLife());
    for (let frame = 0; frame < 2; frame++) renderer.render(scene, eye());
  });
  return { miss: verdictOn(theirs, ours).miss, errors: complaints.splice(0) };
}

/** Counts the buffers and textures that are alive, and the shader modules that were made. */
function watch(device) {
  const counts = { alive: 0, modules: 0 };
  for (const name of ['createBuffer', 'createTexture', 'createShaderModule']) {
    const create = device[name].bind(device);
    device[name] = (descriptor) => {
      const made = create(descriptor);
      if (!made.destroy) counts.modules++;
      else counts.alive++;
      made.destroy &&= () => {
        counts.alive--;
        Object.getPrototypeOf(made).destroy.call(made);
      };
      return made;
    };
  }
  return counts;
}

export async function countResources() {
  const renderer = await createRenderer('webgpu');
  const counts = watch(renderer.backend.device);
  const steps = {};
  const empty = sheet(gradient());
  show(renderer, empty);
  steps.before = { ...counts };
  const source = sheet(gradient());
  const target = drawTo(renderer, new THREE.WebGLRenderTarget(8, 8), source);
  const [first, second] = [0, 1].map(() =>
    sheet(glsl('uniform sampler2D map;', 'gl_FragColor = texture2D(map, vUv).bgra;', { map: target.texture })),
  );
  const instanced = new THREE.InstancedMesh(first.geometry, fromLibrary('normal'), 1);
  show(renderer, first, instanced);
  steps.first = { ...counts };
  first.material.needsUpdate = true;
  show(renderer, first, second);
  steps.second = { ...counts };
  for (const each of [
    target,
    instanced,
    instanced.material,
    ...[source, first, second].flatMap(({ geometry, material }) => [geometry, material]),
  ])
    each.dispose();
  steps.disposed = { ...counts };
  await renderer.dispose();
  return { ...steps, errors: complaints.splice(0) };
}

/** One scene, on a renderer whose device is then lost, and on a new one that compiles it first. */
export async function drawAfterLoss() {
  const [scene, camera] = [sceneOf(at(ball(basic(0x2080e0)), 0, 0, -3), ...stillLife()), eye()];
  const draw = (renderer) => renderer.render(scene, camera);
  const lost = await createRenderer('webgpu');
  draw(lost);
  lost.backend.device.destroy();
  await lost.backend.device.lost;
  const renderer = await createRenderer('webgpu');
  await renderer.compileAsync(scene, camera);
  const ours = await pictureOf(renderer, draw);
  return {
    miss: verdictOn(await pictureOf(await sharedRenderer('reference'), draw), ours).miss,
    errors: complaints.splice(0),
  };
}

export async function drawAntialiased() {
  const draw = (renderer) =>
    show(renderer, at(sheet(gradient(), 2), 0.03, 0.03, 0), at(sheet(basic(0xe08020), 1), 1, 1, 0.5));
  const pictures = [];
  for (const kind of ['reference', 'webgpu'])
    pictures.push(await pictureOf(await createRenderer(kind, { antialias: true }), draw));
  return { miss: verdictOn(...pictures).miss, errors: complaints.splice(0) };
}

export function enableWithoutHook() {
  try {
    enableGlsl(Object.assign(new WebGPURenderer(), { _renderObjectDirect: undefined }));
  } catch (error) {
    return error.message;
  }
}
