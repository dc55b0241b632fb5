import '@babylonjs/core/Engines/WebGPU/Extensions/index';
// The engine would load these in the middle of the timing, and they are the same on both sides.
import '@babylonjs/core/Shaders/default.fragment';
import '@babylonjs/core/Shaders/default.vertex';
import '@babylonjs/core/Shaders/pbr.fragment';
import '@babylonjs/core/Shaders/pbr.vertex';
import '@babylonjs/core/Shaders/shadowMap.fragment';
import '@babylonjs/core/Shaders/shadowMap.vertex';
import { WebGPUEngine } from '@babylonjs/core/Engines/webgpuEngine';
import { createScene, SCENES } from './babylon-scenes';

async function init(engine, translator) {
  if (translator === 'wasm')
    return engine.initAsync(
      ...['glslang', 'twgsl'].map((name) => ({ jsPath: `/${name}.js`, wasmPath: `/${name}.wasm` })),
    );
  const { enableGlsl } = await import('@tepui/engines/glslang');
  enableGlsl(engine);
  return engine.initAsync();
}

globalThis.firstFrame = async (translator) => {
  const start = performance.now();
  const engine = new WebGPUEngine(Object.assign(document.createElement('canvas'), { width: 64, height: 64 }));
  await init(engine, translator);
  const scene = createScene(engine);
  SCENES['shadows, compared'](scene);
  SCENES.PBR(scene);
  while (!scene.isReady()) await new Promise((resolve) => setTimeout(resolve, 4));
  engine.beginFrame();
  scene.render();
  engine.endFrame();
  const submitted = performance.now() - start;
  await engine._device.queue.onSubmittedWorkDone();
  return { submitted, drawn: performance.now() - start };
};
