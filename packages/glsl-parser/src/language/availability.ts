import { STAGE_INFO, STAGES, type Stage, type StageInfo } from './stages';

export const APIS = ['webgl1', 'webgl2', 'gles', 'gl', 'vulkan'] as const;
export type Api = (typeof APIS)[number];

/**
 * When a keyword, a feature or a built-in exists. It is data rather than a function, so that the same value both
 * answers the question and says what would change the answer.
 */
export type Availability =
  | { readonly kind: 'since'; readonly gl: number; readonly es: number; readonly extensions: readonly string[] }
  | { readonly kind: 'before'; readonly gl: number; readonly es: number }
  | { readonly kind: 'stage'; readonly stages: readonly Stage[] }
  | { readonly kind: 'api'; readonly apis: readonly Api[] }
  | { readonly kind: 'compatibility' }
  | { readonly kind: 'all' | 'any'; readonly parts: readonly Availability[] };

/** A version that no shader has. */
export const NEVER = 9999;

/** From these desktop and ES versions on, or wherever one of the extensions is enabled. */
// @__NO_SIDE_EFFECTS__
export function since(gl: number, es: number, ...extensions: string[]): Availability {
  return { kind: 'since', gl, es, extensions };
}

// @__NO_SIDE_EFFECTS__
export function withExtension(...extensions: string[]): Availability {
  return since(NEVER, NEVER, ...extensions);
}

/** Below these desktop and ES versions. */
// @__NO_SIDE_EFFECTS__
export function before(gl: number, es: number): Availability {
  return { kind: 'before', gl, es };
}

// @__NO_SIDE_EFFECTS__
export function inStage(...stages: Stage[]): Availability {
  return { kind: 'stage', stages };
}

/** In each stage whose row passes the test. */
// @__NO_SIDE_EFFECTS__
export function inStageWhere(test: (stage: StageInfo) => boolean): Availability {
  return inStage(...STAGES.filter((stage) => test(STAGE_INFO[stage])));
}

// @__NO_SIDE_EFFECTS__
export function inApi(...apis: Api[]): Availability {
  return { kind: 'api', apis };
}

// @__NO_SIDE_EFFECTS__
export function all(...parts: Availability[]): Availability {
  return { kind: 'all', parts };
}

// @__NO_SIDE_EFFECTS__
export function any(...parts: Availability[]): Availability {
  return { kind: 'any', parts };
}

export const always: Availability = { kind: 'all', parts: [] };

/** Desktop GLSL with the fixed-function built-ins: see `Language.compatibility`. */
export const compatibility: Availability = { kind: 'compatibility' };
