import { dirname, resolve } from 'node:path';
import { APIS } from '@tepui/compiler';
import type { CpuOptions } from '@tepui/cpu-backend';
import { InputError } from '@tepui/shader-build/files/input-error';
import { AMBIGUOUS_EXTENSIONS, GLSL_EXTENSIONS } from '@tepui/shader-build/files/stage';
import {
  CODE_TARGETS,
  type CodeTarget,
  type CompileSettings,
  DIALECT_NAMES,
  exportsOf,
  ORIENTATIONS,
  parseDefine,
} from '@tepui/shader-build/program/settings';
import type { Options } from './options';

/** A file that may be a model is left to other plugins, unless its query is one of ours. */
const EXTENSIONS = GLSL_EXTENSIONS.map((extension) =>
  AMBIGUOUS_EXTENSIONS.includes(extension) ? `${extension}(?=\\?.*\\b(?:target|minify|unchecked)\\b)` : extension,
);

export const SHADER_IMPORT = new RegExp(`^[^?]*\\.(${EXTENSIONS.join('|')}|wgsl)(\\?|$)`, 'i');

/** `?raw` and `?url` are the bundler's own, and an id that starts with NUL is another plugin's. */
export const OTHERS_IMPORT = /^\0|[?&](raw|url)\b/;

const TARGETS = [...CODE_TARGETS, 'js'] as const;

/** One import of a shader: its file, and the plugin's options as its query changes them. */
export interface Request {
  path: string;
  /** Undefined for a plain import. */
  target: CodeTarget | 'js' | undefined;
  /** Of a library. */
  exports: CompileSettings['exports'];
  /** The program's other files, if the query names them. */
  linked: string[];
  options: Options;
  /** For `target=js`. */
  cpu: Pick<CpuOptions, 'precision' | 'stepLimit'>;
}

export function splitQuery(id: string): [path: string, query: string] {
  const mark = id.indexOf('?');
  return mark < 0 ? [id, ''] : [id.slice(0, mark), id.slice(mark)];
}

function choose<T extends string>(query: URLSearchParams, key: string, choices: readonly T[]): T | undefined {
  const chosen = choices.find((choice) => choice === query.get(key));
  if (chosen || !query.has(key)) return chosen;
  throw new InputError(`in an import, '${key}' is one of ${choices.join(', ')}, and not '${query.get(key)}'`);
}

/** To ignore one of these would give other shaders. */
function refuseGlslifyOptions(options: Options): void {
  const given = ['transform', 'basedir'].find((name) => [Reflect.get(options, name) ?? []].flat().length > 0);
  if (given)
    throw new InputError(`glslify's option '${given}' is not supported; 'onComplete' can change a shader's text`);
}

export function readRequest(id: string, options: Options): Request {
  refuseGlslifyOptions(options);
  const [path, search] = splitQuery(id);
  // In a macro's value, `+` is a plus and not a space.
  const query = new URLSearchParams(search.replaceAll('+', '%2B'));
  const library = choose(query, 'library', ['wgsl', 'glsl'] as const);
  const isJs = query.get('target') === 'js';
  if (library ? query.has('target') : (query.has('export') && !isJs) || query.has('prefix'))
    throw new InputError("a library is imported with 'library=wgsl' or 'library=glsl' in place of a 'target'");
  const target = library ?? choose(query, 'target', TARGETS);
  const forJs = isJs ? undefined : ['precision', 'stepLimit'].find((key) => query.has(key));
  if (forJs) throw new InputError(`in an import, '${forJs}' needs 'target=js'`);
  const idle = target ? undefined : ['link', 'orientation'].find((key) => query.has(key));
  if (idle) throw new InputError(`in an import, '${idle}' needs a 'target': ${TARGETS.join(', ')}`);
  return {
    path,
    target,
    exports: query.has('export') ? exportsOf(query.getAll('export')) : library && true,
    linked: query.getAll('link').map((name) => resolve(dirname(path), name)),
    cpu: {
      precision: choose(query, 'precision', ['full', 'mobile'] as const),
      stepLimit: query.has('stepLimit') ? Number(query.get('stepLimit')) : undefined,
    },
    options: {
      ...options,
      dialect: choose(query, 'dialect', DIALECT_NAMES) ?? options.dialect,
      api: choose(query, 'api', APIS) ?? options.api,
      defines: { ...options.defines, ...Object.fromEntries(query.getAll('define').map(parseDefine)) },
      orientation: choose(query, 'orientation', ORIENTATIONS) ?? options.orientation,
      prefix: query.get('prefix') ?? options.prefix,
      minify: query.has('minify') || (options.minify ?? options.compress === true),
      check: options.check !== false && !query.has('unchecked'),
    },
  };
}
