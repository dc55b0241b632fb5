/** Streams and `xfb_*` qualifiers: GLSL 4.60 section 4.4.2. Overlaps and overflows are for the linker to find. */

import { feedbackAlignment } from '../../../types/feedback-layout';
import { type Qualifiers, UNSET } from '../../../types/qualifiers';
import type { Type } from '../../../types/type';
import { type Context, error, resourceLimit } from '../../context';
import { checkLayoutLimit } from '../qualifiers/layout-qualifiers';
import type { Layout, LayoutEntry, Written } from '../qualifiers/written';
import { hasUnsizedDimension } from '../types/type-summary';

export function checkFeedbackOffset(cx: Context, type: Type, offset: LayoutEntry): void {
  const alignment = feedbackAlignment(type);
  if (hasUnsizedDimension(type)) error(cx, 'unsized-array', "an array with an 'xfb_offset' needs a size", offset);
  else if (offset.value % alignment !== 0)
    error(cx, 'misaligned-offset', `the 'xfb_offset' of '${type.name}' must be a multiple of ${alignment}`, offset);
}

/** Checks the numbers, and records a stride for the buffer named, or else for `inherited`. */
export function checkFeedbackLayout(cx: Context, layout: Layout, inherited: number): void {
  const [stream, buffer, stride] = ['stream', 'xfb_buffer', 'xfb_stride'].map((name) => layout.get(name));
  if (stream) checkLayoutLimit(cx, stream, 'gl_MaxVertexStreams', -1);
  if (buffer && !checkLayoutLimit(cx, buffer, 'gl_MaxTransformFeedbackBuffers', -1)) return;
  const index = buffer?.value ?? inherited;
  if (stride && index < resourceLimit(cx, 'gl_MaxTransformFeedbackBuffers')) setStride(cx, index, stride);
}

function setStride(cx: Context, buffer: number, stride: LayoutEntry): void {
  const strides = [...(cx.layout.xfbStrides ?? [])];
  while (strides.length <= buffer) strides.push(UNSET);
  cx.declarations.layoutPositions.xfbStrides ??= stride.pos;
  if (strides[buffer] !== UNSET && strides[buffer] !== stride.value) {
    const message = `buffer ${buffer} has an 'xfb_stride' of ${stride.value} here, but of ${strides[buffer]} earlier`;
    error(
      cx,
      'conflicting-layout',
      message,
      stride,
      'the first stride is here',
      cx.declarations.layoutPositions.xfbStrides,
    );
    return;
  }
  if (stride.value % 4 !== 0) error(cx, 'misaligned-offset', "'xfb_stride' must be a multiple of 4", stride);
  const limit = 4 * resourceLimit(cx, 'gl_MaxTransformFeedbackInterleavedComponents');
  if (stride.value > limit)
    error(
      cx,
      'layout-out-of-range',
      `'xfb_stride' is ${stride.value}, but gl_MaxTransformFeedbackInterleavedComponents allows ${limit} bytes`,
      stride,
    );
  strides[buffer] = stride.value;
  cx.layout.xfbStrides = strides;
}

/** Gives an output variable or block the stream and the buffer that are the defaults here. */
export function resolveFeedback(cx: Context, qualifiers: Qualifiers, written: Written): Qualifiers {
  const { stream, xfbBuffer } = cx.declarations.defaults;
  if (written.layout.size > 0) checkFeedbackLayout(cx, written.layout, xfbBuffer);
  let resolved = qualifiers;
  if (qualifiers.stream === UNSET && stream !== 0) resolved = { ...resolved, stream };
  if (qualifiers.xfbBuffer === UNSET && qualifiers.xfbOffset !== UNSET) resolved = { ...resolved, xfbBuffer };
  return resolved;
}

/** A member can repeat its block's stream and buffer, but not change them. */
export function checkMemberFeedback(cx: Context, written: Written, block: Qualifiers): void {
  const buffer = block.xfbBuffer === UNSET ? cx.declarations.defaults.xfbBuffer : block.xfbBuffer;
  checkFeedbackLayout(cx, written.layout, buffer);
  for (const [name, inherited] of [
    ['stream', Math.max(block.stream, 0)],
    ['xfb_buffer', buffer],
  ] as const) {
    const entry = written.layout.get(name);
    if (entry && entry.value !== inherited)
      error(
        cx,
        'conflicting-layout',
        `'${name}' is ${entry.value} on this member, but ${inherited} on its block`,
        entry,
      );
  }
}
