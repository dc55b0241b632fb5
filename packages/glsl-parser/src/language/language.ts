import { listAlternatives } from '@tepui/base';
import { type Api, type Availability, NEVER } from './availability';
import type { Stage } from './stages';

export type ExtensionBehavior = 'require' | 'enable' | 'warn' | 'disable';

/** The dialect that a shader is written in, at one point in its text. Plain data, never changed in place. */
export interface Language {
  readonly api: Api;
  /** The caller named no API, so `api` follows from `#version`. */
  readonly isApiInferred?: boolean;
  readonly stage: Stage;
  /** As in `#version`: 100, 300, 450. */
  readonly version: number;
  readonly es: boolean;
  /** Desktop GLSL before 1.40, with GL_ARB_compatibility, or in the compatibility profile. */
  readonly compatibility: boolean;
  /** The extensions in force, those that others imply included. Disabled ones are absent. */
  readonly extensions: ReadonlyMap<string, 'enable' | 'warn'>;
}

/** Spelt out, since V8 gives a spread a new shape at each place, and nearly every rule reads the language. */
export function withExtensions(
  { api, isApiInferred, stage, version, es, compatibility: before }: Language,
  extensions: Language['extensions'],
  compatibility = before,
): Language {
  return { api, isApiInferred, stage, version, es, compatibility, extensions };
}

export function isAvailable(availability: Availability, language: Language): boolean {
  switch (availability.kind) {
    case 'since':
      if (language.version >= (language.es ? availability.es : availability.gl)) return true;
      if (language.extensions.size === 0) return false;
      for (const name of availability.extensions) if (language.extensions.has(name)) return true;
      return false;
    case 'before':
      return language.version < (language.es ? availability.es : availability.gl);
    case 'stage':
      return availability.stages.includes(language.stage);
    case 'api':
      return availability.apis.includes(language.api);
    case 'compatibility':
      return language.compatibility;
    case 'all':
      for (const part of availability.parts) if (!isAvailable(part, language)) return false;
      return true;
    case 'any':
      for (const part of availability.parts) if (isAvailable(part, language)) return true;
      return false;
  }
}

/** The extension set to `warn` that alone makes something available, if there is one. */
export function warnedExtension(availability: Availability, language: Language): string | undefined {
  const entries = [...language.extensions];
  const isAvailableWith = (warned?: string): boolean => {
    const extensions = new Map(entries.filter(([name, behavior]) => behavior === 'enable' || name === warned));
    return isAvailable(availability, withExtensions(language, extensions));
  };
  return isAvailableWith() ? undefined : entries.find(([name]) => isAvailableWith(name))?.[0];
}

/** "GLSL 4.50" or "GLSL ES 3.00". */
export function describeVersion({ version, es }: Pick<Language, 'version' | 'es'>): string {
  return `GLSL ${es ? 'ES ' : ''}${(version / 100).toFixed(2)}`;
}

/** For a caller that named no API, worded to follow the name of something that only Vulkan has. */
export const NEEDS_VULKAN = "is Vulkan GLSL, so the 'api' option must be 'vulkan'";

export function versionDirective({ version, es, compatibility }: Language): string {
  if (es) return `#version ${version}${version > 100 ? ' es' : ''}`;
  return `#version ${version}${compatibility && version >= 150 ? ' compatibility' : ''}`;
}

/** Where a version gives the same, these are poor advice: two are stopgaps, and one changes what a sampler is. */
const UNADVISED = ['GL_ARB_bindless_texture', 'GL_EXT_gpu_shader4', 'GL_MESA_shader_integer_functions'];

/** Why something is unavailable, worded to follow its name: "needs GLSL 4.00, ES 3.10 or GL_ARB_texture_gather". */
export function explainUnavailable(availability: Availability, language: Language): string {
  switch (availability.kind) {
    case 'since': {
      const { gl, es, extensions } = availability;
      const versions = gl === NEVER ? [] : [describeVersion({ version: gl, es: false })];
      if (es !== NEVER) versions.push(describeVersion({ version: es, es: true }).slice(gl === NEVER ? 0 : 5));
      const advised = versions.length > 0 ? extensions.filter((name) => !UNADVISED.includes(name)) : extensions;
      return `needs ${listAlternatives([...versions, ...advised])}`;
    }
    case 'before':
      return `is not available in ${describeVersion(language)}`;
    case 'stage':
      return `is only available in ${listAlternatives(availability.stages)} shaders`;
    case 'api':
      if (language.isApiInferred && availability.apis.every((api) => api === 'vulkan')) return NEEDS_VULKAN;
      return `is not available when the API is '${language.api}'`;
    case 'compatibility':
      return 'needs desktop GLSL before 1.40, or the compatibility profile';
    case 'all':
      return explainUnavailable(
        availability.parts.find((part) => !isAvailable(part, language)) ?? availability.parts[0],
        language,
      );
    case 'any': {
      // The compatibility profile is no way out for an ES shader.
      const parts = availability.parts.filter(({ kind }) => kind !== 'compatibility' || !language.es);
      // An explanation names one lack, so it would mislead about an alternative that has several.
      const near = parts.filter(
        (part) => part.kind !== 'all' || part.parts.filter((need) => !isAvailable(need, language)).length < 2,
      );
      return [...new Set((near.length > 0 ? near : parts).map((part) => explainUnavailable(part, language)))].join(
        ', or ',
      );
    }
  }
}

export function isWebGl({ api }: Pick<Language, 'api'>): boolean {
  return api === 'webgl1' || api === 'webgl2';
}

/**
 * Whether a shader may be meant for a browser: it is for WebGL, or is ES 1.00 or 3.00 with no API named. What browsers
 * tolerate is then accepted, and every target keeps what WebGL guarantees, such as zeroed variables and clamped indices.
 */
export function isForWeb(language: Language): boolean {
  return isWebGl(language) || (language.isApiInferred === true && language.es && language.version <= 300);
}

/** The advice that goes with a warning about something that only browsers refuse. */
export const BROWSERS_REFUSE = "browsers refuse this; if the shader is not for the web, set the 'api' option to 'gles'";
