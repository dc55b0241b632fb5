/** Which dialects a program may be in, by the call that holds it, its text and the project's dependencies. */
import { blankComments } from '@tepui/base';
import type { Stage } from '@tepui/compiler';
import type { AuthoredShader, DialectChoice, DialectName, Holder } from './dialect';
import { findHeader } from './dialects/isf';
import { MAIN, textOf, VERSION_LINE } from './source-text';

interface Call {
  name: DialectName;
  callee?: RegExp;
  from?: RegExp;
  property?: RegExp;
}

/** The first row that matches in all its fields decides. */
const CALLS: readonly Call[] = [
  { name: 'babylon', from: /^(?:@babylonjs\/|babylonjs)/ },
  { name: 'babylon', callee: /^BABYLON\./ },
  { name: 'babylon', callee: /ShaderMaterial$/, property: /Source$/ },
  { name: 'three-raw', callee: /(?:^|\.)[rR]awShaderMaterial$/ },
  { name: 'three', callee: /(?:^|\.)[sS]haderMaterial$/ },
  { name: 'pixi', from: /^(?:pixi\.js|@pixi\/)/ },
  { name: 'pixi', callee: /^PIXI\.|(?:^|\.)GlProgram\b/ },
  { name: 'p5', from: /^p5$/ },
  { name: 'p5', callee: /(?:^|\.)createFilterShader$/ },
];

const ISF_KEYS = /"(?:ISFVSN|INPUTS|PASSES|CATEGORIES|CREDIT|DESCRIPTION)"/;

/** The functions that hosts call in place of `main`. */
const ENTRY_POINTS: readonly [name: DialectName, stage: Stage, sign: RegExp][] = [
  ['postprocessing', 'fragment', /\bvoid\s+(mainImage)\s*\(\s*(?:const\s+)?(?:in\s+)?(?:\w+p\s+)?vec4\b/],
  ['postprocessing', 'fragment', /\bvoid\s+(mainUv)\s*\(/],
  ['postprocessing', 'vertex', /\bvoid\s+(mainSupport)\s*\(/],
  ['shadertoy', 'fragment', /\b(?:void\s+(mainImage|mainCubemap)|vec2\s+(mainSound))\s*\(/],
  ['gl-transitions', 'fragment', /\bvec4\s+(transition)\s*\(\s*(?:const\s+)?(?:in\s+)?vec2\s+\w+\s*\)/],
];

/** What a shader with a `main` has only if it is written for a host. Plain GLSL is still tried first. */
const SIGNS: readonly [name: DialectName, sign: RegExp, also?: RegExp][] = [
  ['three', /#pragma unroll_loop_start|\bNUM_(?:DIR|POINT|SPOT|HEMI)_LIGHTS\b|#include +<[a-z\d_]+>/],
  ['three', /\bprojectionMatrix\b/, /\bposition\b/],
  ['babylon', /#include<\w+>/],
  ['pixi', /\bout vec4 finalColor\b|\bu(?:OutputFrame|InputClamp|InputPixel|OutputTexture)\b/],
  ['pixi', /\bin vec2 vTextureCoord\b/, /\buTexture\b/],
  ['shadertoy', /\bmainImage\b/],
  ['isf', /\b(?:isf|vv)_(?:vertShaderInit|FragNormCoord)\b/],
];

const VIEWER_SIGN = /\bGLSLVIEWER\b|\bMODEL_VERTEX_\w+|\bu_(?:scene|sceneDepth|doubleBuffer\d|pyramid\d)\b/;
const CANVAS_SIGN = /\buniform\s+(?:\w+p\s+)?\w+\s+(u_(?:resolution|time|mouse))\b/;

const PACKAGES: readonly [name: DialectName, packages: RegExp][] = [
  ['three', /^(?:three|@react-three\/.*|@threlte\/.*|@tresjs\/.*|postprocessing|aframe)$/],
  ['pixi', /^(?:pixi\.js|@pixi\/.*|pixi-filters)$/],
  ['babylon', /^(?:@babylonjs\/.*|babylonjs)$/],
  ['p5', /^p5$/],
];

const PLAIN: DialectChoice = { name: 'none' };

function byCall({ callee = '', from = '', property = '' }: Holder): DialectChoice | undefined {
  const call = CALLS.find(
    (row) =>
      (row.callee?.test(callee) ?? true) && (row.from?.test(from) ?? true) && (row.property?.test(property) ?? true),
  );
  return call && { name: call.name, reason: `it is given to '${callee || from}'` };
}

function byEntryPoint(shader: AuthoredShader, code: string): DialectChoice | undefined {
  const text = textOf(shader);
  const header = findHeader(text);
  if (header && ISF_KEYS.test(text.slice(...header))) return { name: 'isf', reason: 'it opens with a comment of JSON' };
  if (MAIN.test(code)) return undefined;
  for (const [name, stage, sign] of ENTRY_POINTS) {
    const match = stage === shader.stage && sign.exec(code);
    if (match) return { name, reason: `it defines '${match[1] ?? match[2]}' and no 'main'` };
  }
  return undefined;
}

/** The stage of a source that has a host's entry point in place of `main`, or an ISF header. */
export function stageByDialect(source: string): Stage | undefined {
  if (!/main[A-Z]|transition|\/\*\s*\{/.test(source)) return undefined;
  const code = blankComments(source);
  return (['fragment', 'vertex'] as const).find((stage) => byEntryPoint({ stage, source }, code));
}

/** A shader with no `#version` may be for either kind of three.js material. */
export function withRelatives(choice: DialectChoice): DialectChoice[] {
  return choice.name === 'three' ? [choice, { ...choice, name: 'three-raw' }] : [choice];
}

export function hasVersion(shaders: readonly AuthoredShader[]): boolean {
  return shaders.some((shader) => VERSION_LINE.test(blankComments(textOf(shader))));
}

export function hasOtherStage(shaders: readonly AuthoredShader[]): boolean {
  return shaders.some(({ stage }) => stage !== 'vertex' && stage !== 'fragment');
}

function bySigns(code: string): DialectChoice[] {
  return SIGNS.flatMap(([name, sign, also]) => {
    const match = (also?.test(code) ?? true) && sign.exec(code);
    return match ? [{ name, reason: `it has '${match[0]}'` }] : [];
  });
}

function byDependencies(dependencies: readonly string[]): DialectChoice[] {
  return PACKAGES.flatMap(([name, packages]) => {
    const found = dependencies.find((each) => packages.test(each));
    return found ? [{ name, reason: `the project depends on '${found}'` }] : [];
  });
}

/** These hosts take plain GLSL, so all that they add is the vertex shader of a lone fragment shader. */
function byUniforms(shaders: readonly AuthoredShader[], code: string, hasEngine: boolean): DialectChoice[] {
  if (shaders.length > 1 || shaders[0].stage !== 'fragment' || shaders[0].holder) return [];
  const viewer = VIEWER_SIGN.exec(code);
  if (viewer) return [{ name: 'glsl-viewer', reason: `it has '${viewer[0]}'` }];
  const canvas = !hasEngine && CANVAS_SIGN.exec(code);
  return canvas ? [{ name: 'glsl-canvas', reason: `it declares '${canvas[1]}'` }] : [];
}

/** The dialects that the stages of one program may be in, the likeliest first. `dependencies` are names of npm packages. */
export function recognizeDialects(
  shaders: readonly AuthoredShader[],
  dependencies: readonly string[] = [],
): DialectChoice[] {
  const codes = shaders.map((shader) => blankComments(textOf(shader)));
  const code = codes.join('\n');
  const version = /\d+/.exec(VERSION_LINE.exec(code)?.[0] ?? '')?.[0];
  const called = shaders.map(({ holder }) => holder && byCall(holder)).find(Boolean);
  if (called) return [called];
  if (hasOtherStage(shaders)) return [PLAIN];
  const entered = shaders.map((shader, index) => byEntryPoint(shader, codes[index])).find(Boolean);
  if (entered) return [entered, PLAIN];
  if (version !== undefined && version !== '100' && version !== '300') return [PLAIN];

  const depended = byDependencies(dependencies);
  const signed = bySigns(code);
  const isDependedOn = ({ name }: DialectChoice): number => Number(depended.some((each) => each.name === name));
  const likely = [...signed.sort((a, b) => isDependedOn(b) - isDependedOn(a)), ...depended].flatMap(withRelatives);
  // three.js writes the version itself.
  const possible = likely.filter(({ name }) => version === undefined || !name.startsWith('three'));
  const distinct = possible.filter(({ name }, index) => possible.findIndex((each) => each.name === name) === index);
  return [...byUniforms(shaders, code, depended.length > 0), PLAIN, ...distinct];
}
