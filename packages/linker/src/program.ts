import type { Locator } from '@tepui/base';
import type {
  DeviceSource,
  IrFunction,
  ResourceLimits,
  StageLayout,
  UnwrittenDeviceSource,
  Variable,
} from '@tepui/glsl-ir';
import type { Language, Stage } from '@tepui/glsl-parser';
import type { LinkOptions } from './link-options';
import type { Reflection } from './reflection/reflection';

/** Where transform feedback writes an output, or a part of one. */
export interface FeedbackCapture {
  /** Member and element indices that lead from the variable to the part; empty for all of it. */
  readonly path: readonly number[];
  readonly buffer: number;
  readonly offset: number;
  readonly stride: number;
}

/** A global with what linking decided about it. Numbers that do not apply are `UNSET`. */
export interface LinkedVariable {
  readonly variable: Variable;
  /**
   * Referenced by code that `main` can reach, or by the initializer of an active global. An output that is captured
   * and a global whose initializer has side effects are active too.
   */
  readonly active: boolean;
  /**
   * Of an input or an output that is not a built-in, explicit or assigned, and equal on both sides of a varying.
   * A varying that is not built in gets one if either side is active.
   */
  readonly location: number;
  /** `UNSET` unless one side of the varying wrote it. */
  readonly component: number;
  /** Of an explicitly located scalar or vector, or an array of them: how wide the locations that it covers are. */
  readonly numPackedComponents: number;
  /** A fragment output's blend index, from its qualifier or from `fragDataLocations`. */
  readonly index: number;
  /** Of a uniform or a buffer, from whichever stage gives it one. */
  readonly binding: number;
  /** Of each member of an input or output block, in its first element; otherwise empty. */
  readonly memberLocations: readonly number[];
  readonly feedback: readonly FeedbackCapture[];
}

/** A function that a library offers. */
export interface Export<Fn> {
  readonly function: Fn;
  /** As the `exports` option takes it: `snoise(vec2)`. */
  readonly signature: string;
  /** For targets without overloads: `snoise`, or `snoise_vec2` if the source has several of that name. */
  readonly uniqueName: string;
}

export interface LinkedStage {
  readonly stage: Stage;
  readonly language: Language;
  readonly path: string;
  readonly locator: Locator;
  /** Merged over the stage's shaders. */
  readonly layout: Readonly<StageLayout>;
  /** In order of initialisation. Every array is sized, but for the last member of a buffer block. */
  readonly globals: readonly LinkedVariable[];
  /** Those that `main` or a global's initializer can reach, each after its callees. `main` is the last. */
  readonly functions: readonly IrFunction[];
  /** Those that it was compiled with. A binary may not record them. */
  readonly resourceLimits?: ResourceLimits;
  /** Makes it a library, the only stage of its program. These count as reached, and `main` is empty. */
  readonly exports?: readonly Export<IrFunction>[];
}

/** What it takes to compile and link a program again for another device. Plain JSON. */
export interface DeviceSources {
  /** Of the stages in which the device decides something. */
  readonly shaders: readonly (DeviceSource | UnwrittenDeviceSource)[];
  readonly linkOptions: Pick<LinkOptions, 'attribLocations' | 'fragDataLocations' | 'transformFeedback'>;
}

/** A linked program. A stage made of one shader shares that shader's IR; one made of several has a merged copy. */
export interface Program {
  readonly kind: 'linked';
  /** In pipeline order. */
  readonly stages: readonly LinkedStage[];
  readonly separable: boolean;
  readonly reflection: Reflection;
  /** Those that it was held to. */
  readonly resourceLimits: ResourceLimits;
  /** It came from a binary, so GLSL output takes no feature of its version on trust. */
  readonly loaded?: boolean;
  /** Of one from a binary: throws if it breaks a rule of GLSL. `expectProgram` calls it, and so every emitter does. */
  readonly verify?: () => void;
  /** Present if the stages hold a guess at what only the device knows. GLSL output then starts from these. */
  readonly deviceSources?: DeviceSources;
}

/** What a binary keeps of a program. */
export type StoredProgram = Pick<Program, 'stages' | 'separable' | 'resourceLimits'>;
