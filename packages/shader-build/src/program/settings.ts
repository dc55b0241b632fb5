import type { CompileOptions, GlslOptions, LinkOptions, SpirvOptions, WgslOptions } from '@tepui/compiler';
import type { DialectName } from '@tepui/engines';

export { DIALECT_NAMES, type DialectName } from '@tepui/engines';

export const CODE_TARGETS = ['wgsl', 'spirv', 'glsl'] as const;
export const ORIENTATIONS = ['offscreen', 'canvas', 'uniform'] as const;
export const TARGET_ENVS = ['vulkan1.0', 'vulkan1.1', 'vulkan1.2', 'vulkan1.3', 'vulkan1.4'] as const;
export const SPIRV_VERSIONS = ['1.0', '1.1', '1.2', '1.3', '1.4', '1.5', '1.6'] as const;

export type CodeTarget = (typeof CODE_TARGETS)[number];
export type Defines = Readonly<Record<string, string | number | boolean>>;

/** As a prelude, it stands for the dialect of that name. */
export const THREE = 'three';

/** How sources become a program. Plain data, so that it can key the cache and go to a worker. */
export interface CompileSettings
  extends Pick<CompileOptions, 'api' | 'defines' | 'extensions' | 'resourceLimits' | 'limits'>,
    Pick<LinkOptions, 'exports' | 'attribLocations' | 'fragDataLocations' | 'transformFeedback'> {
  /** By default it is recognised. */
  dialect?: DialectName;
  /** The text, or `THREE`. Not a path. */
  prelude?: string;
  /** By default, a program is separable if it lacks a vertex or a fragment shader. */
  separable?: boolean;
}

/** How a program becomes code. Each writer takes the settings that it knows. */
export interface EmitSettings extends WgslOptions, SpirvOptions, Pick<GlslOptions, 'minify' | 'mangle'> {
  glslVersion?: string | number;
}

/** Records and not lists, so that the compiler notices an option that is left out. */
const COMPILE_SETTINGS: Record<Exclude<keyof CompileSettings, 'prelude'>, true> = {
  api: true,
  dialect: true,
  defines: true,
  extensions: true,
  resourceLimits: true,
  limits: true,
  exports: true,
  separable: true,
  attribLocations: true,
  fragDataLocations: true,
  transformFeedback: true,
};

const EMIT_SETTINGS: Record<keyof EmitSettings, true> = {
  optimize: true,
  inexact: true,
  constants: true,
  minify: true,
  mangle: true,
  glslVersion: true,
  orientation: true,
  mediump: true,
  group: true,
  firstBinding: true,
  fragColorTargets: true,
  entryPoints: true,
  coordinates: true,
  bindings: true,
  uniformBuffers: true,
  attributes: true,
  varyings: true,
  prefix: true,
  uniformParameters: true,
  sourceMap: true,
  keepFunctions: true,
  integerTextureWrap: true,
  boundFetches: true,
  singleModule: true,
  stageFunctions: true,
  featureLevel: true,
  targetEnv: true,
  spirvVersion: true,
  debugLines: true,
  debugNames: true,
  pointSize: true,
  clampIndices: true,
  demoteOnDiscard: true,
};

/** Just these of a wider set of options, which may hold functions, or paths that would spoil a cache key. */
function pick(options: object, settings: object): object {
  return Object.fromEntries(Object.keys(settings).map((name) => [name, Reflect.get(options, name)]));
}

export function compileSettingsOf(options: Omit<CompileSettings, 'prelude'>): CompileSettings {
  return pick(options, COMPILE_SETTINGS);
}

export function emitSettingsOf(options: EmitSettings): EmitSettings {
  return pick(options, EMIT_SETTINGS);
}

/** The `exports` setting for names as they are typed, where `*` is every function. */
export function exportsOf(names: string[]): true | string[] {
  return names.includes('*') || names;
}

/** `NAME`, `NAME=` or `NAME=value`, as after `-D`. */
export function parseDefine(text: string): [name: string, value: string] {
  const equals = text.indexOf('=');
  return equals < 0 ? [text, '1'] : [text.slice(0, equals), text.slice(equals + 1)];
}
