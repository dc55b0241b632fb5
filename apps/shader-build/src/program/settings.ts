import type { Api, Limits } from '@tepui/compiler';

export const APIS = ['webgl1', 'webgl2', 'gles', 'gl', 'vulkan'] as const satisfies readonly Api[];
export const CODE_TARGETS = ['wgsl', 'spirv', 'glsl'] as const;
export const ORIENTATIONS = ['offscreen', 'canvas', 'uniform'] as const;

export type CodeTarget = (typeof CODE_TARGETS)[number];
export type Defines = Readonly<Record<string, string | number | boolean>>;

/** How sources become a program. Plain data, so that it can key the cache and go to a worker. */
export interface CompileSettings {
  api?: Api;
  defines?: Defines;
  /** The text, not a path. */
  prelude?: string;
  /** By default, a program is separable if it lacks a vertex or a fragment shader. */
  separable?: boolean;
  limits?: Partial<Limits>;
}

/** How a program becomes code. */
export interface EmitSettings {
  optimize?: boolean;
  minify?: boolean;
  glslVersion?: string | number;
  orientation?: (typeof ORIENTATIONS)[number];
  group?: number;
  firstBinding?: number;
}

/** `NAME`, `NAME=` or `NAME=value`, as after `-D`. */
export function parseDefine(text: string): [name: string, value: string] {
  const equals = text.indexOf('=');
  return equals < 0 ? [text, '1'] : [text.slice(0, equals), text.slice(equals + 1)];
}
