/** What the preview can put in a uniform by itself. */
import { type UniformMeaning, uniformMeaning } from '@tepui/shader-build/names/uniform-meaning';
import { mat3, mat4 } from 'gl-matrix';
import type { Shape } from './shape';
import { TEXTURE_SIZE } from './textures';

export interface Pointer {
  /** From 0 to 1, from the bottom left corner. */
  readonly at: readonly [x: number, y: number];
  /** Where it was when a button was last held, and where that button went down. */
  readonly dragged: readonly [x: number, y: number];
  readonly pressed: readonly [x: number, y: number];
  readonly isDown: boolean;
}

export interface Frame {
  /** In seconds. */
  readonly time: number;
  readonly count: number;
  readonly width: number;
  readonly height: number;
  readonly pointer: Pointer;
}

interface Feed {
  fits(shape: Shape): boolean;
  /** It is the guess for a name that means one of these. */
  readonly meanings: readonly UniformMeaning[];
  /** It is cut to the uniform's size. */
  value(frame: Frame, shape: Shape): number[];
}

const EYE = [0, 0, 2.9] as const;
const FRAME_RATE = 60;

const isNumber = ({ scalar, rows }: Shape): boolean => scalar !== 'bool' && rows === 1;
const isVector = ({ scalar, rows, columns }: Shape): boolean => scalar !== 'bool' && rows > 1 && columns === 1;

function mouse({ pointer: { at, dragged, pressed, isDown }, width, height }: Frame, { rows }: Shape): number[] {
  const inPixels = ([x, y]: readonly number[], sign = 1): number[] => [sign * x * width, sign * y * height];
  // Shadertoy's has four components, and follows only a drag.
  return rows < 4 ? [...inPixels(at), Number(isDown)] : [...inPixels(dragged), ...inPixels(pressed, isDown ? 1 : -1)];
}

function date(): number[] {
  const now = new Date();
  const seconds = (now.getTime() - new Date(now).setHours(0, 0, 0, 0)) / 1000;
  return [now.getFullYear(), now.getMonth(), now.getDate(), seconds];
}

/** The product of some of the projection, the view and the model. */
function transform(parts: string, ...meanings: UniformMeaning[]): Feed {
  const value = ({ time, width, height }: Frame, { rows }: Shape): number[] => {
    const result = parts.includes('P') ? mat4.perspective(mat4.create(), 0.8, width / height, 0.1, 100) : mat4.create();
    if (parts.includes('V')) mat4.translate(result, result, [-EYE[0], -EYE[1], -EYE[2]]);
    if (parts.includes('M')) mat4.rotateY(result, mat4.rotateX(result, result, -0.9 + 0.3 * time), 0.4 + 0.45 * time);
    return Array.from(rows === 3 ? mat3.fromMat4(mat3.create(), result) : result);
  };
  return { fits: ({ rows, columns }) => rows > 2 && rows === columns, meanings, value };
}

/** A feed whose label is what it means. */
function plain(meaning: UniformMeaning, fits: Feed['fits'], value: Feed['value']): [string, Feed] {
  return [meaning, { fits, meanings: [meaning], value }];
}

/** By their labels. */
const FEEDS: ReadonlyMap<string, Feed> = new Map([
  plain('time', isNumber, ({ time }) => [time]),
  plain('time step', isNumber, () => [1 / FRAME_RATE]),
  plain('frame', isNumber, ({ count }) => [count]),
  plain('frame rate', isNumber, () => [FRAME_RATE]),
  plain('aspect', isNumber, ({ width, height }) => [width / height]),
  plain('texture size', isVector, () => [TEXTURE_SIZE, TEXTURE_SIZE, 1, 1]),
  plain('canvas size', isVector, ({ width, height }) => [width, height, 1, 1]),
  plain('mouse', isVector, mouse),
  plain('date', isVector, date),
  plain('eye', isVector, () => [...EYE, 1]),
  ['all three', transform('PVM', 'model view projection')],
  ['view, projection', transform('PV', 'view projection')],
  ['projection', transform('P', 'projection')],
  ['model, view', transform('VM', 'model view')],
  ['view', transform('V', 'view')],
  // The camera does not turn and the model does not stretch, so normals turn as the model does.
  ['model', transform('M', 'model', 'world transform', 'normal')],
]);

export function feedsFor(shape: Shape): string[] {
  return [...FEEDS].filter(([, { fits }]) => fits(shape)).map(([label]) => label);
}

export function guessFeed(name: string, shape: Shape): string | undefined {
  const meaning = uniformMeaning(name, shape);
  return meaning && [...FEEDS].find(([, { fits, meanings }]) => fits(shape) && meanings.includes(meaning))?.[0];
}

export function feedValues(label: string, shape: Shape, frame: Frame): number[] | undefined {
  const values = FEEDS.get(label)
    ?.value(frame, shape)
    .slice(0, shape.rows * shape.columns);
  return shape.scalar === 'float'
    ? values
    : values?.map((value) => (shape.scalar === 'uint' ? value >>> 0 : value | 0));
}
