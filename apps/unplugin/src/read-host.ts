/** The work on one host module. It needs a JavaScript parser, so it is loaded only when there is such a module. */
import { resolve } from 'node:path';
import type { MappedText } from '@tepui/base';
import type { Diagnostic } from '@tepui/compiler';
import { InputError, unlessUnusable } from '@tepui/shader-build/files/input-error';
import type { Reading, TextFile } from '@tepui/shader-build/files/read';
import { checkHosted } from '@tepui/shader-build/hosts/check/check-hosted';
import { findInModule, type ImportResolver } from '@tepui/shader-build/hosts/find-shaders';
import { hostKindOf } from '@tepui/shader-build/hosts/host-kinds';
import {
  type Findings,
  filesOf,
  type HostedProgram,
  heldFiles,
  programsToCheck,
} from '@tepui/shader-build/hosts/hosted-program';
import { type LiteralEdit, minifyLiterals } from '@tepui/shader-build/hosts/minify-literals';
import { createImportResolver } from '@tepui/shader-build/hosts/resolve-import';
import { parseModule } from '@tepui/shader-build/hosts/script/module';
import { literal } from '@tepui/shader-build/literal';
import { compilations, linkFiles } from '@tepui/shader-build/program/link-files';
import { compileSettingsOf } from '@tepui/shader-build/program/settings';
import MagicString, { type SourceMap } from 'magic-string';
import { includesFor, withPrelude } from './engine';
import { isExcluded } from './exclude';
import { hasLastStep, importedText } from './flatten';
import type { Options } from './options';
import { precompiledStatements } from './precompile';

export interface HostResult {
  diagnostics: Diagnostic[];
  holds: (path: string) => boolean;
  output?: { code: string; map: SourceMap };
}

/** What another plugin or the user's own function makes of a file is not known. */
function resolverFor(options: Options, reading: Reading): ImportResolver {
  const follow = createImportResolver(reading);
  return (specifier, importer) => {
    const file = follow(specifier, importer);
    const isChanged = file && (isExcluded(file.path, options) || (hasLastStep(options) && !hostKindOf(file.path)));
    return isChanged ? undefined : file;
  };
}

function check(program: HostedProgram, options: Options, reading: Reading): Diagnostic[] {
  const files = filesOf(program).map((file) => withPrelude(file, options));
  const [settings, include] = [compileSettingsOf(options), includesFor(files[0].path, options, reading).resolve];
  const load = (file: TextFile): MappedText | undefined => importedText(file, options, include);
  if (!program.isPlain)
    return checkHosted(program, {
      settings,
      include,
      link: true,
      load,
      preludeOf: (file) => withPrelude(file, options).prelude,
    }).diagnostics;
  // Each file is checked when it is loaded, which leaves the link.
  if (files.length < 2) return [];
  const loaded = files.map((file) => {
    const mapped = load(file);
    return mapped ? { ...file, source: mapped.text, mapped } : file;
  });
  const [compiled] = compilations(loaded, settings, include);
  return compiled.ok ? linkFiles(loaded, settings, include).diagnostics.slice(compiled.diagnostics.length) : [];
}

function edited({ path, source }: TextFile, edits: readonly LiteralEdit[]): HostResult['output'] {
  if (edits.length === 0) return undefined;
  const text = new MagicString(source);
  for (const { start, end, text: value, isQuoted } of edits) {
    if (start < end) text.update(start, end, isQuoted ? literal(value) : value);
    else text.appendLeft(start, value);
  }
  return {
    code: text.toString(),
    map: text.generateMap({ source: resolve(path), includeContent: true, hires: 'boundary' }),
  };
}

/** A script that gave no text to a shader is not worth a rebuild, or the reload of a page. */
function forgetIdleScripts({ programs }: Findings, { footprint }: Reading): void {
  const texts = programs.flatMap(({ variants }) => variants.flat().map(({ text }) => text));
  const origins = new Set(texts.flatMap((text) => text.origins.map(({ path }) => resolve(path))));
  for (const path of footprint?.files.keys() ?? [])
    if (hostKindOf(path) && !origins.has(path)) footprint?.files.delete(path);
}

export function readHost(
  host: TextFile,
  options: Options,
  reading: Reading,
  isServed: boolean,
): HostResult | undefined {
  const resolver = resolverFor(options, reading);
  // The bundler will say what is wrong with it or with its imports, if anything is.
  const module = unlessUnusable(() => parseModule(host));
  const findings = module && unlessUnusable(() => findInModule(module, resolver));
  if (!module || !findings) return undefined;
  forgetIdleScripts(findings, reading);
  const all =
    options.check === false ? [] : programsToCheck([findings]).flatMap((program) => check(program, options, reading));
  const diagnostics = [...new Map(all.map((each) => [JSON.stringify(each), each])).values()];
  const edits =
    options.minify && hostKindOf(host.path) !== 'page'
      ? minifyLiterals(module, findings, resolverFor(options, { ...reading, footprint: undefined }))
      : [];
  try {
    const text = precompiledStatements(module, findings, options, reading, isServed);
    const start = module.statements[0]?.start ?? 0;
    if (text) edits.push({ start, end: start, text, isQuoted: false });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    diagnostics.push(error.toDiagnostic());
  }
  return { diagnostics, holds: heldFiles([findings]), output: edited(host, edits) };
}
