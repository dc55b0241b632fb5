/** The options of `render` and `probe`. Both scripts list them, so nothing here loads the code that draws. */
import type { CpuOptions, Sampler } from '@tepui/cpu-backend';
import { InvalidArgumentError, Option } from 'commander';
import { constantOption, repeated, under, wholeNumber } from '../flag-parsers';

export interface Size {
  width: number;
  height: number;
}

export interface TextureFlag {
  name: string;
  path: string;
  sampling: Sampler & { mipmaps?: boolean };
}

export type Precision = NonNullable<CpuOptions['precision']>;
export type MeshName = (typeof MESHES)[number];

export interface DrawFlags {
  size?: Size;
  uniformValues?: [name: string, values: number[]][];
  texture?: TextureFlag[];
  time?: number;
  fps?: number;
  mesh?: MeshName;
  vertices?: number;
  precision?: Precision;
  stepLimit?: number;

  frames?: [first: number, last: number];
  compare?: string;
  tolerance?: number;

  frame?: number;
  pixel?: [x: number, y: number];
  maxSteps?: number;
}

export const PRECISIONS: readonly Precision[] = ['full', 'mobile'];
const MESHES = ['plane', 'sphere'] as const;

export const DEFAULT_SIZE: Size = { width: 640, height: 360 };
export const DEFAULT_FPS = 60;
export const DEFAULT_TOLERANCE = 2;

const LONGEST_SIDE = 16_384;
const MOST_PIXELS = 2 ** 25;
const LAST_FRAME = 999_999;
const MOST_VERTICES = 1_000_000;

export const SIZE_LIMITS = `1 to ${LONGEST_SIDE} pixels a side, and at most ${MOST_PIXELS} in all`;

export function isWithinLimits({ width, height }: Size): boolean {
  return Math.min(width, height) >= 1 && Math.max(width, height) <= LONGEST_SIDE && width * height <= MOST_PIXELS;
}

const SAMPLINGS: ReadonlyMap<string, TextureFlag['sampling']> = new Map([
  ['nearest', { filter: 'nearest' }],
  ['linear', { filter: 'linear' }],
  ['mipmap', { mipmaps: true }],
  ['repeat', { wrap: 'repeat' }],
  ['clamp', { wrap: 'clamp' }],
  ['mirror', { wrap: 'mirror' }],
]);

function parseSize(text: string): Size {
  const match = /^(\d+)[x\u00d7](\d+)$/i.exec(text);
  if (!match) throw new InvalidArgumentError('It must be a width and a height, such as 640x360.');
  const size = { width: Number(match[1]), height: Number(match[2]) };
  if (!isWithinLimits(size)) throw new InvalidArgumentError(`A picture has ${SIZE_LIMITS}.`);
  return size;
}

function parseNumber(text: string): number {
  if (text.trim() === '' || !Number.isFinite(Number(text)))
    throw new InvalidArgumentError(`'${text}' is not a number.`);
  return Number(text);
}

function parseRate(text: string): number {
  if (parseNumber(text) <= 0) throw new InvalidArgumentError('It must be more than 0.');
  return Number(text);
}

function between(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = wholeNumber(text);
    if (value < least || value > most) throw new InvalidArgumentError(`It must be from ${least} to ${most}.`);
    return value;
  };
}

function splitName(text: string, example: string): [name: string, value: string] {
  const match = /^([^=]+)=(.+)$/s.exec(text);
  if (!match) throw new InvalidArgumentError(`It must be a name, then =, then a value, such as ${example}.`);
  return [match[1].trim(), match[2]];
}

function parseUniform(text: string): [name: string, values: number[]] {
  const [name, value] = splitName(text, 'tint=1,0.5,0');
  const scalarOf = (word: string): number => (word === 'true' ? 1 : word === 'false' ? 0 : parseNumber(word));
  return [name, value.split(',').map((word) => scalarOf(word.trim()))];
}

/** Only known words are taken off the end, so a path can have commas. */
function parseTexture(text: string): TextureFlag {
  const [name, value] = splitName(text, 'iChannel0=wood.png');
  const parts = value.split(',');
  const words = parts.splice(Math.max(1, parts.findLastIndex((word) => !SAMPLINGS.has(word)) + 1));
  return { name, path: parts.join(','), sampling: Object.assign({}, ...words.map((word) => SAMPLINGS.get(word))) };
}

function parseFrames(text: string): [first: number, last: number] {
  const match = /^(\d+)(?:(?:\.\.|-)(\d+))?$/.exec(text);
  if (!match) throw new InvalidArgumentError('It must be a frame or a range, such as 0..59.');
  const [first, last] = [match[1], match[2] ?? match[1]].map(between(0, LAST_FRAME));
  if (last < first) throw new InvalidArgumentError('The last frame cannot come before the first.');
  return [first, last];
}

function parsePixel(text: string): [x: number, y: number] {
  const match = /^(\d+), *(\d+)$/.exec(text);
  if (!match) throw new InvalidArgumentError('It must be a column and a row, such as 320,180.');
  return [Number(match[1]), Number(match[2])];
}

/** In `build`, `--uniform` places a uniform, and the two must not share a field of the flags. */
class UniformOption extends Option {
  override attributeName(): keyof DrawFlags {
    return 'uniformValues';
  }
}

export function sceneOptions(): Option[] {
  const { width, height } = DEFAULT_SIZE;
  const samplings = [...SAMPLINGS.keys()].join(' ,');
  return under('What is drawn:', [
    new Option('--size <WxH>', `of the picture (default: ${width}x${height})`).argParser(parseSize),
    new UniformOption('-u, --uniform <name=values>', 'set a uniform: speed=2, tint=1,0.5,0').argParser(
      repeated((text) => [parseUniform(text)]),
    ),
    new Option('--texture <name=file>', `bind a PNG or a JPEG; add any of ,${samplings}`).argParser(
      repeated((text) => [parseTexture(text)]),
    ),
    new Option('--time <seconds>', 'the time at frame 0 (default: 0)').argParser(parseNumber),
    new Option('--fps <rate>', `frames in a second (default: ${DEFAULT_FPS})`).argParser(parseRate),
    new Option('--mesh <shape>', 'what a vertex shader is given (default: plane)').choices(MESHES),
    new Option('--vertices <count>', 'for a vertex shader with no attributes (default: 3; 4 are a strip)').argParser(
      between(3, MOST_VERTICES),
    ),
    new Option('--precision <mode>', 'mobile computes mediump in 16 bits (default: full)').choices(PRECISIONS),
    new Option('--step-limit <count>', 'the most rounds of loops and calls for one pixel').argParser(
      between(1, Number.MAX_SAFE_INTEGER),
    ),
    constantOption(),
  ]);
}

export function renderOptions(): Option[] {
  return [
    new Option('--frames <first..last>', 'draw these frames, each to a file of its own').argParser(parseFrames),
    new Option('--compare <picture|precision>', 'draw side by side with this, and fail if they differ'),
    new Option('--tolerance <levels>', `of 255, by which they may differ (default: ${DEFAULT_TOLERANCE})`).argParser(
      between(0, 255),
    ),
  ];
}

export function probeOptions(): Option[] {
  return [
    new Option('--pixel <X,Y>', 'from the top left corner of the picture').argParser(parsePixel).makeOptionMandatory(),
    new Option('--frame <number>', 'the frame to explain (default: 0)').argParser(between(0, LAST_FRAME)),
    new Option('--max-steps <count>', 'how many steps to list (default: 10000)').argParser(between(0, 1_000_000)),
    new Option('--json', 'print JSON instead of text'),
  ];
}
