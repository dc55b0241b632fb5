/** The processor time that `render` takes for 1,000 meshes, with one material in GLSL and the same in TSL. */
import * as THREE from 'three';
import { MeshBasicNodeMaterial, TSL, WebGPURenderer } from 'three/webgpu';
import { at, eye, glsl, pattern, sceneOf } from './props';
import { createRenderer } from './renderers';

function crowd(material) {
  const geometry = new THREE.PlaneGeometry(0.05, 0.05);
  return sceneOf(
    ...Array.from({ length: 1000 }, (_, i) => at(new THREE.Mesh(geometry, material), Math.sin(i), Math.cos(i * 3), 0)),
  );
}

const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

export async function timeFrames() {
  const map = pattern();
  const time = TSL.uniform(0);
  const shader = glsl('uniform sampler2D map; uniform float time;', 'gl_FragColor = texture2D(map, vUv) * sin(time);', {
    map,
    time: 0,
  });
  const nodes = new MeshBasicNodeMaterial({ colorNode: TSL.texture(map).mul(time.sin()) });
  // TSL gets a renderer that the adapter has not touched.
  const plain = await new WebGPURenderer({ stencil: true }).init();
  plain.setSize(48, 48);
  const sides = [
    { renderer: await createRenderer('webgpu'), scene: crowd(shader), uniform: shader.uniforms.time },
    { renderer: plain, scene: crowd(nodes), uniform: time },
  ];
  const camera = [eye(), eye()];
  const result = {};
  for (const moving of [true, false]) {
    const times = [[], []];
    for (let frame = 0; frame < 60; frame++) {
      for (const [i, { renderer, scene, uniform }] of sides.entries()) {
        uniform.value = frame;
        if (moving) for (const mesh of scene.children) mesh.rotation.z += 0.01;
        const start = performance.now();
        renderer.render(scene, camera[i]);
        if (frame >= 20) times[i].push(performance.now() - start);
        await renderer.backend.device.queue.onSubmittedWorkDone();
      }
    }
    const [glsl, tsl] = times.map(median);
    result[moving ? 'moving' : 'still'] = { glsl, tsl };
  }
  return result;
}
