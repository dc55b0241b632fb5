/** Rules about a whole stage, which none of its shaders can be held to alone. */

import type { Variable } from '@tepui/glsl-ir';
import { STAGE_INFO } from '@tepui/glsl-parser';
import { at, type LinkContext, report, type StageDraft } from '../context';
import { limitOf } from '../limits/limit-of';

function findWritten(stage: StageDraft, name: string): Variable | undefined {
  return stage.shader.globals.find((variable) => variable.builtin && variable.written && variable.name === name);
}

/** GLSL 1.30 section 7.1. Later versions, and ES, leave the position undefined instead. */
export function checkPositionWritten(context: LinkContext, stage: StageDraft): void {
  if (context.es || context.version >= 140 || findWritten(stage, 'gl_Position')) return;
  const message = "before GLSL 1.40, a vertex shader must write 'gl_Position'";
  report(context, { code: 'missing-position', message, here: at(stage, stage.main.pos) });
}

function checkExclusive(context: LinkContext, stage: StageDraft, first?: Variable, second?: Variable): void {
  if (!first || !second) return;
  report(context, {
    code: 'conflicting-outputs',
    message: `a ${stage.stage} stage cannot write both '${first.name}' and '${second.name}'`,
    here: at(stage, first.pos, `'${first.name}' here`),
    there: at(stage, second.pos, `'${second.name}' here`),
  });
}

/** GLSL 4.60 sections 7.1.1 and 7.1.7. */
function checkClipping(context: LinkContext, stage: StageDraft): void {
  const clip = findWritten(stage, 'gl_ClipDistance');
  const cull = findWritten(stage, 'gl_CullDistance');

  checkExclusive(context, stage, findWritten(stage, 'gl_ClipVertex'), clip ?? cull);
  if (!clip || !cull) return;
  const total = clip.type.components + cull.type.components;
  const limit = limitOf(context, 'gl_MaxCombinedClipAndCullDistances');
  if (total <= limit) return;
  report(context, {
    code: 'too-many-resources',
    message: `the ${stage.stage} stage uses ${total} clip and cull distances, and gl_MaxCombinedClipAndCullDistances allows ${limit}`,
    here: at(stage, clip.pos, `${clip.type.components} here`),
    there: at(stage, cull.pos, `${cull.type.components} here`),
  });
}

/** GLSL 4.60 section 7.1.7: one way of writing colours. */
function checkColorOutputs(context: LinkContext, stage: StageDraft): void {
  const color = findWritten(stage, 'gl_FragColor');
  const data = findWritten(stage, 'gl_FragData');
  const own = stage.shader.globals.find(({ mode, builtin, written }) => mode === 'out' && !builtin && written);
  checkExclusive(context, stage, color, data);
  checkExclusive(context, stage, color ?? data, own);
}

export function checkStage(context: LinkContext, stage: StageDraft): void {
  const { laterStages, subroutines } = context.families;
  laterStages?.checkRequiredLayouts(context, stage);
  if (stage.stage === 'vertex') context.families.desktop?.checkPositionWritten(context, stage);
  if (STAGE_INFO[stage.stage].emitsVertices) laterStages?.checkStreams(context, stage);
  if (stage.stage === 'fragment') checkColorOutputs(context, stage);
  else checkClipping(context, stage);
  if (!context.es) subroutines?.checkSubroutines(context, stage);
}
