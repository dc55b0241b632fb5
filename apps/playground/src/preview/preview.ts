/** Shows one scene on both canvases, with the same values at the same moment. */
import { byId } from '../dom';
import type { Frame } from '../inputs/feeds';
import type { Inputs } from '../inputs/inputs';
import { latestOnly } from '../pipeline/workers';
import { followPointer } from './pointer';
import { Screen } from './screen';
import { startWebGl } from './webgl';
import { startWebGpu } from './webgpu';

/** Denser screens than this cost more than anyone would see. */
const MOST_PIXEL_RATIO = 2;

export interface Preview {
  show(inputs: Inputs): void;
  frame(): Frame;
}

/** A click on a pixel stops the animation, so that the picture stays the one that is explained. */
export function startPreview(onPixel: (pixel: [x: number, y: number]) => void): Preview {
  const screens = [new Screen('webgl', startWebGl), new Screen('webgpu', startWebGpu)];
  const canvases = ['webgl', 'webgpu'].map((id) => byId(id, HTMLCanvasElement));
  const animate = byId('animate', HTMLInputElement);
  let shown: Inputs | undefined;
  let [time, count] = [0, 0];
  let lastTick: number | undefined;
  let needsFrame = false;
  let isDrawing = false;

  const pointer = followPointer(canvases, requestFrame, ([x, y]) => {
    const { width, height } = frame();
    animate.checked = false;
    const within = (share: number, size: number): number => Math.max(0, Math.min(size - 1, Math.floor(share * size)));
    onPixel([within(x, width), within(y, height)]);
  });

  function frame(): Frame {
    const ratio = Math.min(devicePixelRatio, MOST_PIXEL_RATIO);
    const [{ clientWidth, clientHeight }] = canvases;
    const [width, height] = [clientWidth, clientHeight].map((size) => Math.max(1, Math.round(size * ratio)));
    return { time, count, width, height, pointer: pointer() };
  }

  async function drawFrame(now: number): Promise<void> {
    if (animate.checked) [time, count] = [time + (now - (lastTick ?? now)) / 1000, count + 1];
    lastTick = animate.checked ? now : undefined;
    const next = frame();
    const values = shown?.valuesAt(next);
    if (values) await Promise.all(screens.map((screen) => screen.draw(values, next.width, next.height)));
  }

  /** A frame starts only when the last is on show, so a slow shader cannot pile up work. */
  async function requestFrame(): Promise<void> {
    needsFrame = true;
    if (isDrawing) return;
    isDrawing = true;
    while (needsFrame || animate.checked) {
      const now = await new Promise(requestAnimationFrame);
      needsFrame = false;
      await drawFrame(now);
    }
    isDrawing = false;
  }

  const show = latestOnly(async (inputs: Inputs): Promise<void> => {
    const { webgl } = inputs.build.artifacts;
    byId('webgl-code', HTMLElement).textContent =
      typeof webgl !== 'string' && webgl.names ? 'Tepui’s GLSL' : 'Your GLSL';
    shown = inputs;
    await Promise.all(screens.map((screen) => screen.show(inputs)));
  }, requestFrame);

  animate.checked = !matchMedia('(prefers-reduced-motion: reduce)').matches;
  byId('preview', HTMLElement).oninput = requestFrame;
  new ResizeObserver(requestFrame).observe(canvases[0]);
  return { show, frame };
}
