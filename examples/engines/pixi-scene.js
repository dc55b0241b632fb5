import { enableGlsl } from '@tepui/engines/pixi';
import { Application, defaultFilterVert, Filter, Graphics } from 'pixi.js';

const fragment = `
in vec2 vTextureCoord;
uniform sampler2D uTexture;
uniform float uTime;
void main() {
  vec2 wave = vec2(0.02 * sin(40.0 * vTextureCoord.y + uTime), 0.0);
  gl_FragColor = texture2D(uTexture, vTextureCoord + wave);
}`;

const app = new Application();
await app.init({ canvas: document.querySelector('canvas'), width: 320, height: 320, preference: 'webgpu' });

const filter = Filter.from({
  gl: { vertex: defaultFilterVert, fragment, name: 'waves' },
  resources: { waves: { uTime: { type: 'f32', value: 0 } } },
  padding: 16,
});
const star = app.stage.addChild(new Graphics().star(160, 160, 5, 120).fill(0xffaa33));
star.filters = [enableGlsl(filter)];
app.ticker.add(({ deltaMS }) => {
  filter.resources.waves.uniforms.uTime += deltaMS / 200;
});
