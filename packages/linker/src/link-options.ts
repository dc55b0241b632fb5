import type { Limits } from '@tepui/base';
import type { ResourceLimits } from '@tepui/glsl-ir';

export interface TransformFeedbackOptions {
  /** As `glTransformFeedbackVaryings` takes them: `color`, `weights[2]`, `Block.member`, `gl_NextBuffer`. */
  varyings: readonly string[];
  /** `interleaved` by default. */
  mode?: 'interleaved' | 'separate';
}

export interface LinkOptions {
  /**
   * Makes a library, which needs no `main`: of these functions, or with `true` of all. A name stands for all its
   * overloads, and a signature such as `snoise(vec2)` for one.
   */
  exports?: true | readonly string[];
  /** The program may be any run of stages, to be combined with others in a pipeline. */
  separable?: boolean;
  /** As `glBindAttribLocation`. A `location` in the shader wins, and unknown names are ignored. */
  attribLocations?: Readonly<Record<string, number>>;
  /** As `glBindFragDataLocation` and its indexed form. */
  fragDataLocations?: Readonly<Record<string, number | { location: number; index: number }>>;
  /** Ignored, as in GL, when the shader has `xfb_*` qualifiers. */
  transformFeedback?: TransformFeedbackOptions;
  /** Replaces the limits that the shaders were compiled with. */
  resourceLimits?: Partial<ResourceLimits>;
  limits?: Partial<Pick<Limits, 'diagnostics'>>;
}
