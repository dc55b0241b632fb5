/** When a fragment is tested and when it runs: GL_ARB_post_depth_coverage and GL_ARB_fragment_shader_interlock. */

import { type ast, withExtension } from '@tepui/glsl-parser';
import type { BuiltinSignature } from '../../../ir/ir';
import { allows, type Context, error } from '../../context';
import { whyNotAlwaysReached } from '../../functions/always-reached';
import { chosen } from '../qualifiers/layout-qualifiers';
import type { Layout } from '../qualifiers/written';
import { setLayout } from './stage-layout';

export function declareFragmentOrder(cx: Context, layout: Layout): void {
  const [coverage, interlock] = [layout.get('post_depth_coverage'), layout.get('interlock')];
  if (coverage) setLayout(cx, 'postDepthCoverage', true, coverage);
  if (interlock) setLayout(cx, 'interlock', chosen(layout, 'interlock'), interlock);
}

/** Only ARB's form of the extension turns early tests on by itself. */
export function checkCoverageTests(cx: Context): void {
  const pos = cx.declarations.layoutPositions.postDepthCoverage;
  if (pos === undefined || cx.layout.earlyFragmentTests || allows(cx, withExtension('GL_ARB_post_depth_coverage')))
    return;
  error(cx, 'missing-layout', "'post_depth_coverage' needs 'early_fragment_tests' too", { pos });
}

/** In the order in which `main` must call them. */
const INTERLOCK_CALLS = ['beginInvocationInterlock', 'endInvocationInterlock'];

export function checkInterlockCall(cx: Context, { name, operation }: BuiltinSignature, span: ast.Span): void {
  const turn = INTERLOCK_CALLS.indexOf(operation);
  if (turn < 0) return;
  const made = cx.code.interlockCalls;
  cx.code.interlockCalls = Math.max(made, turn + 1);
  let place = whyNotAlwaysReached(cx);
  if (!place && turn !== made) place = turn < made ? 'twice' : 'before the critical section has begun';
  if (place) error(cx, 'misplaced-barrier', `a fragment shader cannot call '${name}' ${place}`, span);
}
