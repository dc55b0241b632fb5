import type { Stage } from '@tepui/glsl-parser';
import type { Program } from '@tepui/linker';
import type { NirProgram, ShaderInfo } from '@tepui/nir';
import type { HostOptions } from './host-options';
import type { Library } from './library/library';
import type { SourceMapV3 } from './text/source-map';
import type { StageFunction } from './wgsl/stage-function';

/** A linked GLSL program, or one that is already NIR. */
export type EmittableProgram = Program | NirProgram;

export interface EmitOptions {
  /** Defaults to true. */
  optimize?: boolean;
  /** By default only a float's last bits may change. `false` forbids that, and `true` also lets NaN and infinities change. */
  inexact?: boolean;
  /** Values for specialisation constants, by name or by id. They become plain constants, and `layout` follows them. */
  constants?: Readonly<Record<string, number | boolean>>;
  /** Of a library, or a stage that is a plain function: goes before each name that it declares, so that several can share a shader. */
  prefix?: string;
  /** Of a library: whether its functions take the loose uniforms that they use as parameters. Defaults to true. */
  uniformParameters?: boolean;
}

/** For the targets that bind by number and have their own coordinate conventions. */
export interface GpuEmitOptions extends EmitOptions, HostOptions {
  /**
   * `offscreen` (the default) lays rows out as GL does, bottom first, so that a texture drawn to can be sampled with
   * GL's coordinates. `canvas` draws upright on a presented surface. `uniform` chooses between them at run time.
   */
  orientation?: 'offscreen' | 'canvas' | 'uniform';
  /** With `f16`, `mediump` and `lowp` float arithmetic is done in 16 bits, for which `layout` lists a feature. Defaults to `f32`. */
  mediump?: 'f32' | 'f16';
  /** The bind group or descriptor set of resources that have no explicit one. Defaults to 0. */
  group?: number;
  /** The lowest binding number to assign. Defaults to 0. */
  firstBinding?: number;
  /** The number of colour targets that `gl_FragColor` is written to. Defaults to 1. */
  fragColorTargets?: number;
  /** Each defaults to `main`. */
  entryPoints?: Partial<Record<Stage, string>>;
}

export interface Emitted<Code, Layout> {
  /** Empty for a library. `sourceMap` and `function` are there if WGSL's options asked for them. */
  stages: Partial<Record<Stage, { code: Code; info: ShaderInfo; sourceMap?: SourceMapV3; function?: StageFunction }>>;
  /** If the program was linked with `exports`. */
  library?: Library;
  layout: Layout;
}
