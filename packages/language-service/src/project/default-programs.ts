/** What the service supposes of a file when its host says nothing. */
import { canLinkStages, type IncludeResolver, type Stage } from '@tepui/compiler';
import { stageByDialect } from '@tepui/engines';
import type { FileReader, ProgramSetup } from '../host';

const SUFFIXES: Readonly<Record<string, Stage>> = {
  vert: 'vertex',
  tesc: 'tess-control',
  tese: 'tess-evaluation',
  geom: 'geometry',
  frag: 'fragment',
  comp: 'compute',
  task: 'task',
  mesh: 'mesh',
  rgen: 'ray-generation',
  rint: 'intersection',
  rahit: 'any-hit',
  rchit: 'closest-hit',
  rmiss: 'miss',
  rcall: 'callable',
};

const STAGE_SUFFIX = new RegExp(String.raw`(?<=\.)(?:${Object.keys(SUFFIXES).join('|')})(?=(?:\.glsl)?$)`);

/** The shader that a path names, with the other stages of that name. */
export function programNamedBy(path: string, read: FileReader): ProgramSetup | undefined {
  const stage = SUFFIXES[STAGE_SUFFIX.exec(path)?.[0] ?? ''];
  if (!stage) return undefined;
  const shaders = Object.entries(SUFFIXES)
    .map(([suffix, each]) => ({ stage: each, path: path.replace(STAGE_SUFFIX, suffix) }))
    .filter((each) => canLinkStages(each.stage, stage) && read(each.path) !== undefined);
  // A fragment shader that follows both a vertex and a mesh shader is taken with the former.
  return { shaders: shaders.filter((each) => canLinkStages(each.stage, shaders[0].stage)) };
}

/** A file that no shader includes is a shader if it has an entry point, and otherwise a library. */
export function loneProgram(path: string, text: string): ProgramSetup {
  const stage = stageByDialect(text) ?? (/\bgl_Position\b/.test(text) ? 'vertex' : 'fragment');
  const library = !stageByDialect(text) && !/\bvoid\s+main\s*\(/.test(text);
  return { shaders: [{ path, stage }], options: { library } };
}

function resolvePath(from: string, name: string): string {
  const separator = from.includes('\\') && !from.includes('/') ? '\\' : '/';
  const parts = name.startsWith('/') ? [''] : from.split(separator).slice(0, -1);
  for (const part of name.split('/')) {
    if (part === '..' && parts.length > 0 && parts.at(-1) !== '..') parts.pop();
    else if (part !== '.' && part !== '') parts.push(part);
  }
  return parts.join(separator);
}

export function relativeIncludes(read: FileReader): IncludeResolver {
  return (name, from) => {
    const path = resolvePath(from, name);
    const source = read(path);
    return source === undefined ? undefined : { path, source };
  };
}
