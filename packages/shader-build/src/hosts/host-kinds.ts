/** Which files may hold shaders among other code. No parser is needed to tell. */
import { extname } from 'node:path';

export type Syntax = 'js' | 'ts' | 'tsx';
/** The scripts of a page each stand alone, and those of a component share their names. */
export type HostKind = Syntax | 'page' | 'component';

const KINDS = new Map<string, HostKind>([
  ['js', 'js'],
  ['mjs', 'js'],
  ['cjs', 'js'],
  ['jsx', 'js'],
  ['ts', 'ts'],
  ['mts', 'ts'],
  ['cts', 'ts'],
  ['tsx', 'tsx'],
  ['vue', 'component'],
  ['svelte', 'component'],
  ['html', 'page'],
  ['htm', 'page'],
]);

export const HOST_EXTENSIONS: readonly string[] = [...KINDS.keys()];

/** In characters. Parsing takes about 100 bytes for each. */
export const LARGEST_HOST = 4 * 1024 * 1024;

const LONGEST_WRITTEN_LINE = 500;

export function hostKindOf(path: string): HostKind | undefined {
  return /\.d\.[cm]?ts$/i.test(path) ? undefined : KINDS.get(extname(path).slice(1).toLowerCase());
}

/** Most files have no word of a shader, a place or a shader's file, and are never parsed. */
export function mentionsShaders(source: string): boolean {
  return /shader|glsl|void\s+main|frag(?!ment)|\bfragment\s*[:,}]|\.(?:fs|fsh)['"?]|GlProgram|postprocessing|pixi/i.test(
    source,
  );
}

/** People write long lines too, as for a quoted shader, but they leave spaces in a declaration. */
export function isMinified(path: string, source: string): boolean {
  if (/[.-]min\.\w+$/i.test(path)) return true;
  if (hostKindOf(path) !== 'js' || /\b(?:const|let|var) [\w$]+ = |^import [\w{*].* from /m.test(source)) return false;
  return /[;,)]\w+=[^ =]/.test(source) && source.split('\n').some((line) => line.length > LONGEST_WRITTEN_LINE);
}
