/** The values that hosts give to uniforms, by what their names mean. */
import type { ReflectedVariable } from '@tepui/compiler';
import { builtinType, isFloat, isNumeric, type NumericType } from '@tepui/glsl-ir';
import { type UniformMeaning, uniformMeaning } from '@tepui/shader-build/names/uniform-meaning';
import type { Size } from '../draw-flags';
import { type Camera, DISTANCE, FAR, identity, multiply, NEAR } from './camera';

export interface Moment extends Size, Camera {
  frame: number;
  time: number;
  fps: number;
}

/** Gives at least as many numbers as the type has, or else the name means something else here. */
type Rule = (moment: Moment, type: NumericType) => number[];
type Rules = Readonly<Partial<Record<UniformMeaning, Rule>>>;

const frame: Rule = ({ width, height }) => [0, 0, width, height];

const VECTORS: Rules = {
  'canvas size': ({ width, height }) => [width, height, 1, 1],
  viewport: (moment, type) => frame(moment, type).slice(-type.rows),
  'texel size': ({ width, height }) => [1 / width, 1 / height],
  aspect: ({ width, height }) => [width / height],
  time: ({ time }) => [time],
  progress: ({ time }) => [Math.min(Math.max(time, 0), 1)],
  'time step': ({ fps }) => [1 / fps],
  'frame rate': ({ fps }) => [fps],
  frame: (moment) => [moment.frame],
  // A fixed day, so that pictures can be compared.
  date: ({ time }) => [2000, 1, 1, time],
  mouse: () => [0, 0, 0, 0],
  mode: () => [0],
  'sample rate': () => [44_100],
  factor: () => [1, 1, 1, 1],
  eye: () => [0, 0, DISTANCE, 1],
  'near plane': () => [NEAR],
  'far plane': () => [FAR],
  'input size': ({ width, height }) => [width, height, 1 / width, 1 / height],
  'input clamp': ({ width, height }) => [0.5 / width, 0.5 / height, 1 - 0.5 / width, 1 - 0.5 / height],
  'output frame': frame,
  'output texture': ({ width, height }) => [width, height, -1, 0],
};

/** Any other is the identity. */
const MATRICES: Readonly<Record<string, Rules | undefined>> = {
  mat4: {
    model: ({ model }) => model,
    view: ({ view }) => view,
    'model view': ({ model, view }) => multiply(view, model),
    projection: ({ projection }) => projection,
    'view projection': ({ view, projection }) => multiply(projection, view),
    'model view projection': ({ model, view, projection }) => multiply(projection, multiply(view, model)),
  },
  // PixiJS's, which go through pixels.
  mat3: {
    projection: ({ width, height }) => [2 / width, 0, 0, 0, -2 / height, 0, -1, 1, 1],
    'world transform': ({ width, height }) => [width, 0, 0, 0, height, 0, 0, 0, 1],
  },
};

/** Cuts numbers to a uniform's type, if they suit it. */
export function fitted(values: readonly number[], typeName: string): number[] | undefined {
  const type = builtinType(typeName);
  if (!type || !isNumeric(type) || values.length < type.components) return undefined;
  const own = values.slice(0, type.components);
  if (type.scalar === 'bool') return own.map((value) => Number(value !== 0));
  return isFloat(type) ? own : own.map((value) => (type.scalar === 'uint' ? value >>> 0 : value | 0));
}

export function usualValue(uniform: ReflectedVariable, moment: Moment): number[] | undefined {
  const type = builtinType(uniform.type);
  if (!type || !isNumeric(type)) return undefined;
  const meaning = uniformMeaning(uniform.name, type);
  const isMatrix = type.kind === 'matrix';
  const values = meaning && (isMatrix ? MATRICES[type.name] : VECTORS)?.[meaning]?.(moment, type);
  return isMatrix ? (values ?? identity(type.columns, type.rows)) : fitted(values ?? [], type.name);
}

/** Whether a matrix of the program moves what is drawn in front of the camera. */
export function hasView(uniforms: readonly ReflectedVariable[]): boolean {
  const meanings = uniforms
    .filter(({ type }) => type === 'mat4')
    .map(({ name }) => uniformMeaning(name, { columns: 4 }));
  return meanings.includes('view') || meanings.includes('model view');
}

/** The names under which hosts give the size of a texture. */
export function sizeUniformsOf(texture: string): string[] {
  const channel = /^iChannel(\d)$/.exec(texture)?.[1];
  return [`${texture}Resolution`, `_${texture}_imgSize`, ...(channel ? [`iChannelResolution[${channel}]`] : [])];
}
