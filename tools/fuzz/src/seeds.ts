/** The valid programs from which mutation starts. */
import { readdirSync, readFileSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Stage } from '@tepui/compiler';
import { DIALECT_NAMES, type DialectName } from '@tepui/engines';
import type { ProgramSource, ShaderSource } from './pipeline';

const STAGES = new Map<string, Stage>([
  ['.vert', 'vertex'],
  ['.tesc', 'tess-control'],
  ['.tese', 'tess-evaluation'],
  ['.geom', 'geometry'],
  ['.frag', 'fragment'],
  ['.comp', 'compute'],
  ['.task', 'task'],
  ['.mesh', 'mesh'],
  ['.rgen', 'ray-generation'],
  ['.rint', 'intersection'],
  ['.rahit', 'any-hit'],
  ['.rchit', 'closest-hit'],
  ['.rmiss', 'miss'],
  ['.rcall', 'callable'],
]);

const SEEDS = fileURLToPath(new URL('../seeds', import.meta.url));
const EXAMPLES = fileURLToPath(new URL('../../../examples', import.meta.url));

function filesIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => name !== 'node_modules')
    .flatMap((entry) => (entry.isDirectory() ? filesIn(join(folder, entry.name)) : [join(folder, entry.name)]))
    .sort();
}

/** Files that differ only in their extension make one program. A name such as `a.vulkan.vert` is Vulkan GLSL. */
function programsIn(folder: string): ProgramSource[] {
  const programs = new Map<string, ShaderSource[]>();
  for (const path of filesIn(folder)) {
    const stage = STAGES.get(extname(path));
    const name = path.slice(0, -extname(path).length);
    if (stage) programs.set(name, [...(programs.get(name) ?? []), { stage, source: readFileSync(path, 'utf8') }]);
  }
  return [...programs].map(([name, shaders]) =>
    basename(name).endsWith('.vulkan') ? { shaders, api: 'vulkan' } : { shaders },
  );
}

export function ownPrograms(): ProgramSource[] {
  return programsIn(SEEDS);
}

export function examplePrograms(): ProgramSource[] {
  return programsIn(EXAMPLES);
}

/** The texts of the seeds that have one extension, such as `.arbvp`. */
export function ownTexts(extension: string): string[] {
  return filesIn(SEEDS)
    .filter((path) => extname(path) === extension)
    .map((path) => readFileSync(path, 'utf8'));
}

export interface DialectSeed {
  readonly dialect: DialectName;
  readonly source: string;
}

/** A fragment shader for each dialect. */
export function dialectSeeds(): DialectSeed[] {
  return DIALECT_NAMES.filter((name) => name !== 'none').map((dialect) => ({
    dialect,
    source: readFileSync(join(SEEDS, 'dialects', `${dialect}.glsl`), 'utf8'),
  }));
}

export function extensionOf(stage: Stage): string | undefined {
  return [...STAGES].find(([, own]) => own === stage)?.[0];
}
