import {
  blankComments,
  concatText,
  DEFAULT_LIMITS,
  getOrMake,
  type MappedText,
  type MappedTexts,
  mappedFile,
  type Result,
  sliceText,
  withOverrides,
} from '@tepui/base';
import type { CompileOptions, IncludedFile, IncludeResolver } from '@tepui/compiler';
import type { Assembly, AuthoredShader, Context, Dialect, DialectChoice, EngineName } from './dialect';
import { dialectNamed } from './dialects';
import { Fault } from './fault';
import { textOf } from './source-text';

/** Gives a chunk of an engine, such as `THREE.ShaderChunk[name]`. It may throw an Error that says why there is none. */
export type ChunkResolver = (name: string, engine: EngineName) => IncludedFile | string | undefined;

/** Besides `chunks`, the options of `compile`. */
export interface ExpandOptions extends Omit<CompileOptions, 'stage' | 'path' | 'prelude'> {
  chunks?: ChunkResolver;
}

/** What to hand to `compile`, and the way back from its locations to the author's. */
export interface Expansion {
  source: string;
  options: CompileOptions;
  texts: MappedTexts;
}

const PRELUDE_PATH = '<prelude>';

function findChunk(name: string, { engine, title }: Dialect, chunks: ChunkResolver | undefined): MappedText | Error {
  try {
    const found = engine && chunks?.(name, engine);
    if (found === undefined)
      return new Error(chunks ? `${title} has no such chunk` : "no 'chunks' function was given to find it");
    return typeof found === 'string' ? mappedFile(`<${name}>`, found) : mappedFile(found.path, found.source);
  } catch (error) {
    return error instanceof Error ? error : new Error(String(error));
  }
}

function contextOf(
  shader: AuthoredShader,
  path: string,
  dialect: Dialect,
  choice: DialectChoice,
  options: ExpandOptions,
): Context {
  const limits = withOverrides(DEFAULT_LIMITS, options.limits);
  const chunks = new Map<string, MappedText | Error>();
  let size = 0;
  return {
    stage: shader.stage,
    path,
    release: choice.release ?? Infinity,
    options: { ...dialect.optionsOf?.([shader]), ...choice.options, ...shader.holder?.options },
    hostDefines: shader.holder?.defines ?? {},
    givenDefines: { ...choice.defines, ...options.defines },
    parameters: choice.parameters,
    limits,
    chunk: (name) => getOrMake(chunks, name, () => findChunk(name, dialect, options.chunks)),
    spend(characters, at): void {
      size += characters;
      if (size > limits.sourceSize)
        throw new Fault('limit-source-size', `the shader grows to more than ${limits.sourceSize} characters here`, at);
    },
  };
}

function withoutMark(text: MappedText): MappedText {
  return text.text.startsWith('\ufeff') ? sliceText(text, 1) : text;
}

/** Gives the prelude, and each file as the host would have rewritten it. */
function includeThrough(
  { rewrite }: Assembly,
  { prelude }: AuthoredShader,
  { include }: ExpandOptions,
  texts: Map<string, MappedText>,
): IncludeResolver {
  return (name, from, system) => {
    const isPrelude = name === PRELUDE_PATH && prelude;
    if (!isPrelude && !include) throw new Error("no 'include' function was given to find it");
    const found = isPrelude ? prelude : include?.(name, from, system);
    if (found === undefined || !rewrite) return found;
    const { path, source } = typeof found === 'string' ? { path: name, source: found } : found;
    const text = rewrite(withoutMark(mappedFile(path, source)));
    if (!texts.has(path)) texts.set(path, text);
    return { path, source: text.text };
  };
}

/** A shader as its host would hand it to the driver. */
export function expandShader(
  shader: AuthoredShader,
  choice: DialectChoice,
  options: ExpandOptions = {},
): Result<Expansion> {
  return expandIn(dialectNamed(choice.name), shader, choice, options);
}

/** For an adapter, whose page should not download the other dialects. */
export function expandIn(
  dialect: Dialect | undefined,
  shader: AuthoredShader,
  choice: DialectChoice,
  options: ExpandOptions,
): Result<Expansion> {
  const { stage, source, path = '<source>' } = shader;
  const { chunks, ...compiling } = options;
  if (!dialect) {
    const texts: MappedTexts = (each) => (each === path && typeof source !== 'string' ? source : undefined);
    return {
      ok: true,
      source: textOf(shader),
      options: { stage, path, prelude: shader.prelude, ...compiling },
      texts,
      diagnostics: [],
    };
  }
  const context = contextOf(shader, path, dialect, choice, options);
  let assembly: Assembly;
  try {
    assembly = dialect.expand(withoutMark(typeof source === 'string' ? mappedFile(path, source) : source), context);
  } catch (error) {
    if (error instanceof Fault) return { ok: false, diagnostics: [error.diagnostic] };
    throw error;
  }
  const { api, head = '', body, tail } = assembly;
  const prelude = shader.prelude ? `#include "${PRELUDE_PATH}"\n` : '';
  const whole = concatText([head, prelude, body, ...(tail ? ['\n', tail] : [])]);
  const texts = new Map([[path, whole]]);
  const settled = {
    api: options.api ?? api,
    defines: context.givenDefines,
    include: includeThrough(assembly, shader, options, texts),
  };
  return {
    ok: true,
    source: whole.text,
    options: { stage, path, ...compiling, ...settled },
    texts: (each) => texts.get(each),
    diagnostics: [],
  };
}

/** The vertex shader that the host draws a lone fragment shader with, if it has one that suits. It is in the same dialect. */
export function supplyVertexShader(
  fragment: AuthoredShader,
  choice: DialectChoice,
): { stage: 'vertex'; source: string; path: string } | undefined {
  const dialect = dialectNamed(choice.name);
  const source = dialect?.vertex?.(blankComments(textOf(fragment)), choice, fragment.holder);
  return source === undefined ? undefined : { stage: 'vertex', source, path: `<${dialect?.title} vertex shader>` };
}
