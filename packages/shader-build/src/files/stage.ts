import type { Stage } from '@tepui/compiler';

/** The words for each stage in file names, `--stage` and `#pragma shader_stage`. Outputs use the first. */
const STAGE_WORDS: Readonly<Record<Stage, readonly string[]>> = {
  vertex: ['vert', 'vs', 'vsh', 'vertex'],
  'tess-control': ['tesc', 'tcs', 'tesscontrol', 'tess-control'],
  'tess-evaluation': ['tese', 'tes', 'tesseval', 'tess-evaluation'],
  geometry: ['geom', 'gs', 'gsh', 'geometry'],
  fragment: ['frag', 'fs', 'fsh', 'fragment'],
  compute: ['comp', 'csh', 'compute'],
};

/** In pipeline order. The cast only restores the keys' type. */
export const STAGES = Object.keys(STAGE_WORDS) as readonly Stage[];

export const GLSL_EXTENSIONS: readonly string[] = ['glsl', ...Object.values(STAGE_WORDS).flat()];

export function stageOfWord(word: string): Stage | undefined {
  return STAGES.find((stage) => STAGE_WORDS[stage].includes(word.toLowerCase()));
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
  const stage = match ? stageOfWord(match[2]) : undefined;
  if (stage) return { format: 'glsl', base: match?.[1] ?? '', stage };
  return /.\.glsl$/i.test(name) ? { format: 'glsl', base: name.slice(0, -'.glsl'.length) } : undefined;
}

/** The word of glslc's `#pragma shader_stage(word)`, outside comments. */
export function stageWordInSource(source: string): string | undefined {
  if (!source.includes('shader_stage')) return undefined;
  const code = source.replace(/\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/g, ' ');
  return /^[ \t]*#[ \t]*pragma[ \t]+shader_stage[ \t]*\([ \t]*(\w+)/m.exec(code)?.[1];
}
