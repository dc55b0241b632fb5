import type { Type } from '@tepui/glsl-ir';
import { exchangedType } from '@tepui/glsl-ir';
import type { Place } from '../context';
import { at, type Global, type LinkContext, report, type StageDraft } from '../context';
import { type LimitName, limitOf, STAGE_WORDS } from './limit-of';
import { countComponents, Tally } from './tally';

/** One past the highest location that a varying may be given in a shader. */
export function varyingLocationLimit(context: LinkContext): number {
  return Math.max(32, limitOf(context, 'gl_MaxVaryingVectors'));
}

function limitName(context: LinkContext, { stage }: StageDraft, mode: 'in' | 'out'): LimitName {
  if (context.es && context.version === 100) return 'gl_MaxVaryingVectors';
  const inVectors = context.es && (stage === 'vertex' || stage === 'fragment');
  return `gl_Max${STAGE_WORDS[stage]}${mode === 'in' ? 'Input' : 'Output'}${inVectors ? 'Vectors' : 'Components'}`;
}

/** OpenGL 4.6 sections 11.2.1.2.3 and 11.3.4.5: these two stages write several vertices, and their sum is limited. */
export function checkTotalOutput(context: LinkContext, stage: StageDraft, total: number, largest?: Place): void {
  const { verticesOut } = stage.layout;
  const name: LimitName = `gl_Max${STAGE_WORDS[stage.stage]}TotalOutputComponents`;
  const limit = limitOf(context, name);
  if (total <= limit) return;
  report(context, {
    code: 'too-many-resources',
    message: `the ${stage.stage} stage writes ${total} output components in all, and ${name} allows ${limit}`,
    here: at(stage, stage.shader.layoutPositions.verticesOut ?? stage.main.pos, `${verticesOut} vertices`),
    there: largest,
  });
}

/** OpenGL 4.6 section 11.1.2.1. Returns whether the varyings fit. */
export function checkVaryingLimits(
  context: LinkContext,
  stage: StageDraft,
  mode: 'in' | 'out',
  globals: readonly Global[],
): boolean {
  if (context.api === 'vulkan' || globals.length === 0) return true;
  const errorsBefore = context.reporter.errorCount;
  const perVertex = new Tally();
  const perPatch = new Tally();
  const types: Type[] = [];
  for (const { variable } of globals) {
    const type = exchangedType(stage.stage, variable);
    (variable.qualifiers.patch ? perPatch : perVertex).add(stage, variable, countComponents(type));
    types.push(type);
  }
  const name = limitName(context, stage, mode);
  const owner = `the ${stage.stage} stage`;
  const what = mode === 'in' ? 'input' : 'output';
  if (perVertex.check(context, owner, `${what} components`, name, name.endsWith('Vectors') ? 4 : 1) && context.isForWeb)
    perVertex.checkPacking(context, `the ${what}s of ${owner}`, types, name);
  const { verticesOut } = stage.layout;
  if (mode === 'out' && verticesOut !== undefined)
    context.families.laterStages?.checkTotalOutput(
      context,
      stage,
      perVertex.total * verticesOut + perPatch.total,
      perVertex.place(),
    );
  perPatch.check(context, owner, 'patch components', 'gl_MaxTessPatchComponents');
  return context.reporter.errorCount === errorsBefore;
}
