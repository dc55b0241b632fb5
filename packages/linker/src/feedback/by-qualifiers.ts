/** Transform feedback that the shader asks for with `xfb_*`: GLSL 4.60 section 4.4.2.1. */

import { times } from '@tepui/base';
import type { Field, Variable } from '@tepui/glsl-ir';
import { blockOf, elementCount, type Type, UNSET } from '@tepui/glsl-ir';
import type { Capture, Global, LinkContext, StageDraft } from '../context';
import { limitOf } from '../limits/limit-of';
import { extentOf, recordCaptures } from './captures';

/** The indices of the `element`th innermost element of an array. */
function pathOfElement(type: Type, element: number): number[] {
  if (type.kind !== 'array') return [];
  const inner = elementCount(type.element);
  return [Math.floor(element / inner), ...pathOfElement(type.element, element % inner)];
}

function capturesOf(context: LinkContext, global: Global): Capture[] {
  const { variable } = global;
  const stream = Math.max(variable.qualifiers.stream, 0);
  // The checker has given each captured member of a block its own buffer and offset.
  const capture = ({ name, type, qualifiers, pos }: Field | Variable, path: number[], element = 0): Capture[] => {
    const start = qualifiers.xfbOffset;
    const buffer = Math.max(qualifiers.xfbBuffer, 0) + element;
    return start === UNSET ? [] : [{ global, name, path, buffer, stream, pos, start, ...extentOf(type) }];
  };
  const block = blockOf(variable);
  if (!block) return capture(variable, []);
  // Each block of an array goes to the next buffer. One more than there are buffers is enough to be refused.
  const length = Math.min(elementCount(variable.type), limitOf(context, 'gl_MaxTransformFeedbackBuffers') + 1);
  return times(length, (element) =>
    block.fields.flatMap((field, i) => capture(field, [...pathOfElement(variable.type, element), i], element)),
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
