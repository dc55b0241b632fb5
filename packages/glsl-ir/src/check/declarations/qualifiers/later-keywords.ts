/** Where the qualifier keywords of later versions and extensions can stand. */

import { lazy } from '@tepui/base';
import type { ast } from '@tepui/glsl-parser';
import { inStage } from '@tepui/glsl-parser';
import { IN_WORKGROUPS } from '@tepui/glsl-parser/conditions';
import { PAYLOADS } from '../../../ir/payloads';
import { AFTER_LAYOUT, earlyKeywordRules, type KeywordRule, rule } from './keyword-table';
import * as at from './places';

export const keywordRules = /* @__PURE__ */ lazy((): Record<ast.QualifierKeyword, KeywordRule> => {
  const memory = { isMemory: true, ...rule('flag', 0, at.UNIFORM_VARIABLE | at.BUFFERS | at.PARAMETER) };
  const coherence: KeywordRule = { ...memory, group: 'coherence' };
  const perVertex = rule('interpolation', 3, at.IN_VARIABLE | at.IN_BLOCK);
  const payload = (keyword: ast.PayloadKeyword): KeywordRule =>
    rule('storage', 6, at.PAYLOAD_VARIABLE | at.PAYLOAD_BLOCK, inStage(...PAYLOADS[keyword].stages));
  return {
    ...earlyKeywordRules(),
    precise: rule('flag', 1, (at.WITH_A_TYPE & ~at.STRUCT_MEMBER) | at.BLOCKS),
    pervertexEXT: perVertex,
    pervertexNV: perVertex,
    patch: rule('auxiliary', AFTER_LAYOUT, at.INPUTS | at.OUTPUTS),
    perprimitiveEXT: rule('auxiliary', AFTER_LAYOUT, at.INPUTS | at.OUTPUTS, inStage('mesh', 'fragment')),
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
