/** Where each qualifier keyword can stand: GLSL 4.60 sections 4.3 to 4.11. */

import { lazy } from '@tepui/base';
import type { Availability } from '@tepui/glsl-parser';
import { all, always, inStage } from '@tepui/glsl-parser';
import {
  FRAMEBUFFER_FETCH,
  IN_FRAGMENT,
  IN_VERTEX,
  PRECISION_QUALIFIERS,
  SINCE_130,
} from '@tepui/glsl-parser/conditions';
import { ATTRIBUTE_AND_VARYING, GLOBAL_IN_AND_OUT } from '../../features';
import * as at from './places';

/** A declaration has at most one keyword of each group but `flag`. */
export type KeywordGroup = 'storage' | 'interpolation' | 'auxiliary' | 'precision' | 'coherence' | 'flag';

export interface KeywordRule {
  readonly group: KeywordGroup;
  readonly places: at.Place;
  /** Where the order is fixed, ranks must not fall. 0 goes anywhere. */
  readonly rank: number;
  /** Outside parameter lists. The parser has seen to it that the word is a keyword at all. */
  readonly availability: Availability;
  readonly isMemory?: boolean;
}

// biome-ignore format: a group to a line
type EarlyKeyword =
  | 'invariant' | 'const'
  | 'smooth' | 'flat' | 'noperspective'
  | 'centroid' | 'sample'
  | 'in' | 'out' | 'inout' | 'attribute' | 'varying' | 'uniform'
  | 'highp' | 'mediump' | 'lowp';

/** The rank of the first keyword that must follow `layout`. */
export const AFTER_LAYOUT = 4;

export function rule(group: KeywordGroup, rank: number, places: at.Place, availability = always): KeywordRule {
  return { group, places, rank, availability };
}

/** The keywords that ES 1.00 or 3.00 can have. */
export const earlyKeywordRules = /* @__PURE__ */ lazy((): Record<EarlyKeyword, KeywordRule> => {
  const varyings = (at.INPUTS | at.OUTPUTS) & ~at.BLOCKS;
  const interpolation = rule('interpolation', 3, varyings);
  const auxiliary = rule('auxiliary', AFTER_LAYOUT, varyings);
  const precision = rule('precision', 7, at.WITH_A_TYPE, PRECISION_QUALIFIERS);
  const legacy = ATTRIBUTE_AND_VARYING;
  return {
    invariant: rule('flag', 2, varyings),
    smooth: interpolation,
    flat: interpolation,
    noperspective: interpolation,
    centroid: auxiliary,
    sample: auxiliary,
    const: rule('flag', 5, at.LOCAL | at.GLOBAL | at.PARAMETER),
    in: rule('storage', 6, at.INPUTS | at.IN_DEFAULT | at.PARAMETER, GLOBAL_IN_AND_OUT),
    out: rule('storage', 6, at.OUTPUTS | at.OUT_DEFAULT | at.PARAMETER, GLOBAL_IN_AND_OUT),
    inout: rule('storage', 6, at.PARAMETER | at.OUT_VARIABLE, all(IN_FRAGMENT, FRAMEBUFFER_FETCH, SINCE_130)),
    attribute: rule('storage', 6, at.IN_VARIABLE, all(legacy, IN_VERTEX)),
    varying: rule(
      'storage',
      6,
      at.IN_VARIABLE | at.OUT_VARIABLE,
      all(legacy, inStage('vertex', 'geometry', 'fragment')),
    ),
    uniform: rule('storage', 6, at.UNIFORMS | at.UNIFORM_DEFAULT),
    highp: precision,
    mediump: precision,
    lowp: precision,
  };
});
