import type {
  CompileOptions,
  GlslLayout,
  GlslOptions,
  Layout,
  Library,
  LinkOptions,
  ShaderInfo,
  SourceMapV3,
  SpirvOptions,
  Stage,
  StageFunction,
  WgslOptions,
} from '@tepui/compiler';
import type { DialectName } from '@tepui/engines';
import type { TextOptions } from './text-options';

/** A shader whose prelude is wanted. Its path is absolute. */
export interface ShaderSource {
  path: string;
  stage: Stage;
  source: string;
}

/** Besides its own, the plugin takes the options of `compile`, `link` and the writers. */
export interface Options
  extends Pick<CompileOptions, 'api' | 'extensions' | 'resourceLimits' | 'limits'>,
    Pick<LinkOptions, 'attribLocations' | 'fragDataLocations' | 'transformFeedback'>,
    Pick<GlslOptions, 'mangle'>,
    WgslOptions,
    SpirvOptions,
    TextOptions {
  /** The engine or site that the shaders are written for. By default it is recognised. */
  dialect?: DialectName;
  /** Macros for checking and compiling. A plain import comes back without them. */
  defines?: CompileOptions['defines'];
  /**
   * The text that an engine puts before each shader, or `three` for that of three.js's `ShaderMaterial`. A plain import
   * is checked with it, and comes back without it.
   */
  prelude?: string | ((shader: ShaderSource) => string | undefined);
  /** The sources of an engine's `#include <chunk>` lines. By default, those of the project's three.js, if it has one. */
  chunks?: Readonly<Record<string, string>>;
  /** `false` leaves plain imports unchecked. */
  check?: boolean;
  /** Passes plain imports through `minifySource`, and minifies `?target=glsl`. */
  minify?: boolean;
  /** Retargets `?target=glsl`. */
  glslVersion?: GlslOptions['version'];
  /** Searched for `#include` after the including file's own directory, and before npm packages. Defaults to `['.']`. */
  includeDirs?: readonly string[];
  /** Allows `#include` only inside these directories, after all links are followed. */
  includeRoots?: readonly string[];
  /** A declaration file to keep up to date with the uniforms of the shaders in its directory and below. */
  types?: string;
  /** The directory of the program cache, or `false` for none. */
  cache?: string | false;
  /**
   * Compiles the shaders of PixiJS filters and three.js materials for the adapters' `/precompiled` entries. `recording` is a
   * directory in which Vite's server keeps any others that a page draws, for builds to compile too.
   */
  precompile?: boolean | { recording: string };
}

export function recordingOf({ precompile }: Options): string | undefined {
  return typeof precompile === 'object' ? precompile.recording : undefined;
}

/** What `import program from './wave.frag?target=wgsl'` gives. `Stages` are those that it is known to have. */
export interface ShaderProgram<Target extends 'wgsl' | 'spirv' | 'glsl', Stages extends Stage = Stage> {
  stages: Record<
    Stages,
    {
      code: Target extends 'spirv' ? Uint32Array<ArrayBuffer> : string;
      info: ShaderInfo;
      sourceMap?: SourceMapV3;
      function?: StageFunction;
    }
  >;
  layout: Target extends 'glsl' ? GlslLayout : Layout;
}

/** What `import noise from './noise.glsl?library=wgsl'` gives. */
export interface ShaderLibrary<Target extends 'wgsl' | 'glsl'> extends Library {
  layout: Target extends 'glsl' ? GlslLayout : Layout;
}
