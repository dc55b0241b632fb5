import { findDerivativeGroupFault } from '@tepui/glsl-ir';
import { STAGE_INFO } from '@tepui/glsl-parser';
import { at, type LinkContext, report, type StageDraft } from '../context';

/** The size of the workgroup and the way that its derivatives are taken can come from different shaders. */
export function checkDerivativeGroup(context: LinkContext, stage: StageDraft): void {
  const { layout, language, layoutPositions } = stage.shader;
  if (!STAGE_INFO[stage.stage].hasWorkgroups) return;
  const here = at(stage, layoutPositions.derivativeGroup ?? stage.main.pos);
  const message = findDerivativeGroupFault({ workgroupSize: [1, 1, 1], ...layout });
  if (message) report(context, { code: 'layout-mismatch', message, here });
  // Under NV's extension, derivatives are then zero.
  if (layout.derivativeGroup || !language.extensions.has('GL_KHR_compute_shader_derivatives')) return;
  report(context, {
    code: 'missing-layout',
    message: `the ${stage.stage} stage enables GL_KHR_compute_shader_derivatives, but declares no derivative group`,
    here,
    help: "add 'layout(derivative_group_quadsKHR) in;' or 'layout(derivative_group_linearKHR) in;'",
  });
}
