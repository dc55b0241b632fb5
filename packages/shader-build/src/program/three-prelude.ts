import type { Stage } from '@tepui/compiler';

/** three.js writes these counts into the text itself. Give others in `defines`. */
const COUNTS = `NUM_DIR_LIGHTS NUM_POINT_LIGHTS NUM_SPOT_LIGHTS NUM_HEMI_LIGHTS NUM_RECT_AREA_LIGHTS NUM_DIR_LIGHT_SHADOWS
  NUM_POINT_LIGHT_SHADOWS NUM_SPOT_LIGHT_SHADOWS NUM_SPOT_LIGHT_SHADOWS_WITH_MAPS NUM_SPOT_LIGHT_MAPS
  NUM_SPOT_LIGHT_COORDS NUM_CLIPPING_PLANES UNION_CLIPPING_PLANES UNROLLED_LOOP_INDEX`;

const OPAQUE_TYPES = `sampler2D samplerCube sampler3D sampler2DArray sampler2DShadow samplerCubeShadow sampler2DArrayShadow
  isampler2D isampler3D isamplerCube isampler2DArray usampler2D usampler3D usamplerCube usampler2DArray`;

const OPTIONAL_INPUTS = {
  USE_INSTANCING: 'in mat4 instanceMatrix',
  USE_INSTANCING_COLOR: 'in vec3 instanceColor',
  USE_INSTANCING_MORPH: 'uniform sampler2D morphTexture',
  USE_UV1: 'in vec2 uv1',
  USE_UV2: 'in vec2 uv2',
  USE_UV3: 'in vec2 uv3',
  USE_TANGENT: 'in vec4 tangent',
  USE_SKINNING: 'in vec4 skinIndex, skinWeight',
};

/** As a renderer has them with its default settings: sRGB output and Rec. 709 primaries. */
const COLOR_FUNCTIONS = `vec4 LinearTransferOETF(vec4 c) { return c; }
vec4 sRGBTransferEOTF(vec4 c) {
  return vec4(mix(c.rgb / 12.92, pow((c.rgb + 0.055) / 1.055, vec3(2.4)), greaterThan(c.rgb, vec3(0.04045))), c.a);
}
vec4 sRGBTransferOETF(vec4 c) {
  return vec4(mix(c.rgb * 12.92, 1.055 * pow(c.rgb, vec3(1.0 / 2.4)) - 0.055, greaterThan(c.rgb, vec3(0.0031308))), c.a);
}
vec4 linearToOutputTexel(vec4 c) { return sRGBTransferOETF(c); }
float luminance(const in vec3 c) { return dot(c, vec3(0.2126, 0.7152, 0.0722)); }
`;

function vertexPart(): string {
  const optional = Object.entries(OPTIONAL_INPUTS).map(([macro, input]) => `#ifdef ${macro}\n${input};\n#endif\n`);
  return `#define attribute in
#define varying out
uniform mat4 modelMatrix, modelViewMatrix, projectionMatrix;
uniform mat3 normalMatrix;
in vec3 position, normal;
in vec2 uv;
${optional.join('')}#ifdef USE_COLOR_ALPHA
in vec4 color;
#elif defined USE_COLOR
in vec3 color;
#endif
`;
}

function fragmentPart(source: string): string {
  // A material that declares its own output is one with `glslVersion: GLSL3`, which gets none from three.js.
  const hasOwnOutput = /^[ \t]*(?:layout\s*\([^)]*\)\s*)?out\s[^(),;]*;/m.test(source);
  const lookUps = ['texture2DProj', 'textureCube'].concat(
    ...['texture2D', 'texture2DProj', 'textureCube'].map((name) => [`${name}LodEXT`, `${name}GradEXT`]),
  );
  return `#define varying in
#define gl_FragDepthEXT gl_FragDepth
${lookUps.map((name) => `#define ${name} ${name.replace(/2D|Cube|EXT/g, '')}`).join('\n')}
${hasOwnOutput ? '' : 'out vec4 pc_fragColor;\n#define gl_FragColor pc_fragColor'}
${COLOR_FUNCTIONS}`;
}

/** Declares what three.js puts before the shaders of a `ShaderMaterial`. */
export function threePrelude(stage: Stage, source: string): string {
  // three.js writes the `#version` itself, so a shader that has one is for something else.
  if (/^[ \t]*#[ \t]*version\b/m.test(source)) return '';
  const precisions = ['float', 'int', ...OPAQUE_TYPES.split(/\s+/)].map((type) => `precision highp ${type};\n`);
  const counts = COUNTS.split(/\s+/).map((name) => `#ifndef ${name}\n#define ${name} 0\n#endif\n`);
  return `#version 300 es
${precisions.join('')}${counts.join('')}#define HIGH_PRECISION
#define texture2D texture
uniform mat4 viewMatrix;
uniform vec3 cameraPosition;
uniform bool isOrthographic;
${stage === 'vertex' ? vertexPart() : fragmentPart(source)}`;
}
