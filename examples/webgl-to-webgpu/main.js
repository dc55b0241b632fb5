// From the repository's root, after `pnpm build`: `pnpm exec vite examples/webgl-to-webgpu`.
import fragment from '../lit-mesh.frag?raw';
import vertex from '../lit-mesh.vert?raw';
import { uniformsAt } from './scene.js';
import { drawWithWebGl } from './webgl.js';
import { drawWithWebGpu } from './webgpu.js';

const slider = document.querySelector('input');
const status = document.querySelector('output');

function follow(draw) {
  const redraw = () => draw(uniformsAt(slider.valueAsNumber));
  slider.addEventListener('input', redraw);
  redraw();
}

try {
  follow(drawWithWebGl(document.querySelector('#webgl'), { vertex, fragment }));
  follow(await drawWithWebGpu(document.querySelector('#webgpu'), { vertex, fragment }));
  status.value = 'Both are drawn from the same GLSL.';
} catch (error) {
  status.value = error.message;
}
