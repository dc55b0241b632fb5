/** Babylon.js's `ShaderMaterial` and `PostProcess` on WebGL 2, for which it rewrites ES 1.00 as ES 3.00. */
import { concatText, type MappedText, mappedFile, replaceText, times } from '@tepui/base';
import { type ChunkSyntax, COPY_COST, resolveChunks } from '../chunks';
import type { Assembly, Context, Dialect, Values } from '../dialect';
import { defineLines, takesOnly } from '../source-text';

/** How many of each there are in a range such as `[0..maxSimultaneousLights]`. */
const RANGE_ENDS: Readonly<Record<string, string>> = { maxSimultaneousMorphTargets: 'NUM_MORPH_INFLUENCERS' };

const RENAMED: Readonly<Record<string, string>> = {
  texture2D: 'texture',
  textureCube: 'texture',
  texture2DLodEXT: 'textureLod',
  textureCubeLodEXT: 'textureLod',
  gl_FragDepthEXT: 'gl_FragDepth',
  gl_FragColor: 'glFragColor',
  gl_FragData: 'glFragData',
};

/** Whether Babylon.js declares the output depends on the branches that are taken, so a macro keeps count. */
const HAS_OUTPUT = 'BABYLON_HAS_OUTPUT';

const POST_PROCESS_VERTEX = `attribute vec2 position;
uniform vec2 scale;
varying vec2 vUV;
void main() {
  vUV = (position * 0.5 + 0.5) * scale;
  gl_Position = vec4(position, 0.0, 1.0);
}
`;

function replaceWord(text: MappedText, word: string, replacement: string): MappedText {
  return word ? replaceText(text, new RegExp(word.replace(/\W/g, '\\$&'), 'g'), () => replacement) : text;
}

/** `#include<name>(from,to,...)[index]`, where the index may be a range, and stands for each `{X}`. */
function chunkSyntax(context: Context): ChunkSyntax {
  const defines: Values = { ...context.hostDefines, ...context.givenDefines };
  const numberOf = (word: string): number =>
    Number(/^\d/.test(word) ? word : (context.options[word] ?? defines[RANGE_ENDS[word]] ?? 0));
  return {
    pattern: /#include[ \t]?<([^>\n]{1,256})>(?:\((.{0,1024})\))?(?:\[([^\]\n]{0,256})\])?/g,
    nameOf: ([, name]) =>
      name.includes('__decl__') ? `${name.replace('__decl__', '').replace(/Vertex|Fragment/, 'Ubo')}Declaration` : name,
    adapt(chunk, [, , pairs, index], line): MappedText {
      const words = pairs?.split(',') ?? [];
      let text = chunk;
      for (let at = 0; at + 1 < words.length; at += 2) {
        context.spend(text.text.split(words[at]).length * words[at + 1].length + text.text.length, line);
        text = replaceWord(text, words[at], words[at + 1]);
      }
      if (index === undefined) return text;
      if (!index.includes('..')) return replaceWord(text, '{X}', index);
      const [first, end] = index.split('..').map(numberOf);
      const count = Math.max(0, end - first) || 0;
      context.spend(count * (text.text.length + COPY_COST), line);
      return concatText(times(count, (each) => [replaceWord(text, '{X}', `${first + each}`), '\n']).flat());
    },
  };
}

/** Babylon.js reads conditions itself. A bare name asks whether it is defined, and a comparison with no number is false. */
function asGlslCondition(condition: string): string {
  const term = /\bdefined\s*\(\s*\w+\s*\)|\b(\w+)\s*([=!<>]=|[<>])\s*(-?\w+)(?:\.\d*)?|\b(?:defined\s+)?(\w+)/g;
  return condition.replace(
    term,
    (whole: string, left?: string, operator?: string, right = '', bare?: string): string => {
      if (bare !== undefined) return /^\d|\s/.test(whole) ? '0' : `defined(${bare})`;
      if (left === undefined) return whole;
      const guards = [left, right].filter((side) => /^[a-z_]/i.test(side)).map((name) => `defined(${name}) && `);
      return `(${guards.join('')}${left} + 0 ${operator} ${right} + 0)`;
    },
  );
}

/** It starts a new line after each semicolon, even in a comment that follows code, and drops a line that is only one. */
function splitStatements(text: MappedText): MappedText {
  let lineEnd = -1;
  let isSplit = false;
  return replaceText(text, /;/g, ({ index }) => {
    if (index > lineEnd) {
      lineEnd = text.text.indexOf('\n', index);
      if (lineEnd < 0) lineEnd = text.text.length;
      const line = text.text.slice(text.text.lastIndexOf('\n', index) + 1, lineEnd);
      if (line.trim() === ';') return '';
      isSplit = !/^#|^\s*\/\//.test(line) && /\/\/|attribute/.test(line);
    }
    return isSplit ? ';\n' : undefined;
  });
}

function toEs3(source: MappedText, { stage }: Context): MappedText {
  const isFragment = stage === 'fragment';
  const steps: [RegExp, (match: RegExpExecArray) => string | undefined][] = [
    [/#(?<=^[ \t]*#)(if|elif)\b((?:(?!\/\/).)*)/gm, ([, word, condition]) => `#${word}${asGlslCondition(condition)}`],
    [/a(?<=^[ \t]*a)ttribute\b/gm, () => (isFragment ? undefined : 'in')],
    [/\bvarying\b/g, () => (isFragment ? 'in' : 'out')],
    [/#extension[ \t]+GL_EXT_draw_buffers[ \t]*:[ \t]*require/g, () => `#define ${HAS_OUTPUT}`],
    [
      /#extension[ \t]+GL_(?:OVR_multiview2|OES_standard_derivatives|EXT_(?:shader_texture_lod|frag_depth|draw_buffers))[ \t]*:[ \t]*(?:enable|require)/g,
      () => '',
    ],
    [
      /\btexture(?:2D|Cube)(?:LodEXT)?(?=\s*\()|\bgl_Frag(?:DepthEXT|Color|Data)\b/g,
      ([name]) => (isFragment || name === 'texture2D' ? RENAMED[name] : undefined),
    ],
  ];
  const rewritten = steps.reduce(
    (text, [pattern, replace]) => replaceText(text, pattern, replace),
    splitStatements(source),
  );
  if (!isFragment) return rewritten;
  const output = `\n#ifndef ${HAS_OUTPUT}\nlayout(location = 0) out vec4 glFragColor;\n#endif\n`;
  const marked = replaceText(
    rewritten,
    /(?=l(?<=(?:^|;)[ \t]*l)ayout *\(location *= *0\) *out)/gm,
    () => `\n#define ${HAS_OUTPUT}\n`,
  );
  return replaceText(marked, /(?=v(?<!\/\/.{0,256}v)oid\s+main\s*\()/g, () => output);
}

function expand(source: MappedText, context: Context): Assembly {
  const syntax = chunkSyntax(context);
  const whole = resolveChunks(source, syntax, context);
  const convert = (text: MappedText): MappedText =>
    whole.text.includes('#version 3') ? replaceWord(text, '#version 300 es', '') : toEs3(text, context);
  const listed = Object.entries(context.hostDefines).map(([name, value]) => [name, value === true ? '' : value]);
  const defines = { WEBGL2: '', NUM_BONE_INFLUENCERS: 0, NUM_MORPH_INFLUENCERS: 0, ...Object.fromEntries(listed) };
  const precision = whole.text.includes('precision highp float') ? '' : 'precision highp float;\n';
  return {
    api: 'webgl2',
    head: mappedFile('<Babylon.js>', `#version 300 es\n${defineLines(defines, context)}${precision}`),
    body: convert(whole),
    rewrite: (included) => convert(resolveChunks(included, syntax, context)),
  };
}

/** What a material defines for the mesh or the scene that it is drawn with. */
const GUESSES: readonly [sign: RegExp, defines: Values][] = [
  [/\bworld[0-3]\b/, { INSTANCES: true }],
  [/\binstanceColor\b/, { INSTANCES: true, INSTANCESCOLOR: true }],
  [/\b(?:matricesIndices|matricesWeights|mBones)\b/, { NUM_BONE_INFLUENCERS: 4, BonesPerMesh: 2 }],
  [/\bvFog(?:Distance|Infos|Color)\b|\bCalcFogFactor\b/, { FOG: true }],
];

export const babylon: Dialect = {
  title: 'Babylon.js',
  engine: '@babylonjs/core',
  expand,
  guesses: (code) => GUESSES.filter(([sign]) => sign.test(code)).map(([, defines]) => ({ defines })),
  vertex: (fragment) =>
    /\btextureSampler\b/.test(fragment) && takesOnly(['vUV'], fragment) ? POST_PROCESS_VERTEX : undefined,
};
