import type { Position, Reporter } from '@tepui/base';
import { arithmeticOf, SCALARS, type ScalarKind, scalarsOf } from '@tepui/glsl-ir';
import type { Api, Availability, Language } from '@tepui/glsl-parser';
import {
  defaultExtensions,
  describeVersion,
  explainUnavailable,
  extensionsOf,
  impliedExtensions,
  isAvailable,
  isForWeb,
  isWebGl,
} from '@tepui/glsl-parser';
import * as conditions from '@tepui/glsl-parser/conditions';
import type { GlslOptions } from './options';

const ES_VERSIONS = [100, 300, 310, 320];
const DESKTOP_VERSIONS = [330, 400, 410, 420, 430, 440, 450, 460];

/** They would give a version what it lacks, but so few drivers have them that only the source can ask for one. */
const RARE_EXTENSIONS = [
  'GL_ARB_bindless_texture',
  'GL_EXT_gpu_shader4',
  'GL_EXT_texture_offset_non_const',
  'GL_MESA_shader_integer_functions',
  'GL_NV_image_formats',
];

/** The version that the `version` option names, if it is one that can be asked for. */
export function parseVersion(text: string | number): Pick<Language, 'version' | 'es'> | undefined {
  const match = /^\s*(\d{3})\s*(es|core)?\s*$/i.exec(String(text));
  const version = Number(match?.[1]);
  const es = ES_VERSIONS.includes(version);
  const profile = match?.[2]?.toLowerCase();
  if (es ? profile === 'core' : profile === 'es' || !DESKTOP_VERSIONS.includes(version)) return undefined;
  return { version, es };
}

function apiFor(source: Language, version: number, es: boolean): Api {
  if (source.api === 'vulkan') return 'vulkan';
  if (!es) return 'gl';
  return version === 100 ? 'webgl1' : version === 300 && isWebGl(source) ? 'webgl2' : 'gles';
}

/** The language that one stage is written in, which gains extensions as the code turns out to need them. */
export class Target {
  language: Language;
  /** If not, whatever the source could say, the output can. */
  readonly retargeted: boolean;
  /** The source could count on what WebGL guarantees, and the output has to see to that itself. */
  readonly leavesWeb: boolean;
  /** The output is held to its version's rules: the source was in another, or came from a binary and was not. */
  readonly isChecked: boolean;
  private readonly reported = new Set<string>();

  constructor(
    readonly source: Language,
    options: GlslOptions,
    readonly reporter: Reporter,
    isLoaded = false,
  ) {
    const { version, es } = (options.version !== undefined && parseVersion(options.version)) || source;
    const changed = version !== source.version || es !== source.es;
    const api = options.api ?? (changed ? apiFor(source, version, es) : source.api);
    const isApiInferred = source.isApiInferred && !options.api && api === source.api;
    const bare: Language = { ...source, api, isApiInferred, version, es, compatibility: false, extensions: new Map() };
    this.leavesWeb = isForWeb(source) && !isForWeb(bare);
    this.retargeted = changed || api !== source.api || this.leavesWeb;
    this.isChecked = this.retargeted || isLoaded;
    this.language = source;
    if (!this.retargeted) return;
    const known = new Set(extensionsOf(bare));
    // What desktop GLSL 3.30 and later take from an ARB extension is asked for where it is used.
    const kept = [...source.extensions].filter(([name]) => known.has(name) && !name.startsWith('GL_ARB_'));
    this.language = { ...bare, extensions: new Map(kept) };
  }

  get isEs100(): boolean {
    return this.language.es && this.language.version === 100;
  }

  /** The scalars that it can load, store and convert, but can neither compute with nor declare a local of. */
  get storedScalars(): ScalarKind[] {
    if (!this.has(conditions.NARROW_TYPES)) return [];
    return scalarsOf('float', 'sint', 'uint').filter(
      (scalar) => SCALARS[scalar].width < 32 && !this.has(arithmeticOf(scalar)),
    );
  }

  has(availability: Availability): boolean {
    return isAvailable(availability, this.language);
  }

  /** The language with one more extension, or the compatibility profile, if that would give it the feature. */
  widenedFor(availability: Availability): Language | undefined {
    const { language } = this;
    if (this.has(availability)) return language;
    const enabling = (names: readonly string[]): Language => ({
      ...language,
      extensions: new Map([...language.extensions, ...names.map((name) => [name, 'enable'] as const)]),
    });
    // A driver is likeliest to have the one that implies the fewest others.
    const widened = extensionsOf(language)
      .filter((name) => !RARE_EXTENSIONS.includes(name) || this.source.extensions.has(name))
      .map((name) => [name, ...impliedExtensions(name)])
      .sort((a, b) => a.length - b.length)
      .map(enabling)
      .find((candidate) => isAvailable(availability, candidate));
    if (widened) return widened;
    const compatible = { ...language, compatibility: true };
    return !language.es && language.api === 'gl' && isAvailable(availability, compatible) ? compatible : undefined;
  }

  /** Gets the feature if it can be had. */
  enable(availability: Availability): boolean {
    const widened = this.widenedFor(availability);
    if (widened) this.language = widened;
    return widened !== undefined;
  }

  /** Gets a feature that the source used, or reports that it cannot be had. */
  require(availability: Availability, what: string, pos: Position): void {
    if (!this.isChecked || this.enable(availability)) return;
    this.refuse(what, pos, `it ${explainUnavailable(availability, this.language)}`);
  }

  refuse(what: string, pos: Position, help: string): void {
    const key = `${pos} ${what}`;
    if (this.reported.has(key)) return;
    this.reported.add(key);
    const message = `${what} cannot be written in ${describeVersion(this.language)}`;
    const diagnostic =
      this.isChecked && !this.retargeted
        ? this.reporter.error('invalid-binary', `the binary does not hold a valid program: ${message}`, pos)
        : this.reporter.error('unsupported-in-version', message, pos);
    diagnostic.notes.push({ message: help });
  }

  /** As `#version` spells it. */
  get versionName(): string {
    const { version, es, compatibility } = this.language;
    if (es) return version === 100 ? '100' : `${version} es`;
    return compatibility && version >= 150 ? `${version} compatibility` : `${version}`;
  }

  /** The extensions that need a directive. */
  get directives(): string[] {
    const { api, version, es, extensions } = this.language;
    const unspoken = new Set(defaultExtensions(api, version, es).keys());
    for (const name of extensions.keys()) for (const implied of impliedExtensions(name)) unspoken.add(implied);
    return [...extensions.keys()].filter((name) => !unspoken.has(name)).sort();
  }
}
