/** Desktop GL lets several shaders make up one stage. They become one shader, which the rest of the linker takes. */

import type { Locator, Position } from '@tepui/base';
import { NO_POSITION } from '@tepui/base';
import type { ResourceLimits, Shader } from '@tepui/glsl-ir';
import type { Language } from '@tepui/glsl-parser';
import type { LinkContext } from '../context';
import { checkPerVertexWithinStage } from '../match/per-vertex';
import { IrCopier, type StructPool } from './ir-copier';
import { mergeFunctions } from './merge-functions';
import { matchGlobals, mergeGlobals } from './merge-globals';
import { mergeLayouts } from './merge-layouts';

/** Positions are interleaved, so that no shader's length need be known: the remainder says whose one is. */
function interleave(count: number, shader: number, pos: Position): Position {
  return pos === NO_POSITION ? pos : pos * count + shader;
}

function interleavedLocator(locators: readonly Locator[]): Locator {
  const original = (pos: Position): Position => Math.floor(pos / locators.length);
  return {
    locate: (pos, end) =>
      pos === NO_POSITION ? undefined : locators[pos % locators.length].locate(original(pos), end && original(end)),
  };
}

function mergeLanguages(shaders: readonly Shader[]): Language {
  const languages = shaders.map(({ language }) => language);
  return {
    ...languages.reduce((newest, language) => (language.version > newest.version ? language : newest)),
    compatibility: languages.some(({ compatibility }) => compatibility),
    extensions: new Map(languages.flatMap(({ extensions }) => [...extensions])),
  };
}

/** Those within which the code of both shaders lies. */
function widerLimits(a: ResourceLimits, b: ResourceLimits): ResourceLimits {
  if (a === b) return a;
  const entries = Object.entries(a).map(([name, ours]) => {
    const wider = name.startsWith('gl_Min') ? Math.min : Math.max;
    const theirs = [Reflect.get(b, name) ?? ours].flat();
    return [name, typeof ours === 'number' ? wider(ours, theirs[0]) : ours.map((value, i) => wider(value, theirs[i]))];
  });
  return Object.fromEntries(entries);
}

function definesMain(shader: Shader): boolean {
  return shader.functions.some((fn) => fn.name === 'main' && fn.body);
}

/** Returns nothing if the shaders do not fit together. */
export function mergeShaders(context: LinkContext, shaders: readonly Shader[]): Shader | undefined {
  const errorsBefore = context.reporter.errorCount;
  const failed = (): boolean => context.reporter.errorCount > errorsBefore;
  const rebase = (shader: number, pos: Position): Position => interleave(shaders.length, shader, pos);
  const layouts = mergeLayouts(context, shaders, rebase);
  const perVertex = checkPerVertexWithinStage(context, shaders);
  if (failed()) return undefined;
  const groups = matchGlobals(context, shaders);
  if (failed()) return undefined;

  const pool: StructPool = new Map();
  const copiers = new Map(shaders.map((shader, i) => [shader, new IrCopier((pos) => rebase(i, pos), pool)]));
  const globals = mergeGlobals(groups, copiers);
  const functions = mergeFunctions(context, copiers);
  if (failed()) return undefined;
  for (const [shader, copier] of copiers) {
    for (const variable of shader.globals) {
      const merged = copier.variables.get(variable);
      if (merged && variable.initializer) merged.initializer ??= copier.expression(variable.initializer);
    }
    for (const source of shader.functions) copier.body(source);
  }
  return {
    ...(shaders.find(definesMain) ?? shaders[0]),
    ...layouts,
    language: mergeLanguages(shaders),
    locator: interleavedLocator(shaders.map(({ locator }) => locator)),
    globals,
    functions,
    perVertex,
    resourceLimits: shaders.map(({ resourceLimits }) => resourceLimits).reduce(widerLimits),
  };
}
