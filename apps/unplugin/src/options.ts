import type { Api, GlslLayout, GlslOptions, GpuEmitOptions, Layout, Limits, ShaderInfo, Stage } from '@tepui/compiler';

export interface Options extends Pick<GpuEmitOptions, 'optimize' | 'orientation' | 'group' | 'firstBinding'> {
  /** Whose rules to apply. By default, `gles` or `gl`, as `#version` says. */
  api?: Api;
  /** Macros for checking and compiling. A plain import comes back without them. */
  defines?: Readonly<Record<string, string | number | boolean>>;
  /** The text that an engine puts before each shader. A plain import is checked with it, and comes back without it. */
  prelude?: string | ((stage: Stage, source: string) => string | undefined);
  /** The sources of an engine's `#include <chunk>` lines. By default, those of the project's three.js, if it has one. */
  chunks?: Readonly<Record<string, string>>;
  /** `false` leaves plain imports unchecked. */
  check?: boolean;
  /** Passes plain imports through `minifySource`, and minifies `?target=glsl`. */
  minify?: boolean;
  /** Retargets `?target=glsl`. */
  glslVersion?: GlslOptions['version'];
  /** Searched for `#include` after the including file's own directory, and before npm packages. */
  includeDirs?: readonly string[];
  /** Allows `#include` only inside these directories, after all links are followed. */
  includeRoots?: readonly string[];
  limits?: Partial<Limits>;
  /** A declaration file to keep up to date with the uniforms of the shaders in its directory and below. */
  types?: string;
  /** The directory of the program cache, or `false` for none. */
  cache?: string | false;
}

/** What `import program from './wave.frag?target=wgsl'` gives. `Stages` are those that it is known to have. */
export interface ShaderProgram<Target extends 'wgsl' | 'spirv' | 'glsl', Stages extends Stage = Stage> {
  stages: Record<Stages, { code: Target extends 'spirv' ? Uint32Array<ArrayBuffer> : string; info: ShaderInfo }>;
  layout: Target extends 'glsl' ? GlslLayout : Layout;
}
