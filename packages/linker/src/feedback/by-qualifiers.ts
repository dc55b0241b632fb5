/** Transform feedback that the shader asks for with `xfb_*`: GLSL 4.60 section 4.4.2.1. */
import { type Type, UNSET } from '@tepui/glsl-ir';
import { roundUp } from '@tepui/glsl-ir/internal';
import type { Global, LinkContext, StageDraft } from '../context';
import { limitOf } from '../limits/limit-of';
import { blockOf, elementCount } from '../variables';
import { type Capture, feedbackAlignment, feedbackSize, recordCaptures } from './captures';

/** The indices of the `element`th innermost element of an array. */
function pathOfElement(type: Type, element: number): number[] {
  if (type.kind !== 'array') return [];
  const inner = elementCount(type.element);
  return [Math.floor(element / inner), ...pathOfElement(type.element, element % inner)];
}

function capturesOf(context: LinkContext, global: Global): Capture[] {
  const { name, type, qualifiers, pos } = global.variable;
  const buffer = Math.max(qualifiers.xfbBuffer, 0);
  const stream = Math.max(qualifiers.stream, 0);
  const block = blockOf(global.variable);
  const extent = (part: Type): Pick<Capture, 'count' | 'alignment'> => ({
    count: feedbackSize(part),
    alignment: feedbackAlignment(part),
  });
  if (!block) {
    const start = qualifiers.xfbOffset;
    return start === UNSET ? [] : [{ global, name, path: [], buffer, stream, pos, start, ...extent(type) }];
  }
  const members: Capture[] = [];
  let next = qualifiers.xfbOffset;
  for (const [i, field] of block.fields.entries()) {
    const { xfbOffset, xfbBuffer } = field.qualifiers;
    if (xfbOffset === UNSET && qualifiers.xfbOffset === UNSET) continue;
    const { count, alignment } = extent(field.type);
    const start = xfbOffset === UNSET ? roundUp(next, alignment) : xfbOffset;
    const own = xfbBuffer === UNSET ? buffer : xfbBuffer;
    members.push({ global, name: field.name, path: [i], buffer: own, stream, pos: field.pos, start, count, alignment });
    next = start + count;
  }
  // Each block of an array goes to the next buffer. One more than there are buffers is enough to be refused.
  const length = Math.min(elementCount(type), limitOf(context, 'gl_MaxTransformFeedbackBuffers') + 1);
  return Array.from({ length }, (_, element) =>
    members.map((member) => ({
      ...member,
      path: [...pathOfElement(type, element), ...member.path],
      buffer: member.buffer + element,
    })),
  ).flat();
}

/** Returns whether the stage uses `xfb_*` qualifiers at all. */
export function captureByQualifiers(context: LinkContext, stage: StageDraft): boolean {
  if (context.es) return false;
  const captures = stage.globals.flatMap((global) =>
    global.variable.mode === 'out' ? capturesOf(context, global) : [],
  );
  recordCaptures(context, stage, captures, stage.layout.xfbStrides ?? []);
  return captures.length > 0 || stage.layout.xfbStrides !== undefined;
}
