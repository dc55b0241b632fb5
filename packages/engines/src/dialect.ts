import type { Limits, MappedText } from '@tepui/base';
import type { Api, Stage } from '@tepui/compiler';

/** `none` is plain GLSL. */
export const DIALECT_NAMES = [
  'none',
  'three',
  'three-raw',
  'postprocessing',
  'pixi',
  'babylon',
  'p5',
  'shadertoy',
  'glsl-canvas',
  'glsl-viewer',
  'gl-transitions',
  'isf',
] as const;

export type DialectName = (typeof DIALECT_NAMES)[number];

export type Values = Readonly<Record<string, string | number | boolean>>;

/** What is known of the call that holds a shader's string. */
export interface Holder {
  /** The function or class as its package names it: `ShaderMaterial`, `GlProgram.from`. For `super(...)`, the base class. */
  callee?: string;
  /** The npm package that the callee was imported from. */
  from?: string;
  /** The property whose value the string is, such as `fragmentShader`. */
  property?: string;
  defines?: Values;
  /** The call's other properties, such as `glslVersion`, `lights` and `vertexColors`. A named constant is its name: `'GLSL3'`. */
  options?: Values;
  /** Whether `options` are all that the material will have. If not, one that the shader needs is assumed. */
  complete?: boolean;
}

/** A shader as its author wrote it. */
export interface AuthoredShader {
  stage: Stage;
  source: string | MappedText;
  /** Names the source in diagnostics. */
  path?: string;
  holder?: Holder;
  /** Text of the user's, which is read after the host's own and before the source. */
  prelude?: string;
}

/** What the host may have been told, though no source says so. */
export interface Assumptions {
  /** As the compiler's `defines`. */
  defines?: Values;
  /** As a holder's `options`. */
  options?: Values;
}

export interface Guess extends Assumptions {
  /** It only says which language the text is in, so nobody need be told of it. */
  isSpelling?: boolean;
  /** It could hide the author's own errors, so it is kept only if none is left. */
  mustCure?: boolean;
}

/**
 * What three.js knows of a material as it draws it, under the names that `onBeforeCompile` is given them by: `instancing`,
 * `numDirLights`, `toneMapping`, `defines` and the rest. What is left out is off.
 */
export interface ThreeParameters {
  readonly [name: string]: unknown;
}

/** How the shaders of one program are to be read. Plain data, so that it can key a cache. */
export interface DialectChoice extends Assumptions {
  name: DialectName;
  /** Why this one, as in "the project depends on 'three'". */
  reason?: string;
  /** For people: what had to be assumed, and would change the output if it were otherwise. */
  assumed?: string[];
  /** The engine's release: 165 for three.js r165, or 8 for PixiJS 8. By default, the newest. */
  release?: number;
  /** For three.js, what the renderer knows of a material as it draws it. */
  parameters?: ThreeParameters;
}

/** All that a dialect knows of the shader in hand. */
export interface Context {
  stage: Stage;
  path: string;
  /** Infinity for the newest. */
  release: number;
  /** The holder's options, over those that are assumed. */
  options: Values;
  /** The macros that the host writes into the text. */
  hostDefines: Values;
  /** The macros that the compiler is given, and that the dialect must not define again. */
  givenDefines: Values;
  parameters: ThreeParameters | undefined;
  limits: Limits;
  /** One of the engine's chunks, or why there is none. */
  chunk(name: string): MappedText | Error;
  /** Counts text that the expansion makes against the limit on a source's size. */
  spend(characters: number, at: MappedText): void;
}

/** What the driver is given: the head, any prelude of the user's, the body and the tail. */
export interface Assembly {
  api: Api;
  head?: MappedText | string;
  body: MappedText;
  tail?: MappedText | string;
  /** What was done to the body, for the files that it includes. A bundler puts those in place before the host sees them. */
  rewrite?: (included: MappedText) => MappedText;
}

export interface Dialect {
  title: string;
  /** The npm package that has its chunks, and whose release it follows. */
  engine?: EngineName;
  expand(source: MappedText, context: Context): Assembly;
  /** What the stages of a program settle for one another. */
  optionsOf?(shaders: readonly AuthoredShader[]): Values;
  /** What to try, one after another, if the shaders fail. `code` is all their text, without comments. */
  guesses?(code: string, shaders: readonly AuthoredShader[]): Guess[];
  /** The vertex shader, in this dialect, that the host draws a lone fragment shader with. */
  vertex?(fragment: string, choice: DialectChoice, holder: Holder | undefined): string | undefined;
}

export type EngineName = 'three' | 'pixi.js' | '@babylonjs/core';
