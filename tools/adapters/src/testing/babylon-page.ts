import '@babylonjs/core/Engines/WebGPU/Extensions/index';
import { Engine } from '@babylonjs/core/Engines/engine';
import { WebGPUEngine } from '@babylonjs/core/Engines/webgpuEngine';
import { enableGlsl } from '@tepui/engines/glslang';
import { createScene, FAULTY_SCENES, SCENES } from './babylon-scenes';
import { countTranslations, createCanvas, pause, pictureOf, replaceDevice } from './page-support';

const counter = countTranslations();
let engine: Engine | WebGPUEngine;

async function createEngine(backend) {
  if (backend === 'webgl') return new Engine(createCanvas(), false);
  const made = new WebGPUEngine(createCanvas(), { antialias: false });
  enableGlsl(made);
  await made.initAsync({ glslang: Promise.resolve(counter) });
  return made;
}

async function draw(name, backend) {
  engine ??= await createEngine(backend);
  const scene = createScene(engine);
  counter.count = 0;
  const sound = (SCENES[name] ?? FAULTY_SCENES[name])(scene);
  const isReady = () => (name in SCENES ? scene.isReady() : sound.isReady(true));
  const render = () => {
    engine.beginFrame();
    scene.render();
    engine.endFrame();
  };
  let tries = 0;
  for (; tries < 300 && !isReady(); tries++) await pause();
  render();
  await pause();
  render();
  const picture = pictureOf(engine.getRenderingCanvas(), tries < 300 ? counter.flaw(backend, 2) : 'it was never ready');
  await engine._device?.queue.onSubmittedWorkDone();
  scene.dispose();
  return picture;
}

const loseDevice = () => replaceDevice(() => engine._device);

globalThis.scenes = { names: Object.keys(SCENES), draw, loseDevice };
