/** What the scenes are made of. */
import * as THREE from 'three';

export const SIZE = 48;

export const PLAIN_VERTEX = `varying vec2 vUv; varying vec3 vNormal;
void main() { vUv = uv; vNormal = normalMatrix * normal; gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0); }`;

/** `body` is that of the fragment shader's `main`. A uniform is given by its value alone. */
export function glsl(head, body, values = {}, options = {}) {
  const uniforms = Object.fromEntries(Object.entries(values).map(([name, value]) => [name, { value }]));
  const fragmentShader = `varying vec2 vUv; varying vec3 vNormal;\n${head}\nvoid main() {\n${body}\n}`;
  return new THREE.ShaderMaterial({ vertexShader: PLAIN_VERTEX, fragmentShader, uniforms, ...options });
}

export const gradient = (options) => glsl('', 'gl_FragColor = vec4(vUv, vNormal.x * 0.5 + 0.5, 0.6);', {}, options);

/** A built-in material's GLSL, as a ShaderMaterial. */
export function fromLibrary(name, options) {
  const { uniforms, vertexShader, fragmentShader } = THREE.ShaderLib[name];
  return new THREE.ShaderMaterial({
    uniforms: THREE.UniformsUtils.clone(uniforms),
    vertexShader,
    fragmentShader,
    ...options,
  });
}

/** No reflection of it is the same. */
export function texels(size = 8, layers = 1, seed = 0) {
  return Uint8Array.from({ length: size * size * layers * 4 }, (_, i) => {
    const [x, y, z] = [(i >> 2) % size, Math.floor((i >> 2) / size) % size, Math.floor((i >> 2) / size / size)];
    return [(x * 255) / size, (y * 255) / size, (x * y * 29 + (z + seed) * 70) % 256, 255][i % 4];
  });
}

export function uploaded(texture, options) {
  return Object.assign(texture, options, { needsUpdate: true });
}

export const pattern = (options, seed) => uploaded(new THREE.DataTexture(texels(8, 1, seed), 8, 8), options);

export function painted(seed = 0) {
  const canvas = Object.assign(document.createElement('canvas'), { width: 8, height: 8 });
  canvas.getContext('2d').putImageData(new ImageData(new Uint8ClampedArray(texels(8, 1, seed)), 8), 0, 0);
  return canvas;
}

export function at(object, x, y, z) {
  object.position.set(x, y, z);
  return object;
}

export function box(material, size = 1.6) {
  const mesh = new THREE.Mesh(new THREE.BoxGeometry(size, size, size), material);
  mesh.rotation.set(0.5, 0.7, 0.1);
  return mesh;
}

export const sheet = (material, size = 3) => new THREE.Mesh(new THREE.PlaneGeometry(size, size), material);
export const ball = (material) => new THREE.Mesh(new THREE.SphereGeometry(1.3, 12, 8), material);
export const basic = (color, options) => new THREE.MeshBasicMaterial({ color, ...options });
export const sceneOf = (...objects) => new THREE.Scene().add(...objects);
export const eye = () => at(new THREE.PerspectiveCamera(50, 1, 1, 10), 0.013, 0.021, 4);

export function show(renderer, ...objects) {
  renderer.render(sceneOf(...objects), eye());
}

/** GLSL and a built-in material that cut through each other. */
export const stillLife = () => [at(box(gradient()), -0.4, 0.4, 0), at(box(basic(0xe08020), 1.2), 0.5, -0.4, 0.2)];

export function drawTo(renderer, target, ...objects) {
  renderer.setRenderTarget(target);
  show(renderer, ...objects);
  renderer.setRenderTarget(null);
  return target;
}
