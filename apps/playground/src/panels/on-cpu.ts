/** The two panels that run the scene on the CPU: a pixel's probe, and a phone's precision beside the full one. */
import type { Location, ReflectedVariable } from '@tepui/compiler';
import type { Input } from '@tepui/cpu-backend';
import { byId, create } from '../dom';
import type { Frame } from '../inputs/feeds';
import type { Inputs } from '../inputs/inputs';
import { shapeOf } from '../inputs/shape';
import { TEXTURE_SIZE } from '../inputs/textures';
import type { CpuScene } from '../pipeline/on-cpu';
import { cpu, latestOnly } from '../pipeline/workers';

export interface Moment {
  readonly inputs: Inputs;
  readonly frame: Frame;
}

/** Small, since every pixel is run as JavaScript. */
const PHONE_SIZE = { width: 160, height: 120 };
/** Of 255. */
const VISIBLE_DIFFERENCE = 8;

function texturesOf(inputs: Inputs, { name, type, size }: ReflectedVariable): [string, Input][] {
  const { layers } = inputs.textureOf(name, type);
  const data = new Uint8Array(layers.length * layers[0].length);
  for (const [i, layer] of layers.entries()) data.set(layer, i * layer.length);
  const texture = { width: TEXTURE_SIZE, height: TEXTURE_SIZE, depth: layers.length, data };
  return Array.from({ length: size }, (_, i) => [name.replace(/\[0\]$/, `[${i}]`), texture]);
}

function sceneAt({ inputs, frame }: Moment): CpuScene {
  const { sources, artifacts } = inputs.build;
  const numbers = [...inputs.valuesAt(frame)].map(([{ name }, values]): [string, Input] => [
    name,
    values.length === 1 ? values[0] : [...values],
  ]);
  const attributes = artifacts.reflection.inputs.flatMap(({ name, type }) => {
    const shape = name.startsWith('gl_') ? undefined : shapeOf(type);
    const data = shape && [...inputs.attributeData(name, shape.scalar)].filter((_, i) => i % 4 < shape.rows);
    return data && shape.columns === 1 ? [[name, data] as const] : [];
  });
  const { width, height } = frame;
  return {
    sources,
    uniforms: Object.fromEntries([
      ...numbers,
      ...artifacts.reflection.samplers.flatMap((each) => texturesOf(inputs, each)),
    ]),
    call: {
      width,
      height,
      attributes: Object.fromEntries(attributes),
      indices: inputs.geometry.indices,
      depthTest: true,
    },
  };
}

/** The preview has said already why it has no texture of some type. */
async function attempt<Answer>(run: () => Promise<Answer>): Promise<Answer | string> {
  return run().catch((error: Error) => error.message);
}

export function startProbe(reveal: (location: Location) => void): (job: Moment & { pixel: [number, number] }) => void {
  const summary = byId('probe-summary', HTMLElement);
  return latestOnly(
    (job) => attempt(async () => cpu().probePixel(sceneAt(job), job.pixel)),
    (answer) => {
      summary.textContent = typeof answer === 'string' ? answer : answer.summary;
      const items = (typeof answer === 'string' ? [] : answer.lines).map(({ text, depth, location, isProblem }) => {
        const isOwn = location?.path === 'fragment';
        const line = isOwn
          ? [create('button', { type: 'button', onclick: () => reveal(location) }, `line ${location.line}`)]
          : [];
        const item = create('li', { className: isProblem ? 'error' : '' }, ...line, text);
        item.style.marginLeft = `${2 * depth}ch`;
        return item;
      });
      byId('probe-lines', HTMLElement).replaceChildren(...items);
    },
  );
}

function paint(id: string, pixels: Uint8ClampedArray): void {
  const { width, height } = PHONE_SIZE;
  const image = new ImageData(width, height);
  for (let y = 0; y < height; y++)
    image.data.set(pixels.subarray(4 * width * y, 4 * width * (y + 1)), 4 * width * (height - 1 - y));
  for (let i = 3; i < image.data.length; i += 4) image.data[i] = 255;
  Object.assign(byId(id, HTMLCanvasElement), PHONE_SIZE).getContext('2d')?.putImageData(image, 0, 0);
}

function describeDifference([full, mobile]: readonly Uint8ClampedArray[]): string {
  const differs = (at: number): boolean =>
    [0, 1, 2].some((i) => Math.abs(full[at + i] - mobile[at + i]) > VISIBLE_DIFFERENCE);
  let count = 0;
  for (let at = 0; at < full.length; at += 4) count += Number(differs(at));
  return count === 0
    ? 'No pixel differs visibly at this moment.'
    : `${((400 * count) / full.length).toFixed(1)}% of the pixels differ visibly.`;
}

export const showPrecisions = latestOnly(
  ({ inputs, frame }: Moment) =>
    attempt(async () => cpu().drawBothPrecisions(sceneAt({ inputs, frame: { ...frame, ...PHONE_SIZE } }))),
  (answer) => {
    byId('precision-summary', HTMLElement).textContent =
      typeof answer === 'string' ? answer : describeDifference(answer);
    if (typeof answer !== 'string') for (const [i, id] of ['full', 'mobile'].entries()) paint(id, answer[i]);
  },
);
