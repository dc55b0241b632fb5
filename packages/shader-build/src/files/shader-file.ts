/** What a file's name and text say that it is. */
import { basename, parse } from 'node:path';
import { type MappedText, withoutComments } from '@tepui/base';
import type { Diagnostic, Stage } from '@tepui/compiler';
import { STAGE_INFO, STAGES } from '@tepui/compiler';
import { type DialectChoice, type Holder, stageByDialect } from '@tepui/engines';
import { InputError } from './input-error';
import { STANDARD_INPUT, type TextFile } from './read';
import { AMBIGUOUS_EXTENSIONS, mayHoldShader, readFileName, stageOfWord, stageWordInSource } from './stage';
import { findStageInName, type StageInName } from './stage-in-name';

export interface ShaderFile extends TextFile {
  stage: Stage;
  /** Takes the place of the program's. */
  prelude?: string;
  /** For a string in a host file, or the file that it imports. */
  holder?: Holder;
  /** Where `source` came from, if it is not simply the file at `path`. Its text is `source`. */
  mapped?: MappedText;
  /** Why its glslify modules could not be put in place. */
  failure?: Diagnostic[];
  /** Set once it has been chosen for the file's program. */
  dialect?: DialectChoice;
  /** It has no stage and no `main`. One that a search met may well be a mere part of some shader. */
  library?: 'named' | 'met';
}

export interface GivenStage {
  /** Overrides the stage of the files that are named one by one. */
  stage?: Stage;
  /** For a named file that has no stage, which would otherwise be an error. */
  fallbackStage?: Stage;
}

/** What shows that `vertexColors.glsl`, say, is not the stage that its name suggests. */
const SIGNS_OF_ANOTHER_STAGE: Readonly<Partial<Record<Stage, RegExp>>> = {
  vertex: /\bgl_Frag(?:Color|Data|Coord)\b/,
  fragment: /\bgl_Position\b/,
};

/** Without its NULs a file in UTF-16 has one too, and goes on to get the message about its encoding. */
export function hasMain(source: string): boolean {
  return /\bvoid\s+main\s*\(/.test(withoutComments(source.replaceAll('\0', '')));
}

/** Some engines give GLSL the extensions of ARB assembly. */
export function isAssembly({ path, source }: TextFile): boolean {
  return /^\s*!!ARB/.test(source) || (readFileName(basename(path))?.format === 'arb' && !hasMain(source));
}

function looseNameOf(path: string): StageInName | undefined {
  return mayHoldShader(path) ? findStageInName(parse(path).name) : undefined;
}

/** What the files of one program have in common. */
export function baseNameOf(path: string): string {
  if (path === STANDARD_INPUT) return 'stdin';
  const named = readFileName(basename(path));
  return named?.stage ? named.base : (looseNameOf(path)?.base ?? parse(path).name);
}

/** Includes have names such as `vertexNoise.glsl` too, so a word inside a name counts only with a `main`. */
function looseStageOf({ path, source }: TextFile): Stage | undefined {
  const stage = looseNameOf(path)?.stage;
  if (!stage || !hasMain(source)) return undefined;
  return SIGNS_OF_ANOTHER_STAGE[stage]?.test(withoutComments(source)) ? undefined : stage;
}

function namedStageOf({ path, source }: TextFile): Stage | undefined {
  const stage = readFileName(basename(path))?.stage;
  return stage && AMBIGUOUS_EXTENSIONS.includes(stage) && !/#[ \t]*version\b/.test(source) ? undefined : stage;
}

/** The stage that a file's name or its pragma gives it. */
export function statedStageOf(file: TextFile): Stage | undefined {
  const { path, source } = file;
  const word = stageWordInSource(source);
  if (word === undefined) return namedStageOf(file) ?? looseStageOf(file);
  const stage = stageOfWord(word);
  if (!stage)
    throw new InputError(`'${path}' has '#pragma shader_stage(${word})', but the stages are ${STAGES.join(', ')}`);
  return stage;
}

export function stageOfFile(file: TextFile): Stage | undefined {
  return statedStageOf(file) ?? stageByDialect(file.source);
}

export function asShader(file: TextFile, given: GivenStage = {}): ShaderFile {
  const stage = given.stage ?? stageOfFile(file) ?? given.fallbackStage;
  if (stage) return { ...file, stage };
  const rename = file.path === STANDARD_INPUT ? '' : 'end its name in .vert, .frag, .comp, .geom, .tesc or .tese, or ';
  throw new InputError(
    `cannot tell the stage of '${file.path}': ${rename}add '#pragma shader_stage(fragment)' to it, or pass '--stage fragment'`,
  );
}

export function inPipelineOrder(files: readonly ShaderFile[]): ShaderFile[] {
  return files.toSorted((a, b) => STAGES.indexOf(a.stage) - STAGES.indexOf(b.stage));
}

/** One fragment shader can follow both a vertex and a mesh shader, in two programs. The one with vertices comes first. */
export function splitByPrimitives(files: ShaderFile[]): ShaderFile[][] {
  const [withVertices, withMeshes] = ['meshes', 'vertices'].map((other) =>
    files.filter(({ stage }) => STAGE_INFO[stage].primitivesFrom !== other),
  );
  return withVertices.length < files.length && withMeshes.length < files.length ? [withVertices, withMeshes] : [files];
}
