/** GLSL 4.60 section 4.4.6. */

import type { ast } from '@tepui/glsl-parser';
import type { Variable } from '../../../ir/ir';
import { UNSET } from '../../../types/qualifiers';
import { elementCount, isUnsized } from '../../../types/queries';
import { type Context, error, resourceLimit } from '../../context';
import { checkLayoutLimit } from '../qualifiers/layout-qualifiers';
import type { Written } from '../qualifiers/written';

const COUNTER_SIZE = 4;

function checkAlignment(cx: Context, written: Written): void {
  const offset = written.layout.get('offset');
  if (offset && offset.value % COUNTER_SIZE !== 0)
    error(cx, 'misaligned-offset', `the offset of an atomic counter must be a multiple of ${COUNTER_SIZE}`, offset);
}

/** `layout(binding = 0, offset = 8) uniform atomic_uint;` sets where the binding's next counter goes. */
export function setCounterOffset(cx: Context, written: Written): void {
  const binding = written.layout.get('binding');
  if (!binding || !checkLayoutLimit(cx, binding, 'gl_MaxAtomicCounterBindings', -1)) return;
  checkAlignment(cx, written);
  const { offset } = written.qualifiers;
  if (offset !== UNSET) cx.declarations.counterOffsets.set(binding.value, offset);
}

/** Of several counters in one declaration, only the first takes the written offset, and the others follow it. */
export function placeCounter(cx: Context, variable: Variable, written: Written, span: ast.Span): void {
  const { counters } = cx.declarations;
  const { binding } = written.qualifiers;
  if (binding === UNSET) {
    if (!written.layoutFailed) error(cx, 'missing-layout', `'${variable.name}' needs a 'layout(binding = ...)'`, span);
    return;
  }
  if (isUnsized(variable.type)) error(cx, 'unsized-array', 'an array of atomic counters needs a size', span);
  const offsetPos = written.layout.get('offset')?.pos ?? span.pos;
  const followsAnother = counters.length > 0 && counters[counters.length - 1].variable.pos > offsetPos;
  if (!followsAnother) checkAlignment(cx, written);
  const start =
    written.qualifiers.offset === UNSET || followsAnother
      ? (cx.declarations.counterOffsets.get(binding) ?? 0)
      : written.qualifiers.offset;
  const end = start + COUNTER_SIZE * Math.max(elementCount(variable.type), 1);
  const bufferSize = resourceLimit(cx, 'gl_MaxAtomicCounterBufferSize');
  if (end > bufferSize) {
    const message = `'${variable.name}' ends at byte ${end}, but gl_MaxAtomicCounterBufferSize is ${bufferSize}`;
    error(cx, 'layout-out-of-range', message, span);
  }
  cx.declarations.counterOffsets.set(binding, end);
  counters.push({ binding, start, end, variable });
  variable.qualifiers = { ...variable.qualifiers, offset: start };
}

export function checkCounterOverlaps(cx: Context): void {
  const counters = cx.declarations.counters.sort((a, b) => a.binding - b.binding || a.start - b.start);
  for (let i = 1; i < counters.length; i++) {
    const [{ binding, end, variable: other }, next] = [counters[i - 1], counters[i]];
    if (next.binding !== binding || next.start >= end) continue;
    const message = `atomic counters '${other.name}' and '${next.variable.name}' overlap at offset ${next.start}`;
    error(cx, 'overlapping-offsets', message, next.variable, `'${other.name}' is declared here`, other.pos);
  }
}
