/** What three.js's `WebGLRenderer` puts before the shaders of a material, on WebGL 2. */

import { concatText, type MappedText, mappedFile } from '@tepui/base';
import type { Context, ThreeParameters, Values } from '../dialect';
import { defineLines } from '../source-text';
import { macrosOf } from './macros';
import { isGlsl3 } from './parameters';

const SAMPLERS = `sampler2D samplerCube sampler3D sampler2DArray sampler2DShadow samplerCubeShadow sampler2DArrayShadow
  isampler2D isampler3D isamplerCube isampler2DArray usampler2D usampler3D usamplerCube usampler2DArray`;

const PRECISION_MACROS: Values = { highp: 'HIGH_PRECISION', mediump: 'MEDIUM_PRECISION', lowp: 'LOW_PRECISION' };

const OPTIONAL_INPUTS: readonly [macro: string, declaration: string, since?: number][] = [
  ['USE_INSTANCING', 'in mat4 instanceMatrix'],
  ['USE_INSTANCING_COLOR', 'in vec3 instanceColor'],
  ['USE_INSTANCING_MORPH', 'uniform sampler2D morphTexture', 162],
  ['USE_UV1', 'in vec2 uv1', 152],
  ['USE_UV2', 'in vec2 uv2', 152],
  ['USE_UV3', 'in vec2 uv3', 152],
  ['USE_TANGENT', 'in vec4 tangent'],
  ['USE_SKINNING', 'in vec4 skinIndex, skinWeight'],
];

const MORPH_ATTRIBUTES = `#if defined USE_MORPHTARGETS && !defined MORPHTARGETS_TEXTURE
in vec3 morphTarget0, morphTarget1, morphTarget2, morphTarget3;
#ifdef USE_MORPHNORMALS
in vec3 morphNormal0, morphNormal1, morphNormal2, morphNormal3;
#else
in vec3 morphTarget4, morphTarget5, morphTarget6, morphTarget7;
#endif
#endif
`;

const CAMERA = 'uniform mat4 viewMatrix;\nuniform vec3 cameraPosition;\nuniform bool isOrthographic;\n';

/** By the value of `renderer.toneMapping`. */
const TONE_MAPPINGS = ['Linear', 'Linear', 'Reinhard', 'Cineon', 'ACESFilmic', 'Custom', 'AgX', 'Neutral'];
const LINEAR_ENCODING = 3000;

/** In place of the chunks that every fragment shader is given, where three.js is not installed. */
const SPARE_COLOR_SPACES = `vec4 LinearTransferOETF(vec4 c) { return c; }
vec4 sRGBTransferEOTF(vec4 c) {
  return vec4(mix(c.rgb / 12.92, pow((c.rgb + 0.055) / 1.055, vec3(2.4)), greaterThan(c.rgb, vec3(0.04045))), c.a);
}
vec4 sRGBTransferOETF(vec4 c) {
  return vec4(mix(c.rgb * 12.92, 1.055 * pow(c.rgb, vec3(1.0 / 2.4)) - 0.055, greaterThan(c.rgb, vec3(0.0031308))), c.a);
}`;
const SPARE_TONE_MAPPING = `uniform float toneMappingExposure;
vec3 LinearToneMapping(vec3 c) { return clamp(toneMappingExposure * c, 0.0, 1.0); }`;

const own = (text: string): MappedText => mappedFile('<three.js>', text);

function chunkOr(spare: string, name: string, context: Context): MappedText {
  const chunk = context.chunk(name);
  return chunk instanceof Error ? own(spare) : chunk;
}

function materialDefines(parameters: ThreeParameters, context: Context): string {
  // The cast is three.js's own contract: it writes each value as text.
  return defineLines((parameters.defines as Values | undefined) ?? context.hostDefines, context);
}

function names({ shaderType = 'ShaderMaterial', shaderName = '' }: ThreeParameters, context: Context): string {
  return defineLines({ SHADER_TYPE: context.release >= 153 && `${shaderType}`, SHADER_NAME: `${shaderName}` }, context);
}

function precisions(parameters: ThreeParameters, context: Context): string {
  const { stage, release } = context;
  const precision = typeof parameters.precision === 'string' ? parameters.precision : 'highp';
  const types = ['float', 'int', ...(release >= 161 ? SAMPLERS.split(/\s+/) : [])];
  const arrays = release < 161 && (stage === 'vertex' || release >= 158) ? 'precision mediump sampler2DArray;\n' : '';
  const macro = defineLines({ [`${PRECISION_MACROS[precision]}`]: '' }, context);
  return arrays + types.map((type) => `precision ${precision} ${type};\n`).join('') + macro;
}

function vertexDeclarations({ release }: Context): string {
  const optional = OPTIONAL_INPUTS.filter(([, , since = 0]) => release >= since);
  return `#define attribute in
#define varying out
uniform mat4 modelMatrix, modelViewMatrix, projectionMatrix;
uniform mat3 normalMatrix;
in vec3 position, normal;
in vec2 uv;
${optional.map(([macro, input]) => `#ifdef ${macro}\n${input};\n#endif\n`).join('')}#ifdef USE_COLOR_ALPHA
in vec4 color;
#elif defined USE_COLOR
in vec3 color;
#endif
${release <= 164 ? MORPH_ATTRIBUTES : ''}`;
}

function fragmentDeclarations(parameters: ThreeParameters): string {
  const lookUps = ['texture2DProj', 'textureCube'].concat(
    ...['texture2D', 'texture2DProj', 'textureCube'].map((name) => [`${name}LodEXT`, `${name}GradEXT`]),
  );
  const output = 'layout(location = 0) out highp vec4 pc_fragColor;\n#define gl_FragColor pc_fragColor\n';
  return `#define varying in
#define gl_FragDepthEXT gl_FragDepth
${lookUps.map((name) => `#define ${name} ${name.replace(/2D|Cube|EXT/g, '')}\n`).join('')}${isGlsl3(parameters) ? '' : output}`;
}

function toneMapping(parameters: ThreeParameters, context: Context): (MappedText | string)[] {
  if (!parameters.toneMapping) return [];
  const chunk = chunkOr(SPARE_TONE_MAPPING, 'tonemapping_pars_fragment', context);
  const name = TONE_MAPPINGS[Number(parameters.toneMapping)] ?? 'Linear';
  // Older releases have `OptimizedCineon`.
  const spelling = new RegExp(`\\w*${name}ToneMapping`).exec(chunk.text)?.[0] ?? 'LinearToneMapping';
  return [chunk, own(`\nvec3 toneMapping(vec3 color) { return ${spelling}(color); }\n`)];
}

function colorSpaces({ outputColorSpace = 'srgb', outputEncoding }: ThreeParameters, context: Context): MappedText[] {
  const { release } = context;
  const chunk = chunkOr(SPARE_COLOR_SPACES, `${release >= 154 ? 'colorspace' : 'encodings'}_pars_fragment`, context);
  const isLinear = outputEncoding === LINEAR_ENCODING || `${outputColorSpace}`.endsWith('linear');
  const toSrgb = chunk.text.includes('sRGBTransferOETF') ? 'sRGBTransferOETF' : 'LinearTosRGB';
  const luminance = 'float luminance(const in vec3 rgb) { return dot(vec3(0.2126, 0.7152, 0.0722), rgb); }\n';
  const output = `\nvec4 linearToOutputTexel(vec4 value) { return ${isLinear ? '' : toSrgb}(value); }\n`;
  return [chunk, own(output + (release >= 167 ? luminance : ''))];
}

export function materialPrefix(parameters: ThreeParameters, context: Context): MappedText {
  const { stage, release } = context;
  const extensions = [
    parameters.extensionClipCullDistance && 'GL_ANGLE_clip_cull_distance',
    parameters.extensionMultiDraw && 'GL_ANGLE_multi_draw',
  ].map((name) => (name && stage === 'vertex' ? `#extension ${name} : require\n` : ''));
  // What is only assumed must not clash with a macro that the material does define.
  const taken = context.parameters
    ? context
    : { ...context, givenDefines: { ...context.hostDefines, ...context.givenDefines } };
  const shared = [
    '#version 300 es\n',
    ...extensions,
    precisions(parameters, context),
    names(parameters, context),
    materialDefines(parameters, context),
    defineLines(macrosOf(parameters, stage, release), taken),
    '#define texture2D texture\n',
    CAMERA,
  ].join('');
  if (stage === 'vertex') return own(shared + vertexDeclarations(context));
  const declarations = own(shared + fragmentDeclarations(parameters));
  return concatText([declarations, ...toneMapping(parameters, context), ...colorSpaces(parameters, context)]);
}

export function rawPrefix(parameters: ThreeParameters, context: Context): MappedText {
  const version = isGlsl3(parameters) ? '#version 300 es\n' : '';
  const named = context.release >= 153 ? names({ shaderType: 'RawShaderMaterial', ...parameters }, context) : '';
  return own(version + named + materialDefines(parameters, context));
}
