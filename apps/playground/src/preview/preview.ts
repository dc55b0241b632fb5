/** Shows one scene on both canvases, with the same values at the same moment. */
import { byId } from '../dom';
import type { Artifacts } from '../pipeline/build';
import type { Sources } from '../sources';
import { Controls } from './controls';
import { quad, torus } from './geometry';
import type { Scene } from './renderer';
import { Screen } from './screen';
import { findParameters, hasCamera, type Parameter } from './uniforms';
import { startWebGl } from './webgl';
import { startWebGpu } from './webgpu';

/** Denser screens than this cost more than anyone would see. */
const MOST_PIXEL_RATIO = 2;

/** Returns the function that shows a new program. */
export function startPreview(): (sources: Sources, artifacts: Artifacts) => void {
  const screens = [new Screen('webgl', startWebGl), new Screen('webgpu', startWebGpu)];
  const canvas = byId('webgl', HTMLCanvasElement);
  const animate = byId('animate', HTMLInputElement);
  const preview = byId('preview', HTMLElement);
  const controls = new Controls();
  const shapes = { flat: quad(), solid: torus() };
  let parameters: readonly Parameter[] = [];
  let waiting: Scene | undefined;
  let time = 0;
  let lastTick: number | undefined;
  let needsFrame = false;
  let isDrawing = false;

  async function drawFrame(now: number): Promise<void> {
    if (animate.checked) time += (now - (lastTick ?? now)) / 1000;
    lastTick = animate.checked ? now : undefined;
    const ratio = Math.min(devicePixelRatio, MOST_PIXEL_RATIO);
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((size) =>
      Math.max(1, Math.round(size * ratio)),
    );
    const frame = { time, width, height };
    const values = new Map(
      parameters.map((parameter) => [parameter, parameter.feed?.(frame) ?? controls.settingOf(parameter)]),
    );
    await Promise.all(screens.map((screen) => screen.draw(values, width, height)));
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

  /** One scene is prepared at a time, and those that a later one overtakes are skipped. */
  async function showWaiting(): Promise<void> {
    preview.ariaBusy = 'true';
    for (let scene = waiting; scene; scene = waiting) {
      waiting = undefined;
      parameters = findParameters(scene.artifacts.reflection, scene.sources);
      controls.show(parameters);
      await Promise.all(screens.map((screen) => screen.show(scene)));
    }
    preview.ariaBusy = 'false';
    void requestFrame();
  }

  animate.checked = !matchMedia('(prefers-reduced-motion: reduce)').matches;
  preview.oninput = requestFrame;
  new ResizeObserver(requestFrame).observe(canvas);
  return (sources, artifacts) => {
    waiting = { sources, artifacts, geometry: hasCamera(artifacts.reflection) ? shapes.solid : shapes.flat };
    if (preview.ariaBusy !== 'true') void showWaiting();
  };
}
