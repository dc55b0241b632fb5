/** What the two ways of asking for transform feedback share: OpenGL 4.6 section 11.1.2.1. */
import { type Type, UNSET, withoutArrays } from '@tepui/glsl-ir';
import { roundUp } from '@tepui/glsl-ir/internal';
import type { Position } from '@tepui/glsl-parser';
import { at, type Global, type LinkContext, report, type StageDraft } from '../context';
import { limitOf } from '../limits/limit-of';
import { findOverlaps, type Span } from '../locations/allocator';

/** `start` and `count` are its bytes in the buffer. */
export interface Capture extends Span {
  readonly global: Global;
  readonly name: string;
  readonly path: readonly number[];
  readonly buffer: number;
  readonly alignment: number;
  readonly stream: number;
  readonly pos: Position;
}

export function feedbackAlignment(type: Type): number {
  const inner = withoutArrays(type);
  if (inner.kind === 'struct') return inner.fields.some((field) => feedbackAlignment(field.type) === 8) ? 8 : 4;
  return 'scalar' in inner && inner.scalar === 'double' ? 8 : 4;
}

/** GLSL 4.60 section 4.4.2.1: tightly packed, except that doubles and what holds them are aligned to 8. */
export function feedbackSize(type: Type): number {
  if (type.kind === 'array') return type.length * feedbackSize(type.element);
  if (type.kind !== 'struct') return type.components * feedbackAlignment(type);
  let size = 0;
  for (const field of type.fields) size = roundUp(size, feedbackAlignment(field.type)) + feedbackSize(field.type);
  return roundUp(size, feedbackAlignment(type));
}

function checkBuffer(context: LinkContext, stage: StageDraft, captures: readonly Capture[], stride: number): void {
  const [first] = captures;
  const fail = (message: string, here: Capture, there?: Capture): void =>
    report(context, {
      code: 'invalid-feedback',
      message,
      here: at(stage, here.pos, `'${here.name}' takes bytes ${here.start} to ${here.start + here.count - 1}`),
      there:
        there && at(stage, there.pos, `'${there.name}' takes bytes ${there.start} to ${there.start + there.count - 1}`),
    });
  const buffer = `feedback buffer ${first.buffer}`;
  const buffers = limitOf(context, 'gl_MaxTransformFeedbackBuffers');
  if (first.buffer >= buffers) fail(`there is no ${buffer}: the last is ${buffers - 1}`, first);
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
  const message = `feedback buffer ${buffer} has a stride of ${stride} bytes, and the most is ${most}`;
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
    const end = own.reduce((most, { start, count }) => Math.max(most, start + count), 0);
    const given = strides[buffer] ?? UNSET;
    const stride = given === UNSET ? roundUp(end, own.some(({ alignment }) => alignment === 8) ? 8 : 4) : given;
    const errorsBefore = context.reporter.errorCount;
    checkStride(context, stage, buffer, stride, own[own.length - 1].pos);
    checkBuffer(context, stage, own, stride);
    if (context.reporter.errorCount > errorsBefore) return;
    for (const { global, path, start } of own) {
      global.feedback = [...global.feedback, { path, buffer, offset: start, stride }];
      global.active = true;
    }
  }
}
