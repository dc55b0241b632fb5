/** What the preview can put in a uniform by itself, and the names by which it guesses that it should. */
import { mat3, mat4 } from 'gl-matrix';
import type { Shape } from './shape';
import { TEXTURE_SIZE } from './textures';
import { wordsOf } from './words';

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
  /** Matches all the words of a name, joined by spaces. */
  readonly named: RegExp;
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
function transform(parts: string, named: RegExp): Feed {
  const value = ({ time, width, height }: Frame, { rows }: Shape): number[] => {
    const result = parts.includes('P') ? mat4.perspective(mat4.create(), 0.8, width / height, 0.1, 100) : mat4.create();
    if (parts.includes('V')) mat4.translate(result, result, [-EYE[0], -EYE[1], -EYE[2]]);
    if (parts.includes('M')) mat4.rotateY(result, mat4.rotateX(result, result, -0.9 + 0.3 * time), 0.4 + 0.45 * time);
    return Array.from(rows === 3 ? mat3.fromMat4(mat3.create(), result) : result);
  };
  return { fits: ({ rows, columns }) => rows > 2 && rows === columns, named, value };
}

/** By their labels. The first that fits a uniform's type and name is the guess. */
const FEEDS: ReadonlyMap<string, Feed> = new Map<string, Feed>([
  [
    'time',
    {
      fits: isNumber,
      named: /^(?:(?:global|elapsed|current|channel) )?(?:time|seconds)$/,
      value: ({ time }) => [time],
    },
  ],
  ['time step', { fits: isNumber, named: /^(?:time delta|delta time|delta|dt)$/, value: () => [1 / FRAME_RATE] }],
  ['frame', { fits: isNumber, named: /^frame(?: count| index| number)?$/, value: ({ count }) => [count] }],
  ['frame rate', { fits: isNumber, named: /^(?:frame rate|fps)$/, value: () => [FRAME_RATE] }],
  [
    'aspect',
    { fits: isNumber, named: /^(?:aspect|ratio|aspect ratio)$/, value: ({ width, height }) => [width / height] },
  ],
  [
    'texture size',
    {
      fits: isVector,
      named: /^(?:channel|tex|texture|image) (?:resolution|size)$/,
      value: () => [TEXTURE_SIZE, TEXTURE_SIZE, 1, 1],
    },
  ],
  [
    'canvas size',
    {
      fits: isVector,
      named: /\bresolution$|^(?:res|rendersize|(?:screen|canvas|viewport|window) size)$/,
      value: ({ width, height }) => [width, height, 1, 1],
    },
  ],
  ['mouse', { fits: isVector, named: /^(?:mouse|pointer)(?: pos| position)?$/, value: mouse }],
  ['date', { fits: isVector, named: /^date$/, value: date }],
  ['eye', { fits: isVector, named: /^(?:camera|cam|eye|view) pos(?:ition)?$/, value: () => [...EYE, 1] }],
  [
    'all three',
    transform(
      'PVM',
      /\b(?:mvp|wvp|pvm|(?:model ?view|world view|mv) proj(?:ection)?|proj(?:ection)? (?:view model|model view))\b|^$/,
    ),
  ],
  ['view, projection', transform('PV', /\b(?:vp|pv|view proj(?:ection)?|proj(?:ection)? view)\b/)],
  ['projection', transform('P', /\b(?:p|proj|projection|perspective)\b/)],
  ['model, view', transform('VM', /\b(?:mv|model ?view|world view)\b/)],
  ['view', transform('V', /\b(?:v|view|camera)\b/)],
  // The camera does not turn and the model does not stretch, so normals turn as the model does.
  ['model', transform('M', /\b(?:m|n|model|world|normal)\b/)],
]);

export function feedsFor(shape: Shape): string[] {
  return [...FEEDS].filter(([, { fits }]) => fits(shape)).map(([label]) => label);
}

export function guessFeed(name: string, shape: Shape): string | undefined {
  const words = wordsOf(name).join(' ');
  // A lone matrix that says nothing more is usually the whole transform, but only in four dimensions.
  if (words === '' && shape.columns !== 4) return undefined;
  return [...FEEDS].find(([, { fits, named }]) => fits(shape) && named.test(words))?.[0];
}

export function feedValues(label: string, shape: Shape, frame: Frame): number[] | undefined {
  const values = FEEDS.get(label)
    ?.value(frame, shape)
    .slice(0, shape.rows * shape.columns);
  return shape.scalar === 'float'
    ? values
    : values?.map((value) => (shape.scalar === 'uint' ? value >>> 0 : value | 0));
}
