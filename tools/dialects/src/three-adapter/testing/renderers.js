import { enableGlsl } from '@tepui/engines/three';
import * as THREE from 'three';
import { WebGPURenderer } from 'three/webgpu';
import { SIZE } from './props';

/** All that three.js, the adapter and the device have complained of. */
export const complaints = [];
console.error = (...parts) => complaints.push(parts.join(' '));

function reset(renderer) {
  Object.assign(renderer, {
    toneMapping: THREE.NoToneMapping,
    toneMappingExposure: 1,
    autoClear: true,
    clippingPlanes: [],
    localClippingEnabled: false,
  });
  Object.assign(renderer.shadowMap, { enabled: false, type: THREE.PCFShadowMap });
  renderer.setSize(SIZE, SIZE);
  renderer.setRenderTarget(null);
  renderer.setClearColor(0x102030, 1);
  return renderer;
}

/** `kind` is `reference`, `webgpu` or `fallback`. */
export async function createRenderer(kind, options) {
  if (kind === 'reference') return reset(new THREE.WebGLRenderer({ stencil: true, ...options }));
  const renderer = new WebGPURenderer({ stencil: true, forceWebGL: kind === 'fallback', ...options });
  enableGlsl(renderer);
  await renderer.init();
  if (Boolean(renderer.backend.isWebGPUBackend) !== (kind === 'webgpu')) throw new Error('there is no WebGPU');
  return reset(renderer);
}

const shared = {};

export async function sharedRenderer(kind) {
  shared[kind] ??= await createRenderer(kind);
  return reset(shared[kind]);
}

export async function pictureOf(renderer, draw) {
  const { device } = renderer.backend ?? {};
  const context = new OffscreenCanvas(SIZE, SIZE).getContext('2d', { willReadFrequently: true });
  device?.pushErrorScope('validation');
  try {
    await draw(renderer);
    context.drawImage(renderer.domElement, 0, 0);
  } catch (error) {
    complaints.push(error.stack);
  }
  const error = await device?.popErrorScope();
  if (error) complaints.push(error.message);
  return context.getImageData(0, 0, SIZE, SIZE);
}

/** A pixel differs if a channel is more than this from the reference's, of 255. */
const TOLERANCE = 4;
const MOST_DIFFERING = 0.01;
/** A picture is blank if one colour covers more than this. */
const BLANK = 0.97;

function isBlank({ data }) {
  const counts = new Map();
  for (const pixel of new Uint32Array(data.buffer)) counts.set(pixel, (counts.get(pixel) ?? 0) + 1);
  return Math.max(...counts.values()) > BLANK * SIZE * SIZE;
}

export function verdictOn(theirs, ours) {
  let differing = 0;
  for (let at = 0; at < theirs.data.length; at += 4)
    if ([0, 1, 2, 3].some((i) => Math.abs(theirs.data[at + i] - ours.data[at + i]) > TOLERANCE))
      differing += 1 / SIZE / SIZE;
  const both = Object.assign(document.createElement('canvas'), { width: SIZE * 2, height: SIZE });
  for (const [i, picture] of [theirs, ours].entries()) both.getContext('2d').putImageData(picture, i * SIZE, 0);
  const blank = isBlank(theirs) || isBlank(ours) ? `blank (${isBlank(theirs) ? 'the reference' : 'ours'})` : undefined;
  const miss =
    blank ?? (differing > MOST_DIFFERING ? `${(differing * 100).toFixed(1)}% of the pixels differ` : undefined);
  return { miss, differing, pictures: both.toDataURL() };
}
