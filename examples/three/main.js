import { enableGlsl } from '@tepui/engines/three';
import { Mesh, PerspectiveCamera, Scene, ShaderMaterial, TorusKnotGeometry, WebGLRenderer } from 'three';
import { WebGPURenderer } from 'three/webgpu';

const material = new ShaderMaterial({
  uniforms: { time: { value: 0 } },
  vertexShader: `
    uniform float time;
    varying vec3 vNormal;
    varying float vWave;
    void main() {
      vNormal = normalMatrix * normal;
      vWave = sin(uv.x * 50.265 - time * 3.0);
      gl_Position = projectionMatrix * modelViewMatrix * vec4(position + normal * vWave * 0.06, 1.0);
    }`,
  fragmentShader: `
    #include <common>
    varying vec3 vNormal;
    varying float vWave;
    void main() {
      vec3 color = mix(vec3(0.0, 0.2, 0.6), vec3(1.0, 0.4, 0.0), vWave * 0.5 + 0.5);
      gl_FragColor = vec4(color * pow2(saturate(normalize(vNormal).z)), 1.0);
      #include <colorspace_fragment>
    }`,
});
const knot = new Mesh(new TorusKnotGeometry(1, 0.3, 200, 24), material);
const scene = new Scene().add(knot);
const camera = new PerspectiveCamera(45, 1, 1, 20);
camera.position.z = 6;

const webgl = new WebGLRenderer({ canvas: document.querySelector('#webgl'), antialias: true });
const webgpu = new WebGPURenderer({ canvas: document.querySelector('#webgpu'), antialias: true, alpha: false });
enableGlsl(webgpu);

webgpu.setAnimationLoop((milliseconds) => {
  material.uniforms.time.value = milliseconds / 1000;
  knot.rotation.y = milliseconds / 3000;
  webgl.render(scene, camera);
  webgpu.render(scene, camera);
});
