import { Color, Mesh, PerspectiveCamera, ShaderMaterial, SphereGeometry, WebGLRenderer } from 'three';
import fragmentShader from './glow.frag';
import vertexShader from './glow.vert';

const uniforms = { body: { value: new Color(0x3366cc) } };
const sphere = new Mesh(new SphereGeometry(), new ShaderMaterial({ vertexShader, fragmentShader, uniforms }));
const camera = new PerspectiveCamera();
camera.position.z = 3;
new WebGLRenderer({ canvas: document.querySelector('canvas') }).render(sphere, camera);
