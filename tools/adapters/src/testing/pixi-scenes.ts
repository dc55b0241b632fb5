import {
  BufferImageSource,
  Color,
  defaultFilterVert,
  Filter,
  GlProgram,
  Matrix,
  Point,
  Texture,
  UniformGroup,
} from 'pixi.js';
import * as library from 'pixi-filters';
import { pattern } from './pattern';

export function texture(width, height, resource, settings = {}) {
  return new Texture({ source: new BufferImageSource({ resource, width, height, format: 'rgba8unorm', ...settings }) });
}

const map = (seed, settings) => texture(16, 16, pattern(16, seed), settings);

/** For those whose defaults do nothing, or nothing in so small a picture, or something else each time. */
const OPTIONS = {
  AdjustmentFilter: () => ({ gamma: 1.5, contrast: 1.2, red: 0.7 }),
  BulgePinchFilter: () => ({ radius: 24 }),
  ColorGradientFilter: () => ({
    stops: [0xff0000, 0x00ff00, 0x0000ff].map((color, i) => ({ offset: i / 2, color, alpha: 0.6 })),
  }),
  ColorMapFilter: () => {
    const rows = pattern(16, 1);
    return { colorMap: texture(16, 4, rows.slice(0, 16 * 4 * 4)), mix: 0.7 };
  },
  ColorOverlayFilter: () => ({ color: 0xff8040, alpha: 0.5 }),
  ColorReplaceFilter: () => ({ originalColor: 0x808020, targetColor: 0x2040ff, tolerance: 0.3 }),
  ConvolutionFilter: () => ({ matrix: [0, 0.5, 0, 0.3, 0, -0.2, 0, 0.4, 0], width: 32, height: 32 }),
  CRTFilter: () => ({ seed: 0.3, time: 1 }),
  GlitchFilter: () => ({ slices: 4, offset: 8, red: { x: 2, y: 1 }, seed: 0.3 }),
  GlowFilter: () => ({ distance: 4, quality: 0.3 }),
  HslAdjustmentFilter: () => ({ hue: 70, saturation: 0.3, lightness: 0.1 }),
  KawaseBlurFilter: () => ({ strength: 3, quality: 3 }),
  MotionBlurFilter: () => ({ velocity: { x: 8, y: 5 } }),
  MultiColorReplaceFilter: () => ({
    replacements: [
      [0x808020, 0x2040ff],
      [0x4040dc, 0xffffff],
    ],
    tolerance: 0.25,
  }),
  OldFilmFilter: () => ({ seed: 0.3 }),
  OutlineFilter: () => ({ thickness: 3, color: 0xff2020 }),
  RadialBlurFilter: () => ({ angle: 30, center: { x: 30, y: 26 } }),
  ReflectionFilter: () => ({ amplitude: [0, 4], waveLength: [6, 12] }),
  ShockwaveFilter: () => ({ center: { x: 30, y: 26 }, wavelength: 24, amplitude: 6, speed: 20, time: 0.8 }),
  SimpleLightmapFilter: () => ({ lightMap: map(1), color: 0x404040 }),
  TiltShiftFilter: () => ({ blur: 10, gradientBlur: 30, start: { x: 0, y: 20 }, end: { x: 64, y: 30 } }),
  TwistFilter: () => ({ radius: 28, offset: { x: 30, y: 26 } }),
  ZoomBlurFilter: () => ({ strength: 0.3, center: { x: 30, y: 26 } }),
};

const LIBRARY = Object.entries(library)
  .filter(([, value]) => value?.prototype instanceof Filter)
  .map(([name, Kind]) => [name, () => [OPTIONS[name] ? new Kind(OPTIONS[name]()) : new Kind()]]);

function custom(fragment, resources = {}, settings = {}) {
  return new Filter({
    glProgram: GlProgram.from({ vertex: defaultFilterVert, fragment, name: 'own' }),
    resources,
    ...settings,
  });
}

const HEAD = 'in vec2 vTextureCoord;\nuniform sampler2D uTexture;\n';
const PLACE = `#version 300 es\n${HEAD}out vec4 color;
void main() {
  vec3 place = vec3(gl_FragCoord.y / 64.0, 0.5 + 20.0 * dFdy(vTextureCoord.y), gl_FrontFacing ? 0.8 : 0.2);
  color = vec4(mix(texture(uTexture, vTextureCoord).rgb, place, 0.5), 1.0);
}`;

/** Each gives the filters of one sprite. */
export const SCENES = {
  ...Object.fromEntries(LIBRARY),
  TiltShiftAxisFilter() {
    const filter = new library.TiltShiftAxisFilter({ ...OPTIONS.TiltShiftFilter(), axis: 'vertical' });
    filter.updateDelta();
    return [filter];
  },
  'own: arrays, matrices and objects as uniforms'() {
    const fragment = `${HEAD}uniform float uW[3], uUnset; uniform vec2 uPairs[2], uPoint; uniform mat2 uTurn; uniform mat3 uMove;
uniform vec3 uTint; uniform bool uOn; uniform int uCount;
void main() {
  vec2 at = (uMove * vec3(uTurn * vTextureCoord, 1.0)).xy + uPairs[1] + uPoint;
  vec3 color = texture2D(uTexture, at).rgb * vec3(uW[0], uW[1], uW[2]) + uTint * float(uCount) + uUnset;
  gl_FragColor = vec4(uOn ? color : vec3(0.0), 1.0);
}`;
    const first = {
      uOn: { type: 'f32', value: 1 },
      uW: { type: 'f32', size: 3, value: [0.9, 0.7, 0.5] },
      uPairs: { type: 'vec2<f32>', size: 2, value: [0.5, 0.5, 0.05, -0.1] },
      uTurn: { type: 'mat2x2<f32>', value: [0.9, 0.2, -0.1, 0.8] },
    };
    const second = {
      uMove: { type: 'mat3x3<f32>', value: new Matrix().translate(0.1, 0.05) },
      uPoint: { type: 'vec2<f32>', value: new Point(-0.05, 0.02) },
      uTint: { type: 'vec3<f32>', value: new Color(0x100818) },
      uCount: { type: 'i32', value: 2 },
    };
    return [custom(fragment, { first, second })];
  },
  'own: gl_FragCoord and dFdy, to a texture and to the canvas': () => [custom(PLACE), custom(PLACE)],
  'own: a flat varying'() {
    const vertex = defaultFilterVert
      .replace('out vec2', 'flat out vec2 corner;\nout vec2')
      .replace('gl_Position =', 'corner = aPosition;\ngl_Position =');
    const fragment =
      '#version 300 es\nflat in vec2 corner; out vec4 color; void main() { color = vec4(corner, 0.5, 1); }';
    return [new Filter({ glProgram: GlProgram.from({ vertex, fragment }) })];
  },
  'own: a block, and a texture that is replaced'() {
    const fragment = `#version 300 es\n${HEAD}out vec4 color; uniform sampler2D uMap; uniform Look { float gain; vec3 tint; };
void main() { color = texture(uTexture, vTextureCoord) * gain + texture(uMap, vTextureCoord * 3.0) * vec4(tint, 0.0); }`;
    const uniforms = { gain: { type: 'f32', value: 0.6 }, tint: { type: 'vec3<f32>', value: [0.2, 0.4, 0.1] } };
    const filter = custom(fragment, { Look: new UniformGroup(uniforms, { ubo: true }), uMap: map(0).source });
    const changeLater = () => {
      filter.resources.uMap = map(1, { addressMode: 'repeat', scaleMode: 'nearest' }).source;
      filter.resources.Look.uniforms.gain = 0.8;
    };
    return [Object.assign(filter, { changeLater })];
  },
};

/** Scenes that have no WebGL picture to match. */
export const FAULTY_SCENES = {
  'a broken shader': () => [custom(`${HEAD}void main() {\n  gl_FragColor = vec4(missing);\n}`)],
};
