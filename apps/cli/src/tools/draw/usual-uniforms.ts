/** The values that hosts give to uniforms, by the names that they usually have. */
import type { ReflectedVariable } from '@tepui/compiler';
import { builtinType, isFloat, isNumeric, type NumericType } from '@tepui/glsl-ir';
import type { Size } from '../draw-flags';
import { type Camera, DISTANCE, FAR, identity, multiply, NEAR } from './camera';
import { byPlainName, plainName } from './conventions';

export interface Moment extends Size, Camera {
  frame: number;
  time: number;
  fps: number;
}

/** Gives at least as many numbers as the type has, or else the name means something else here. */
type Rule = (moment: Moment, type: NumericType) => number[];

const texels: Rule = ({ width, height }) => [width, height, 1 / width, 1 / height];
const frame: Rule = ({ width, height }) => [0, 0, width, height];

const VECTORS = byPlainName<Rule>([
  ['resolution res rendersize canvassize screensize', ({ width, height }) => [width, height, 1, 1]],
  ['viewport unviewport', (moment, type) => frame(moment, type).slice(-type.rows)],
  ['texelsize', ({ width, height }) => [1 / width, 1 / height]],
  ['aspect aspectratio ratio', ({ width, height }) => [width / height]],
  ['time globaltime elapsedtime', ({ time }) => [time]],
  ['progress', ({ time }) => [Math.min(Math.max(time, 0), 1)]],
  ['timedelta deltatime delta', ({ fps }) => [1 / fps]],
  ['framerate', ({ fps }) => [fps]],
  ['frame frameindex framecount', (moment) => [moment.frame]],
  // A fixed day, so that pictures can be compared.
  ['date', ({ time }) => [2000, 1, 1, time]],
  ['mouse passindex isorthographic', () => [0, 0, 0, 0]],
  ['samplerate', () => [44_100]],
  ['opacity alpha scale pixelratio exposure tonemappingexposure worldcoloralpha', () => [1, 1, 1, 1]],
  ['cameraposition camerapos eyeposition', () => [0, 0, DISTANCE, 1]],
  ['cameranear', () => [NEAR]],
  ['camerafar', () => [FAR]],
  // PixiJS's filters.
  ['inputsize inputpixel', texels],
  ['outputframe globalframe', frame],
  ['outputtexture', ({ width, height }) => [width, height, -1, 0]],
  ['inputclamp', ({ width, height }) => [0.5 / width, 0.5 / height, 1 - 0.5 / width, 1 - 0.5 / height]],
]);

/** Without the word `matrix`. Any other is the identity. */
const SOLID_MATRICES = byPlainName<Rule>([
  ['model world', ({ model }) => model],
  ['view', ({ view }) => view],
  ['modelview worldview mv', ({ model, view }) => multiply(view, model)],
  ['projection proj p', ({ projection }) => projection],
  ['viewprojection viewproj projectionview', ({ view, projection }) => multiply(projection, view)],
  [
    'modelviewprojection worldviewprojection mvp',
    ({ model, view, projection }) => multiply(projection, multiply(view, model)),
  ],
]);

/** PixiJS's, which go through pixels. */
const FLAT_MATRICES = byPlainName<Rule>([
  ['projection', ({ width, height }) => [2 / width, 0, 0, 0, -2 / height, 0, -1, 1, 1]],
  ['worldtransform translation', ({ width, height }) => [width, 0, 0, 0, height, 0, 0, 0, 1]],
]);

const MATRICES: Readonly<Record<string, Map<string, Rule> | undefined>> = { mat4: SOLID_MATRICES, mat3: FLAT_MATRICES };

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
  const name = plainName(uniform.name);
  if (type.kind !== 'matrix') return fitted(VECTORS.get(name)?.(moment, type) ?? [], type.name);
  return MATRICES[type.name]?.get(name.replace('matrix', ''))?.(moment, type) ?? identity(type.columns, type.rows);
}

/** Whether a matrix of the program moves what is drawn in front of the camera. */
export function hasView(uniforms: readonly ReflectedVariable[]): boolean {
  const placing = ['view', 'modelview'].map((name) => SOLID_MATRICES.get(name));
  return uniforms.some(({ name }) => placing.includes(SOLID_MATRICES.get(plainName(name).replace('matrix', ''))));
}

/** The names under which hosts give the size of a texture. */
export function sizeUniformsOf(texture: string): string[] {
  const channel = /^iChannel(\d)$/.exec(texture)?.[1];
  return [`${texture}Resolution`, `_${texture}_imgSize`, ...(channel ? [`iChannelResolution[${channel}]`] : [])];
}
