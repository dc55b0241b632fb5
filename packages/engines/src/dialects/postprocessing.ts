/** The effects of the `postprocessing` package, which its `EffectPass` merges into one three.js material. */
import { blankComments, concatText, type MappedText, mappedFile, replaceText } from '@tepui/base';
import { compile } from '@tepui/compiler';
import type { Context, Dialect } from '../dialect';
import { blamedOn, defineLines, takesOnly, uniformsOf } from '../source-text';
import { three } from '../three/material';
import { parametersOf } from '../three/parameters';
import { rewriteForThree } from '../three/rewrite';

const SHARED = `uniform vec2 resolution, texelSize;
uniform float cameraNear, cameraFar, aspect, time;
varying vec2 vUv;
`;

const CHUNKS = ['common', 'packing', 'dithering_pars_fragment'];

const FRAGMENT = `#define packFloatToRGBA(v) packDepthToRGBA(v)
#define unpackRGBAToFloat(v) unpackRGBAToDepth(v)
uniform mediump sampler2D inputBuffer;
uniform highp sampler2D depthBuffer;
vec4 sRGBToLinear(const in vec4 c) {
  return vec4(mix(c.rgb / 12.92, pow((c.rgb + 0.055) / 1.055, vec3(2.4)), greaterThan(c.rgb, vec3(0.04045))), c.a);
}
float readDepth(const in vec2 at) { return texture2D(depthBuffer, at).r; }
float getViewZ(const in float d) {
#ifdef PERSPECTIVE_CAMERA
  return cameraNear * cameraFar / ((cameraFar - cameraNear) * d - cameraFar);
#else
  return d * (cameraNear - cameraFar) - cameraNear;
#endif
}
vec3 RGBToHCV(const in vec3 c) {
  float top = max(c.r, max(c.g, c.b)), chroma = top - min(c.r, min(c.g, c.b));
  vec3 turn = (c.gbr - c.brg) / (6.0 * chroma + 1e-6) + vec3(0.0, 1.0, 2.0) / 3.0;
  return vec3(fract(top == c.r ? turn.r : top == c.g ? turn.g : turn.b), chroma, top);
}
vec3 RGBToHSL(const in vec3 c) {
  vec3 hcv = RGBToHCV(c);
  float light = hcv.z - 0.5 * hcv.y;
  return vec3(hcv.x, hcv.y / (1.0 + 1e-6 - abs(2.0 * light - 1.0)), light);
}
vec3 HueToRGB(const in float h) {
  return clamp(abs(6.0 * h - vec3(3.0, 2.0, 4.0)) * vec3(1.0, -1.0, -1.0) + vec3(-1.0, 2.0, 2.0), 0.0, 1.0);
}
vec3 HSLToRGB(const in vec3 c) { return c.z + (HueToRGB(c.x) - 0.5) * c.y * (1.0 - abs(2.0 * c.z - 1.0)); }
`;

function declarations(context: Context): MappedText {
  const revision = Number.isFinite(context.release) ? context.release : 999;
  const own = { ...context, givenDefines: { ...context.hostDefines, ...context.givenDefines } };
  const macros = defineLines({ THREE_REVISION: revision, DEPTH_PACKING: 0, ENCODE_OUTPUT: 1, UV: 'vUv' }, own);
  if (context.stage === 'vertex') return mappedFile('<postprocessing>', macros + SHARED);
  const chunks = CHUNKS.filter((name) => !(context.chunk(name) instanceof Error)).map((name) => `#include <${name}>\n`);
  const text = mappedFile('<postprocessing>', macros + chunks.join('') + SHARED + FRAGMENT);
  return rewriteForThree(text, parametersOf(context), context);
}

/**
 * The pass gives an effect's functions and uniforms a prefix, so they clash with none of its own. Here it is the pass's
 * that are renamed, so that messages and the layout have the author's names.
 */
function givingWayTo(code: string, head: MappedText): MappedText {
  const functions = Array.from(code.matchAll(/\b\w+\s+(\w+)\([\w\s,]{0,1024}\)\s*\{/g), ([, name]) => name);
  const heads = blankComments(head.text);
  const defined = Array.from(heads.matchAll(/\b(?:float|vec\d|mat\d|bool|define)\s+(\w+)\s*\(/g), ([, name]) => name);
  const taken = new Set([...defined, ...uniformsOf(heads)]);
  const clashing = new Set([...functions, ...uniformsOf(code)].filter((name) => taken.has(name)));
  if (clashing.size === 0) return head;
  return replaceText(head, /(?<![.\w])\w+/g, ([name]) => (clashing.has(name) ? `pass_${name}` : undefined));
}

/** With its prefix, a uniform may be named by a reserved word, as the package's own `active` is. */
function renamingReserved(code: string): string {
  const isReserved = (name: string): boolean =>
    compile(`#version 300 es\nint ${name};`, { stage: 'vertex' }).diagnostics[0]?.code === 'reserved-word';
  const words = uniformsOf(code).filter((name) => /^[a-z]+$/.test(name) && isReserved(name));
  return [...new Set(words)].map((name) => `#define ${name} effect_${name}\n`).join('');
}

function vertexMain(source: MappedText, code: string): (MappedText | string)[] {
  const argument = /mainSupport *\([\w\s]*uv\s*\)/.test(code) ? 'vUv' : '';
  return [
    'void main() {\n  vUv = position.xy * 0.5 + 0.5;\n',
    code.includes('mainSupport') ? blamedOn('mainSupport', source, `  mainSupport(${argument});\n`) : '',
    '  gl_Position = vec4(position.xy, 1.0, 1.0);\n}\n',
  ];
}

function fragmentMain(source: MappedText, code: string): (MappedText | string)[] {
  const depth = /mainImage *\([\w\s,]{0,1024}depth/.test(code) ? 'readDepth(pass_uv), ' : '';
  const hasImage = code.includes('mainImage') || !code.includes('mainUv');
  return [
    'void main() {\n  vec2 pass_uv = vUv;\n',
    code.includes('mainUv') ? blamedOn('mainUv', source, '  mainUv(pass_uv);\n') : '',
    '  vec4 pass_in = texture2D(inputBuffer, pass_uv), pass_out = pass_in;\n',
    hasImage ? blamedOn('mainImage', source, `  mainImage(pass_in, pass_uv, ${depth}pass_out);\n`) : '',
    '  gl_FragColor = linearToOutputTexel(pass_out);\n}\n',
  ];
}

export const postprocessing: Dialect = {
  title: 'postprocessing',
  engine: 'three',
  expand(source, context) {
    const { head = '', ...material } = three.expand(source, context);
    const code = blankComments(source.text);
    const main = context.stage === 'vertex' ? vertexMain(source, code) : fragmentMain(source, code);
    const own = givingWayTo(code, concatText([head, declarations(context)]));
    return { head: concatText([own, renamingReserved(code)]), tail: concatText(main), ...material };
  },
  guesses: (code) => (/[tT]oneMapping/.test(code) ? [{ defines: { TONE_MAPPING: true } }] : []),
  vertex: (fragment) => (takesOnly([], fragment) ? '' : undefined),
};
