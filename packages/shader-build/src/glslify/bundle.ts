/** Makes one text of a shader and the glslify modules that it requires. */

import {
  blankComments,
  concatText,
  DEFAULT_LIMITS,
  editText,
  getOrMake,
  type MappedText,
  sliceText,
  standIn,
  type TextEdit,
  withOverrides,
} from '@tepui/base';
import type { IncludeResolver, InlineOptions, Limits, Result } from '@tepui/compiler';
import { inlineIncludes } from '@tepui/compiler';
import { moduleAsker } from '../files/modules';
import { findNames, type Names, usesIn } from './names';
import { BundleError, fail, type Pragma, readPragmas, usesGlslify } from './pragmas';
import { type Global, type Meaning, type Namespace, renameGlobals } from './rename';

export interface BundleOptions extends Omit<InlineOptions, 'path'> {
  include: IncludeResolver;
}

interface Module {
  path: string;
  text: MappedText;
  pragmas: Pragma[];
  names: Names;
}

/** An argument, in the terms of the module that gives it. */
interface Binding {
  name: string;
  meaning: Meaning;
  site: MappedText;
}

/** A module is copied once for each set of arguments. */
interface Copy extends Namespace {
  module: Module;
  bindings: readonly Binding[];
  /** The copies that are made here, each at its pragma. */
  inner: Map<Pragma, Copy>;
}

/** What a copy counts for in the source size, so that tiny modules cannot be copied without bound. */
const COPY_COST = 512;

function spell(meaning: Meaning): string {
  return meaning.map((part) => (typeof part === 'string' ? part : part.name)).join('');
}

function meaningOf(expression: string, { meanings }: Namespace): Meaning {
  let done = 0;
  const parts = usesIn(expression).flatMap(({ name, start }) => {
    const before = expression.slice(done, start);
    done = start + name.length;
    return [before, ...(meanings.get(name) ?? [name])];
  });
  return [...parts, expression.slice(done)];
}

class Bundler {
  private readonly limits: Limits;
  private readonly texts = new Map<string, MappedText>();
  private readonly modules = new Map<string, Module>();
  /** By the module's path and its arguments. */
  private readonly exports = new Map<string, Meaning>();
  private readonly copies: Copy[] = [];
  /** The paths of the modules that are being read, outermost first. */
  private readonly chain: string[] = [];
  private globalCount = 0;
  private size = 0;

  constructor(private readonly options: BundleOptions) {
    this.limits = withOverrides(DEFAULT_LIMITS, options.limits);
  }

  bundle(path: string, text: MappedText): MappedText {
    this.chain.push(path);
    const shader = this.copy(this.parse(path, text), []);
    renameGlobals(this.copies);
    return this.print(shader);
  }

  /** Reads the file that a pragma names, and does `use` inside it. */
  private open<T>(name: MappedText, use: (path: string, text: MappedText) => T): T {
    const { path, source } = this.find(name);
    if (this.chain.includes(path)) {
      const cycle = [...this.chain.slice(this.chain.indexOf(path)), path].join(' -> ');
      fail('limit-include-depth', `modules require one another without end (${cycle})`, name);
    }
    if (this.chain.length > this.limits.includeDepth)
      fail('limit-include-depth', `modules are nested more than ${this.limits.includeDepth} deep`, name);
    const text = getOrMake(this.texts, path, () => {
      const inlined = inlineIncludes(source, { ...this.options, path });
      if (!inlined.ok) throw new BundleError(inlined.diagnostics);
      return inlined.mapped;
    });
    this.chain.push(path);
    const result = use(path, text);
    this.chain.pop();
    return result;
  }

  /** A name is relative to the file that has it, which may have been included. */
  private find(name: MappedText): { path: string; source: string } {
    const from = name.origins[name.pieces[0].from?.origin ?? 0].path;
    let reason = 'there is no such file or installed package';
    try {
      const found = this.options.include(name.text, moduleAsker(from), false);
      if (found !== undefined) return typeof found === 'string' ? { path: name.text, source: found } : found;
    } catch (error) {
      reason = error instanceof Error ? error.message : String(error);
    }
    return fail('include-not-found', `cannot require '${name.text}': ${reason}`, name);
  }

  private spend(characters: number, at: MappedText): void {
    this.size += characters;
    if (this.size > this.limits.sourceSize)
      fail('limit-source-size', `the shader and its modules are longer than ${this.limits.sourceSize} characters`, at);
  }

  private withImports(text: MappedText): MappedText {
    const edits = readPragmas(text, blankComments(text.text)).flatMap((pragma): TextEdit[] => {
      if (pragma.kind !== 'import') return [];
      const imported = this.open(pragma.module, (_, inner) => {
        this.spend(inner.text.length + COPY_COST, pragma.module);
        return this.withImports(inner);
      });
      return [{ start: pragma.start, end: pragma.end, text: concatText([imported, '\n']) }];
    });
    return editText(text, edits);
  }

  private parse(path: string, written: MappedText): Module {
    const text = this.withImports(written);
    const code = blankComments(text.text);
    return { path, text, pragmas: readPragmas(text, code), names: findNames(code) };
  }

  private copy(module: Module, bindings: readonly Binding[]): Copy {
    const { names, pragmas } = module;
    const isShader = this.copies.length === 0;
    const renamed = isShader ? [] : [...names.globals].filter((name) => !names.macros.has(name));
    const globals = renamed.map((name): Global => ({ id: this.globalCount++, written: name, name }));
    const meanings = new Map<string, Meaning>(globals.map((global) => [global.written, [global]]));
    // A macro of the module's own wins, as in glslify.
    for (const { name, meaning } of bindings)
      if (!names.macros.has(name) || !names.others.has(name)) meanings.set(name, meaning);
    const copy: Copy = { module, names, meanings, globals, bindings, inner: new Map() };
    this.copies.push(copy);
    for (const pragma of pragmas) if (pragma.kind === 'require') meanings.set(pragma.alias, this.require(pragma, copy));
    return copy;
  }

  private require(pragma: Pragma & { kind: 'require' }, outer: Copy): Meaning {
    const bindings = pragma.args.map(({ name, value }) => ({
      name,
      meaning: meaningOf(value.text, outer),
      site: value,
    }));
    for (const { meaning, site } of bindings) this.spend(meaning.length + spell(meaning).length, site);
    const given = bindings.map(({ name, meaning }) =>
      [name, '=', ...meaning.map((part) => (typeof part === 'string' ? part : `#${part.id}#`))].join(''),
    );
    return this.open(pragma.module, (path, text) =>
      getOrMake(this.exports, JSON.stringify([path, given.sort()]), () => {
        this.spend(text.text.length + COPY_COST, pragma.module);
        const copy = this.copy(
          getOrMake(this.modules, path, () => this.parse(path, text)),
          bindings,
        );
        outer.inner.set(pragma, copy);
        return this.exportOf(copy, pragma.module);
      }),
    );
  }

  private exportOf({ module, meanings }: Copy, site: MappedText): Meaning {
    const name = module.pragmas.findLast((pragma) => pragma.kind === 'export')?.name;
    if (!name) {
      const help = "add '#pragma glslify: export(name)' to it, or copy it as it is with '#include'";
      return fail('invalid-directive', `'${module.path}' exports nothing`, site, help);
    }
    // A macro may declare the name, out of sight.
    const isKnown = module.names.macros.has(name.text) || module.names.uses.some((use) => use.name === name.text);
    const meaning = meanings.get(name.text) ?? (isKnown ? [name.text] : undefined);
    return meaning ?? fail('undeclared-identifier', `'${name.text}' is exported, but is not declared`, name);
  }

  private print({ module, meanings, bindings, inner }: Copy): MappedText {
    const { text, names, pragmas } = module;
    const sites = new Map(bindings.map(({ meaning, site }) => [meaning, site]));
    const edits = pragmas.map((pragma): TextEdit => {
      const copy = inner.get(pragma);
      return { start: pragma.start, end: pragma.end, text: copy ? concatText([this.print(copy), '\n']) : '' };
    });
    for (const { name, start } of names.uses) {
      const meaning = meanings.get(name);
      if (!meaning || spell(meaning) === name) continue;
      const [spelt, end, site] = [spell(meaning), start + name.length, sites.get(meaning)];
      if (site) this.spend(spelt.length, site);
      edits.push({ start, end, text: site ? standIn(spelt, site) : spelt });
    }
    return editText(
      text,
      edits.sort((a, b) => a.start - b.start),
    );
  }
}

/** glslify defines this macro in every shader. */
function withMacro(text: MappedText): MappedText {
  const code = blankComments(text.text);
  if (!/\bGLSLIFY\b/.test(code)) return text;
  const [version = ''] = /^\s*#[ \t]*version\b/.exec(code) ?? [];
  const at = version ? text.text.indexOf('\n', version.length) + 1 : 0;
  return concatText([...(at > 0 ? [sliceText(text, 0, at)] : []), '#define GLSLIFY 1\n', sliceText(text, at)]);
}

/** A shader with its includes and its modules in place. */
export function bundleShader(path: string, source: string, options: BundleOptions): Result<{ mapped: MappedText }> {
  const inlined = inlineIncludes(source, { ...options, path });
  if (!inlined.ok || !usesGlslify(inlined.code)) return inlined;
  try {
    return { ok: true, mapped: withMacro(new Bundler(options).bundle(path, inlined.mapped)), diagnostics: [] };
  } catch (error) {
    if (error instanceof BundleError) return { ok: false, diagnostics: error.diagnostics };
    throw error;
  }
}
