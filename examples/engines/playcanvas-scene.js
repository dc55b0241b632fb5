import { enableGlsl } from '@tepui/engines/glslang';
import * as pc from 'playcanvas';

const canvas = document.querySelector('canvas');
const graphicsDevice = await pc.createGraphicsDevice(canvas, { deviceTypes: ['webgpu'] });
enableGlsl(graphicsDevice);
const app = new pc.Application(canvas, { graphicsDevice });

const material = new pc.ShaderMaterial({
  uniqueName: 'bands',
  attributes: { aPosition: pc.SEMANTIC_POSITION },
  vertexGLSL: `
    attribute vec3 aPosition;
    uniform mat4 matrix_model;
    uniform mat4 matrix_viewProjection;
    varying vec3 place;
    void main() {
      place = aPosition;
      gl_Position = matrix_viewProjection * matrix_model * vec4(aPosition, 1.0);
    }`,
  fragmentGLSL: `
    varying vec3 place;
    void main() {
      gl_FragColor = vec4(0.5 + 0.5 * sin(8.0 * place), 1.0);
    }`,
});

const camera = new pc.Entity();
camera.addComponent('camera');
camera.setPosition(0, 0, 3);
const box = new pc.Entity();
box.addComponent('render', { type: 'box', material });
app.root.addChild(camera);
app.root.addChild(box);
app.on('update', (seconds) => box.rotate(20 * seconds, 30 * seconds, 0));
app.start();
