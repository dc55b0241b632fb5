import { ArcRotateCamera } from '@babylonjs/core/Cameras/arcRotateCamera.js';
import { WebGPUEngine } from '@babylonjs/core/Engines/webgpuEngine.js';
import { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { CreateTorusKnot } from '@babylonjs/core/Meshes/Builders/torusKnotBuilder.js';
import { Scene } from '@babylonjs/core/scene.js';
import { enableGlsl } from '@tepui/engines/glslang';

const engine = new WebGPUEngine(document.querySelector('canvas'));
enableGlsl(engine);
await engine.initAsync();

const vertexSource = `
attribute vec3 position;
uniform mat4 worldViewProjection;
varying vec3 place;
void main() {
  place = position;
  gl_Position = worldViewProjection * vec4(position, 1.0);
}`;

const fragmentSource = `
uniform float time;
varying vec3 place;
void main() {
  gl_FragColor = vec4(0.5 + 0.5 * sin(place + time), 1.0);
}`;

const scene = new Scene(engine);
new ArcRotateCamera('camera', 1.2, 1.3, 11, Vector3.Zero(), scene);
const material = new ShaderMaterial(
  'bands',
  scene,
  { vertexSource, fragmentSource },
  { attributes: ['position'], uniforms: ['worldViewProjection', 'time'] },
);
CreateTorusKnot('knot', { radialSegments: 96 }, scene).material = material;

engine.runRenderLoop(() => {
  material.setFloat('time', performance.now() / 1000);
  scene.render();
});
