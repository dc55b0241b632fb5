/** What the engines' pages share. It runs in the browser. */
import { glslang } from '@tepui/engines/glslang';

export const SIZE = 64;

export function createCanvas() {
  return Object.assign(document.createElement('canvas'), { width: SIZE, height: SIZE });
}

/** In the task that drew it, before the browser takes the picture away. */
export function pictureOf(canvas, flaw?: string) {
  const context = createCanvas().getContext('2d', { willReadFrequently: true });
  context.fillRect(0, 0, SIZE, SIZE);
  context.drawImage(canvas, 0, 0);
  return { pixels: Array.from(context.getImageData(0, 0, SIZE, SIZE).data), width: SIZE, flaw };
}

/** Both engines have WGSL for their own materials, so a scene must show that it went through the adapter. */
export function countTranslations() {
  const counter = {
    count: 0,
    compileGLSL(source, stage) {
      counter.count++;
      return glslang.compileGLSL(source, stage);
    },
    flaw: (backend, least) =>
      backend === 'webgpu' && counter.count < least ? `only ${counter.count} stages were translated` : undefined,
  };
  return counter;
}

/** The engines replace only a device that was lost by accident, so this one's end is made to look like that. */
const { requestDevice } = GPUAdapter.prototype;
GPUAdapter.prototype.requestDevice = async function (descriptor) {
  const device = await requestDevice.call(this, descriptor);
  const lost = device.lost.then(() => ({ reason: 'unknown', message: 'on purpose' }));
  return Object.defineProperty(device, 'lost', { value: lost });
};

export async function replaceDevice(current: () => GPUDevice) {
  const old = current();
  old.destroy();
  while (!current() || current() === old) await pause();
  await pause();
}

export const pause = () => new Promise((resolve) => setTimeout(resolve, 10));
