import type { EnginePages, Picture } from './engine-page';

/** A pixel differs if a channel is further off than this, of 255. */
const TOLERANCE = 3;
/** The APIs may give a pixel that an edge cuts through the middle to either side. */
const MOST_DIFFERING = 0.005;
/** A picture is blank if one colour fills this much of it. */
const BLANK = 0.97;

export interface Verdict {
  /** Why it is a miss, if it is one. */
  miss?: string;
  /** The share of pixels that differ. */
  differing: number;
  pictures: [webgl: Picture, webgpu: Picture];
}

export function isBlank({ pixels }: Picture): boolean {
  const counts = new Map<number, number>();
  for (const color of new Uint32Array(Uint8Array.from(pixels).buffer)) counts.set(color, (counts.get(color) ?? 0) + 1);
  return Math.max(0, ...counts.values()) >= (BLANK * pixels.length) / 4;
}

export function shareDiffering({ pixels: first }: Picture, { pixels: second }: Picture): number {
  if (first.length !== second.length) return 1;
  let count = 0;
  for (let at = 0; at < first.length; at += 4)
    if ([0, 1, 2, 3].some((channel) => Math.abs(first[at + channel] - second[at + channel]) > TOLERANCE)) count++;
  return count / (first.length / 4);
}

export async function compareScene(engine: EnginePages, name: string): Promise<Verdict> {
  const webgl = await engine.draw(name, 'webgl');
  const webgpu = await engine.draw(name, 'webgpu');
  const differing = shareDiffering(webgl, webgpu);
  const misses = [
    ...[webgl.flaw, ...webgl.complaints].map((each) => each && `on WebGL, ${each}`),
    ...webgpu.complaints,
    webgpu.flaw,
    (isBlank(webgl) || isBlank(webgpu)) && 'a picture is blank',
    differing > MOST_DIFFERING && 'the pictures differ',
  ];
  return { miss: misses.find(Boolean) || undefined, differing, pictures: [webgl, webgpu] };
}
