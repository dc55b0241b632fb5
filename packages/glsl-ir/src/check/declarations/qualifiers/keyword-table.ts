/** Where each qualifier keyword can stand: GLSL 4.60 sections 4.3 to 4.11. */

import { lazy } from '@tepui/base';
import type { Availability, ast } from '@tepui/glsl-parser';
import { all, always, inStage } from '@tepui/glsl-parser';
import {
  FRAMEBUFFER_FETCH,
  IN_FRAGMENT,
  IN_VERTEX,
  IN_WORKGROUPS,
  PRECISION_QUALIFIERS,
  SINCE_130,
} from '@tepui/glsl-parser/conditions';
import { PAYLOADS } from '../../../ir/payloads';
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

/** The rank of the first keyword that must follow `layout`. */
export const AFTER_LAYOUT = 4;

const rules = /* @__PURE__ */ lazy((): Record<ast.QualifierKeyword, KeywordRule> => {
  const rule = (group: KeywordGroup, rank: number, places: at.Place, availability = always): KeywordRule => ({
    group,
    places,
    rank,
    availability,
  });
  const varyings = (at.INPUTS | at.OUTPUTS) & ~at.BLOCKS;
  const memory = { isMemory: true, ...rule('flag', 0, at.UNIFORM_VARIABLE | at.BUFFERS | at.PARAMETER) };
  const coherence: KeywordRule = { ...memory, group: 'coherence' };
  const interpolation = rule('interpolation', 3, varyings);
  const perVertex = rule('interpolation', 3, at.IN_VARIABLE | at.IN_BLOCK);
  const auxiliary = rule('auxiliary', AFTER_LAYOUT, varyings);
  const precision = rule('precision', 7, at.WITH_A_TYPE, PRECISION_QUALIFIERS);
  const payload = (keyword: ast.PayloadKeyword): KeywordRule =>
    rule('storage', 6, at.PAYLOAD_VARIABLE | at.PAYLOAD_BLOCK, inStage(...PAYLOADS[keyword].stages));
  const legacy = ATTRIBUTE_AND_VARYING;
  return {
    precise: rule('flag', 1, (at.WITH_A_TYPE & ~at.STRUCT_MEMBER) | at.BLOCKS),
    invariant: rule('flag', 2, varyings),
    smooth: interpolation,
    flat: interpolation,
    noperspective: interpolation,
    pervertexEXT: perVertex,
    pervertexNV: perVertex,
    centroid: auxiliary,
    sample: auxiliary,
    patch: rule('auxiliary', AFTER_LAYOUT, at.INPUTS | at.OUTPUTS),
    perprimitiveEXT: rule('auxiliary', AFTER_LAYOUT, at.INPUTS | at.OUTPUTS, inStage('mesh', 'fragment')),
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
    buffer: rule('storage', 6, at.BUFFERS | at.BUFFER_DEFAULT),
    shared: rule(
      'storage',
      6,
      at.SHARED_VARIABLE | at.SHARED_BLOCK | at.SHARED_MEMBER | at.SHARED_DEFAULT,
      IN_WORKGROUPS,
    ),
    rayPayloadEXT: payload('rayPayloadEXT'),
    rayPayloadInEXT: payload('rayPayloadInEXT'),
    hitAttributeEXT: payload('hitAttributeEXT'),
    callableDataEXT: payload('callableDataEXT'),
    callableDataInEXT: payload('callableDataInEXT'),
    taskPayloadSharedEXT: payload('taskPayloadSharedEXT'),
    highp: precision,
    mediump: precision,
    lowp: precision,
    coherent: coherence,
    devicecoherent: coherence,
    queuefamilycoherent: coherence,
    workgroupcoherent: coherence,
    subgroupcoherent: coherence,
    shadercallcoherent: coherence,
    nonprivate: { ...memory, places: memory.places | at.UNIFORMS },
    volatile: memory,
    restrict: memory,
    readonly: memory,
    writeonly: memory,
    nonuniformEXT: rule('flag', 0, at.LOCAL | at.GLOBAL | at.PARAMETER | at.RETURN_TYPE | at.INPUTS),
  };
});

export function keywordRule(keyword: ast.QualifierKeyword): KeywordRule {
  return rules()[keyword];
}
