import { enableGlsl } from '@tepui/engines/pixi';
import { Container, GpuProgram, Sprite, WebGLRenderer, WebGPURenderer } from 'pixi.js';
import { createCanvas, pictureOf, replaceDevice, SIZE } from './page-support';
import { pattern } from './pattern';
import { FAULTY_SCENES, SCENES, texture } from './pixi-scenes';

let renderer: WebGLRenderer | WebGPURenderer;

async function createRenderer(backend) {
  const made = backend === 'webgl' ? new WebGLRenderer() : new WebGPURenderer();
  await made.init({ canvas: createCanvas(), width: SIZE, height: SIZE, background: 0x303050 });
  return made;
}

/** Makes filters as if their authors had written no WGSL, and with the same random numbers each time. */
function withoutWgsl(make) {
  const [from, random] = [GpuProgram.from, Math.random];
  let seed = 0;
  // PixiJS's own blur, which two of the filters hold, keeps its WGSL: on WebGPU its `apply` binds to it by number.
  GpuProgram.from = (options) => (options.fragment.source.includes('struct BlurUniforms') ? from(options) : undefined);
  Math.random = () => (++seed * 0.618) % 1;
  try {
    return make();
  } finally {
    [GpuProgram.from, Math.random] = [from, random];
  }
}

/** A sprite with clear corners and a soft edge, before one that has no filter. */
function createStage() {
  const pixels = pattern(40);
  for (let at = 0; at < 40 * 40; at++) {
    const cover = Math.max(0, Math.min(1, (22 - Math.hypot((at % 40) - 17, at / 40 - 21)) / 3));
    for (let channel = 0; channel < 4; channel++) pixels[4 * at + channel] *= cover;
  }
  const behind = new Sprite({ texture: texture(32, 32, pattern(32, 2)), x: 2, y: 26 });
  const sprite = new Sprite({ texture: texture(40, 40, pixels, { alphaMode: 'premultiplied-alpha' }), x: 13, y: 9 });
  return { stage: new Container({ children: [behind, sprite] }), sprite };
}

async function draw(name, backend) {
  renderer ??= await createRenderer(backend);
  const { stage, sprite } = createStage();
  renderer.render(stage);
  const unfiltered = pictureOf(renderer.canvas);
  const filters = withoutWgsl(SCENES[name] ?? FAULTY_SCENES[name]);
  // WebGL can read what lies behind a filter only from a texture.
  if (renderer.backBuffer) renderer.backBuffer.useBackBuffer = filters.some((filter) => filter.blendRequired);
  sprite.filters = backend === 'webgpu' ? filters.map((filter) => enableGlsl(filter)) : filters;
  renderer.render(stage);
  for (const filter of filters) filter.changeLater?.();
  renderer.render(stage);
  const picture = pictureOf(renderer.canvas);
  await renderer.gpu?.device.queue.onSubmittedWorkDone();
  stage.destroy({ children: true });
  for (const filter of filters) filter.destroy();
  const changed = picture.pixels.filter((value, at) => Math.abs(value - unfiltered.pixels[at]) > 8).length;
  return { ...picture, flaw: changed < 100 ? 'the filter changes next to nothing' : undefined };
}

const loseDevice = () => replaceDevice(() => renderer.gpu.device);

globalThis.scenes = { names: Object.keys(SCENES), draw, loseDevice };
