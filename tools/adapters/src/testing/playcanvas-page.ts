import { enableGlsl } from '@tepui/engines/glslang';
import * as pc from 'playcanvas';
import { countTranslations, createCanvas, pause, pictureOf, replaceDevice } from './page-support';
import { addCamera, FAULTY_SCENES, SCENES } from './playcanvas-scenes';

const counter = countTranslations();
let app: pc.AppBase;

async function createApp(backend) {
  const canvas = document.documentElement.appendChild(createCanvas());
  const deviceTypes = [backend === 'webgl' ? 'webgl2' : 'webgpu'];
  const graphicsDevice = await pc.createGraphicsDevice(canvas, { deviceTypes, antialias: false });
  enableGlsl(graphicsDevice);
  if (graphicsDevice.glslang) graphicsDevice.glslang = counter;
  const made = new pc.AppBase(canvas);
  const componentSystems = [pc.RenderComponentSystem, pc.CameraComponentSystem, pc.LightComponentSystem];
  made.init(Object.assign(new pc.AppOptions(), { graphicsDevice, componentSystems }));
  return made;
}

async function draw(name, backend) {
  app ??= await createApp(backend);
  const device = app.graphicsDevice;
  const root = new pc.Entity();
  app.root.addChild(root);
  counter.count = 0;
  try {
    (SCENES[name] ?? FAULTY_SCENES[name])({ app, device, root, camera: addCamera(root).camera });
    for (let frame = 0; frame < 3; frame++) {
      await pause();
      app.update(0);
      app.render();
    }
    const picture = pictureOf(device.canvas, counter.flaw(backend, 2));
    await device.wgpu?.queue.onSubmittedWorkDone();
    return picture;
  } finally {
    root.destroy();
  }
}

const loseDevice = () => replaceDevice(() => app.graphicsDevice.wgpu);

globalThis.scenes = { names: Object.keys(SCENES), draw, loseDevice };
