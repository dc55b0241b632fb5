/** What the two ways of asking for transform feedback share: OpenGL 4.6 section 11.1.2.1. */

import type { Position } from '@tepui/base';
import { highestOf } from '@tepui/base';
import { feedbackAlignment, feedbackSize, roundUp, type Type, UNSET } from '@tepui/glsl-ir';
import type { Capture, Place } from '../context';
import { at, type LinkContext, report, type StageDraft } from '../context';
import { limitOf } from '../limits/limit-of';
import { findOverlaps } from '../locations/allocator';

export function extentOf(type: Type): Pick<Capture, 'count' | 'alignment'> {
  return { count: feedbackSize(type), alignment: feedbackAlignment(type) };
}

function refuse(context: LinkContext, stage: StageDraft, message: string, here: Capture, there?: Capture): void {
  const placeOf = ({ pos, name, start, count }: Capture): Place =>
    at(stage, pos, `'${name}' takes bytes ${start} to ${start + count - 1}`);
  report(context, { code: 'invalid-feedback', message, here: placeOf(here), there: there && placeOf(there) });
}

/** What only explicit offsets, 64-bit outputs and streams can get wrong in one buffer. */
export function checkCaptures(
  context: LinkContext,
  stage: StageDraft,
  captures: readonly Capture[],
  stride: number,
): void {
  const [first] = captures;
  const fail = (message: string, here: Capture, there?: Capture): void => refuse(context, stage, message, here, there);
  const buffer = `feedback buffer ${first.buffer}`;
  findOverlaps(captures, (earlier, later) =>
    fail(`'${earlier.name}' and '${later.name}' overlap in ${buffer}`, later, earlier),
  );
  for (const capture of captures) {
    const { name, start, count, alignment, stream } = capture;
    if (start + count > stride) fail(`'${name}' does not fit in the ${stride}-byte stride of ${buffer}`, capture);
    else if (start % alignment !== 0 || stride % alignment !== 0)
      fail(`the offset of '${name}' and the stride of ${buffer} must be multiples of ${alignment}`, capture);
    if (stream !== first.stream) fail(`${buffer} captures from streams ${first.stream} and ${stream}`, capture, first);
  }
}

function checkStride(context: LinkContext, stage: StageDraft, buffer: number, stride: number, pos: Position): void {
  const most = 4 * limitOf(context, 'gl_MaxTransformFeedbackInterleavedComponents');
  if (stride <= most) return;
  const message = `feedback buffer ${buffer} has a stride of ${stride} bytes, but the limit is ${most}`;
  report(context, { code: 'invalid-feedback', message, here: at(stage, pos) });
}

/** Checks the captures and records them on their variables. A buffer with no stride given gets the least. */
export function recordCaptures(
  context: LinkContext,
  stage: StageDraft,
  captures: readonly Capture[],
  strides: readonly number[],
): void {
  const stridePos = stage.shader.layoutPositions.xfbStrides ?? stage.main.pos;
  for (const [buffer, stride] of strides.entries())
    if (!captures.some((capture) => capture.buffer === buffer)) checkStride(context, stage, buffer, stride, stridePos);
  for (const buffer of new Set(captures.map((capture) => capture.buffer))) {
    const own = captures.filter((capture) => capture.buffer === buffer);
    const end = highestOf(own, ({ start, count }) => start + count);
    const given = strides[buffer] ?? UNSET;
    const stride =
      given === UNSET
        ? roundUp(
            end,
            highestOf(own, ({ alignment }) => alignment),
          )
        : given;
    const errorsBefore = context.reporter.errorCount;
    checkStride(context, stage, buffer, stride, own[own.length - 1].pos);
    const buffers = limitOf(context, 'gl_MaxTransformFeedbackBuffers');
    if (buffer >= buffers)
      refuse(context, stage, `there is no feedback buffer ${buffer}: the last is ${buffers - 1}`, own[0]);
    context.families.explicitLayouts?.checkCaptures(context, stage, own, stride);
    if (context.reporter.errorCount > errorsBefore) return;
    for (const { global, path, start } of own) {
      global.feedback = [...global.feedback, { path, buffer, offset: start, stride }];
      global.active = true;
    }
  }
}
