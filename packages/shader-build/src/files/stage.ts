import { extname } from 'node:path';
import { withoutComments } from '@tepui/base';
import type { Stage } from '@tepui/compiler';
import { canLinkStages, STAGES } from '@tepui/compiler';

/** The words for each stage in file names, `--stage` and `#pragma shader_stage`. Outputs use the first. */
const STAGE_WORDS: Readonly<Record<Stage, readonly string[]>> = {
  vertex: ['vert', 'vs', 'vsh', 'vertex', 'glslv', 'vshader', 'vertexshader'],
  'tess-control': ['tesc', 'tcs', 'tesscontrol', 'tess-control'],
  'tess-evaluation': ['tese', 'tes', 'tesseval', 'tess-evaluation'],
  geometry: ['geom', 'gs', 'gsh', 'geometry'],
  fragment: ['frag', 'fs', 'fsh', 'fragment', 'glslf', 'fshader', 'fragmentshader'],
  compute: ['comp', 'csh', 'compute'],
  task: ['task'],
  mesh: ['mesh'],
  'ray-generation': ['rgen'],
  intersection: ['rint'],
  'any-hit': ['rahit'],
  'closest-hit': ['rchit'],
  miss: ['rmiss'],
  callable: ['rcall'],
};

/** Only for `--stage` and the pragma, as is each stage's own name. They are glslc's. */
const STATED_WORDS = new Map<string, Stage>([
  ['raygen', 'ray-generation'],
  ['intersect', 'intersection'],
  ['anyhit', 'any-hit'],
  ['closest', 'closest-hit'],
]);

/** Models have these extensions too, and shaders of any stage have these words in their names. */
export const AMBIGUOUS_EXTENSIONS: readonly string[] = ['task', 'mesh'];

export const GLSL_EXTENSIONS: readonly string[] = ['glsl', ...Object.values(STAGE_WORDS).flat()];

/** A file with one of these may be a whole shader, though its extension names no stage. */
const OTHER_SHADER_EXTENSIONS = 'essl glsles glslx shader'.split(' ');

const HEADER_EXTENSIONS = 'h hh hpp inc incl inl glsli glslh glslinc gdshaderinc hlsl hlsli fxh slang wgsl'.split(' ');

function hasExtension(name: string, extensions: readonly string[]): boolean {
  return extensions.includes(extname(name).slice(1).toLowerCase());
}

/** Whether a search of a directory has to look inside a file. */
export function mayHoldShader(name: string): boolean {
  return hasExtension(name, [...GLSL_EXTENSIONS, 'vp', 'fp', ...OTHER_SHADER_EXTENSIONS]);
}

/** Whether a file is named as shaders and their includes are, and so is not where anyone keeps a secret. */
export function isSourceName(path: string): boolean {
  return mayHoldShader(path) || hasExtension(path, HEADER_EXTENSIONS);
}

function stageOfExtension(word: string): Stage | undefined {
  return STAGES.find((stage) => STAGE_WORDS[stage].includes(word.toLowerCase()));
}

/** For a word inside a file's name, as in `water_frag.glsl`. */
export function stageOfNamePart(word: string): Stage | undefined {
  return AMBIGUOUS_EXTENSIONS.includes(word.toLowerCase()) ? undefined : stageOfExtension(word);
}

/** For a word that a user gives as a stage. */
export function stageOfWord(word: string): Stage | undefined {
  const lower = word.toLowerCase();
  return stageOfExtension(word) ?? STATED_WORDS.get(lower) ?? STAGES.find((stage) => stage === lower);
}

export function extensionOf(stage: Stage): string {
  return STAGE_WORDS[stage][0];
}

export type FileFormat = 'glsl' | 'arb' | 'binary';

export interface FileName {
  format: FileFormat;
  /** What the files of one program have in common. It is empty for a name such as `vertex.glsl`. */
  base: string;
  stage?: Stage;
}

/** What a file's name says about it, or undefined if it is not the name of a shader. */
export function readFileName(name: string): FileName | undefined {
  const other = /^(.+)\.(?:(tepui)|(vp)|fp)$/i.exec(name);
  if (other?.[2]) return { format: 'binary', base: other[1] };
  if (other) return { format: 'arb', base: other[1], stage: other[3] ? 'vertex' : 'fragment' };

  const match = /^(?:(.*)[._-])?([a-z]+)\.glsl$/i.exec(name) ?? /^(.+?)(?:\.glsl)?\.([a-z]+)$/i.exec(name);
  const isExtension = name[match?.[1]?.length ?? 0] === '.';
  const stage = match && (isExtension ? stageOfExtension : stageOfNamePart)(match[2]);
  if (stage) return { format: 'glsl', base: match?.[1] ?? '', stage };
  return /.\.glsl$/i.test(name) ? { format: 'glsl', base: name.slice(0, -'.glsl'.length) } : undefined;
}

/** The names that a file's siblings would have if they were spelt as it is. */
export function likelySiblingNames(name: string, own: Stage): string[] {
  const match = [...name.matchAll(new RegExp(STAGE_WORDS[own].toReversed().join('|'), 'gi'))].at(-1);
  if (!match) return [];
  const spell = (word: string): string => {
    if (match[0] === match[0].toUpperCase()) return word.toUpperCase();
    return match[0] === match[0].toLowerCase() ? word : word[0].toUpperCase() + word.slice(1);
  };
  return STAGES.filter((stage) => stage !== own && canLinkStages(stage, own))
    .flatMap((stage) => STAGE_WORDS[stage])
    .map((word) => name.slice(0, match.index) + spell(word) + name.slice(match.index + match[0].length));
}

/** The word of glslc's `#pragma shader_stage(word)`, outside comments. */
export function stageWordInSource(source: string): string | undefined {
  if (!source.includes('shader_stage')) return undefined;
  return /^[ \t]*#[ \t]*pragma[ \t]+shader_stage[ \t]*\([ \t]*(\w+)/m.exec(withoutComments(source))?.[1];
}
