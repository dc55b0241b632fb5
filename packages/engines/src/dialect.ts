import type { MappedText } from '@tepui/base';
import type { Stage } from '@tepui/compiler';

export const DIALECT_NAMES = [
  'three',
  'three-raw',
  'postprocessing',
  'pixi',
  'babylon',
  'p5',
  'shadertoy',
  'glsl-canvas',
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
}

/** A shader as its author wrote it. */
export interface AuthoredShader {
  stage: Stage;
  source: string | MappedText;
  /** Names the source in diagnostics. */
  path?: string;
  holder?: Holder;
}
