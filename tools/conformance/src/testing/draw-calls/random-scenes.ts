/** Scenes that mix modes, indices, formats, divisors and state. */
import { formatParts, HEIGHT, type Scene, type SceneCall, WIDTH } from './scene';

export const MODES = [
  'points',
  'lines',
  'line-strip',
  'line-loop',
  'triangles',
  'triangle-strip',
  'triangle-fan',
] as const;

const SHAPES = ['', 'x2', 'x3', 'x4'];
const formatsOf = (kinds: string[], widths: number[]) =>
  kinds.flatMap((kind) => widths.flatMap((bits) => SHAPES.map((shape) => `${kind}${bits}${shape}`)));
const FIXED_POINT = ['uint', 'sint', 'unorm', 'snorm'];
export const FLOAT_FORMATS = [
  ...formatsOf(FIXED_POINT, [8, 16, 32]),
  ...formatsOf(['float'], [16, 32]),
  ...FIXED_POINT.map((kind) => `${kind}10-10-10-2`),
];
export const INT_FORMATS = formatsOf(['sint'], [8, 16, 32]);
export const UINT_FORMATS = formatsOf(['uint'], [8, 16, 32]);

const VERTICES = 24;
const MOST_INSTANCES = 5;

const vertex = (flat: string) => `#version 300 es
in vec4 position; in vec4 color; in ivec4 tag; in vec4 shift;
uniform vec2 positionRange, colorRange, shiftRange, pixels;
uniform float size;
out vec4 tint; ${flat} out vec2 mark; flat out ivec4 tags;
vec4 unit(vec4 value, vec2 range) { return (value - range.x) / (range.y - range.x); }
void main() {
  vec3 place = 2.2 * unit(position, positionRange).xyz - 1.1;
  vec2 moved = 0.3 * unit(shift, shiftRange).xy;
  tint = unit(color, colorRange);
  mark = vec2((gl_VertexID * 5 + gl_InstanceID * 3) % 16, tag.x & 15) / 15.0;
  tags = tag;
  gl_PointSize = floor(size * tint.x);
  // The two APIs may round differently, so no edge is left near a pixel's centre for that to decide.
  vec2 snapped = (floor((0.5 + 0.5 * (place.xy + moved)) * pixels) + 0.25) / pixels;
  // Nor may instances have equal depths.
  float depth = 0.95 * place.z + 0.1 * place.x + 0.1 + 0.03 * float(gl_InstanceID * 2 % 5);
  gl_Position = vec4(2.0 * snapped - 1.0, depth, 1.0) * (1.0 + tint.y);
}`;

const fragment = (flat: string, isSprite: boolean) => `#version 300 es
precision highp float;
in vec4 tint; ${flat} in vec2 mark;
uniform vec4 gain;
out vec4 result;
void main() {
  vec2 own = ${isSprite ? 'gl_PointCoord' : `gl_FragCoord.xy / vec2(${WIDTH}, ${HEIGHT})`};
  result = gain * (0.4 * tint + 0.3 * vec4(mark, own) + (gl_FrontFacing ? 0.3 : 0.1));
}`;

export class SceneMaker {
  readonly buffers: number[][] = [];

  constructor(readonly next: () => number) {}

  below = (limit: number): number => Math.floor(this.next() * limit);
  pick = <T>(choices: readonly T[]): T => choices[this.below(choices.length)];
  maybe = <T>(chance: number, make: () => T): T | undefined => (this.next() < chance ? make() : undefined);
  numbers = (length: number): number[] => Array.from({ length }, this.next);

  /** Any bytes will do for integers. Floats are between 0 and 1. */
  private element(format: string): number[] {
    const { kind, bits, components, size } = formatParts(format);
    if (kind !== 'float') return this.numbers(size).map((value) => Math.floor(256 * value));
    const values = this.numbers(components);
    const data = bits === 32 ? new Float32Array(values) : new Uint16Array(values.map((v) => 0x3000 + 0xc00 * v));
    return [...new Uint8Array(data.buffer)];
  }

  /** With `shared`, it goes in the gaps of that attribute's buffer if they are wide enough. */
  array(format: string, divisor = 0, shared?: SceneCall['attributes'][string]) {
    const { bits, size } = formatParts(format);
    const step = bits === 10 ? 4 : bits / 8;
    const after = shared?.stride && Math.ceil((shared.offset + formatParts(shared.format).size) / step) * step;
    const interleaves = after && shared.stride % step === 0 && after + size <= shared.offset + shared.stride;
    const stride = interleaves ? shared.stride : this.pick([0, size + step * this.below(3), 32, 32]);
    const offset = interleaves ? after : this.pick([0, step * this.below(4), 4 * this.below(80)]);
    const length = Math.ceil((offset + (VERTICES + 1) * (stride || size)) / 4) * 4;
    const buffer = interleaves ? shared.buffer : this.buffers.push(Array(length).fill(0)) - 1;
    for (let i = 0; i < VERTICES; i++)
      this.buffers[buffer].splice(offset + i * (stride || size), size, ...this.element(format));
    return { buffer, format, stride, offset, divisor };
  }

  private indices(length: number): SceneCall['indices'] {
    const format = this.pick(['uint8', 'uint16', 'uint32'] as const);
    const { bits, size } = formatParts(format);
    const restarts = this.pick([0, 0.15]);
    const values = Array.from({ length }, () => (this.next() < restarts ? 2 ** bits - 1 : this.below(VERTICES)));
    return { format, values, offset: this.maybe(0.7, () => size * this.pick([0, 1, 3, 300])) };
  }

  private state(): SceneCall['state'] {
    const { pick, maybe, below } = this;
    const factor = () => pick(['one', 'src-alpha', 'one-minus-src-alpha', 'src', 'constant']);
    const operation = () => pick(['add', 'add', 'subtract', 'max']);
    const component = () => ({ operation: operation(), srcFactor: factor(), dstFactor: factor() });
    const face = () => ({
      compare: pick(['always', 'greater-equal', 'not-equal']),
      passOp: pick(['increment-clamp', 'replace', 'invert']),
      depthFailOp: pick(['keep', 'increment-wrap']),
    });
    return {
      ...maybe(0.4, () => ({ blend: { color: component(), alpha: component() }, blendConstant: this.numbers(4) })),
      ...maybe(0.3, () => ({ stencilFront: face(), stencilBack: maybe(0.5, face), stencilReference: 1 + below(2) })),
      writeMask: maybe(0.15, () => 1 + below(15)),
      cullMode: maybe(0.4, () => pick(['front', 'back'])),
      frontFace: maybe(0.4, () => pick(['cw', 'ccw'])),
      depthCompare: maybe(0.5, () => pick(['less', 'less-equal', 'always'])),
      depthWriteEnabled: maybe(0.2, () => false),
      depthRange: maybe(0.2, () => [0.25, 0.5]),
      viewport: maybe(0.2, () => [below(16), below(8), 32 + below(16), 32 + below(8)]),
      scissor: maybe(0.2, () => [below(20) - 8, below(20) - 8, 40 + below(40), 30 + below(30)]),
    };
  }

  call(mode: SceneCall['mode']): SceneCall {
    const { pick, maybe, below } = this;
    const format = (least: number) => pick(FLOAT_FORMATS.filter((name) => formatParts(name).components >= least));
    const position = this.array(maybe(0.3, () => 'float32x3') ?? format(3));
    const color = maybe(0.8, () => this.array(format(4), pick([0, 0, 0, 1]), position)) ?? this.numbers(1 + below(4));
    const shift = maybe(0.7, () => this.array(format(2), pick([1, 1, 2, 3]))) ?? this.numbers(2);
    const tag = maybe(0.7, () => this.array(pick(INT_FORMATS), pick([0, 0, 2]), shift)) ?? [below(99) - 50];
    const ranges = Object.entries({ position, color, shift }).map(([name, given]) => [
      `${name}Range`,
      rangeOf(given.format),
    ]);
    const [first, count] = [pick([0, 0, 1, 5]), mode === 'points' ? pick([1, 12, 19]) : 5 + below(10)];
    const state = this.state();
    return {
      mode,
      first,
      count,
      instances: maybe(0.5, () => 1 + below(MOST_INSTANCES)),
      indices: maybe(0.6, () => this.indices(first + count + 1)),
      attributes: { position, color, shift, tag },
      uniforms: {
        pixels: state.viewport?.slice(2) ?? [WIDTH, HEIGHT],
        size: 2 + below(12),
        gain: this.numbers(4).map((v) => 0.5 + v / 2),
        ...Object.fromEntries(ranges),
      },
      state,
    };
  }

  private scene(calls: SceneCall[], isSprite: boolean): Scene {
    const flat = this.pick(['', 'flat']);
    const usages = this.maybe(0.3, () => ['VERTEX', 'INDEX']);
    return { vertex: vertex(flat), fragment: fragment(flat, isSprite), buffers: this.buffers, usages, calls };
  }

  drawing(mode: SceneCall['mode']): Scene {
    const canvas = this.next() < 0.4;
    const orientation = this.pick(['uniform', canvas ? 'canvas' : 'offscreen'] as const);
    return { ...this.scene([this.call(mode), this.call(mode)], mode === 'points'), canvas, orientation };
  }

  capturing(): Scene {
    const mode = this.pick(['interleaved', 'separate'] as const);
    const varyings = ['tags', 'gl_Position', 'mark'];
    const call = { ...this.call(this.pick(['points', 'lines', 'triangles'])), indices: undefined, state: undefined };
    const feedback = (mode === 'separate' ? varyings : ['all']).map(() => ({
      buffer: this.buffers.push(Array(40 * VERTICES * MOST_INSTANCES).fill(7)) - 1,
      offset: this.pick([0, 4, 260]),
    }));
    return { ...this.scene([{ ...call, feedback }], false), transformFeedback: { varyings, mode } };
  }
}

function rangeOf(format = 'float32'): number[] {
  const { kind, bits } = formatParts(format);
  return { uint: [0, 2 ** bits], sint: [-(2 ** (bits - 1)), 2 ** (bits - 1)], snorm: [-1, 1] }[kind] ?? [0, 1];
}
