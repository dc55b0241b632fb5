/** Transform feedback that the application asks for by name: OpenGL 4.6 section 11.1.2.1. */

import type { Type } from '@tepui/glsl-ir';
import { baseKind, blockOf } from '@tepui/glsl-ir';
import type { Capture } from '../context';
import { at, type Global, type LinkContext, report, type StageDraft } from '../context';
import { limitOf } from '../limits/limit-of';
import type { TransformFeedbackOptions } from '../link-options';
import { interfaceName } from '../variables';
import { extentOf, recordCaptures } from './captures';

interface Part {
  readonly global: Global;
  readonly path: readonly number[];
  readonly type: Type;
}

/** The outputs by the first word of their names. The members of a block with no instance name stand alone. */
function nameOutputs(stage: StageDraft): Map<string, Part> {
  const roots = new Map<string, Part>();
  for (const global of stage.globals) {
    const { variable } = global;
    if (variable.mode !== 'out') continue;
    roots.set(interfaceName(variable), { global, path: [], type: variable.type });
    if (variable.name !== '') continue;
    for (const [i, { name, type }] of blockOf(variable)?.fields.entries() ?? [])
      roots.set(name, { global, path: [i], type });
  }
  return roots;
}

function resolve(roots: ReadonlyMap<string, Part>, name: string): Part | undefined {
  const [root, ...steps] = name.split(/(?=[.[])/);
  let part = roots.get(root);
  for (const step of steps) {
    if (!part) break;
    const { global, path, type } = part;
    part = undefined;
    if (type.kind === 'struct') {
      const index = type.fields.findIndex((field) => `.${field.name}` === step);
      if (index >= 0) part = { global, path: [...path, index], type: type.fields[index].type };
    } else if (type.kind === 'array' && /^\[\d+\]$/.test(step)) {
      const index = Number(step.slice(1, -1));
      if (index < type.length) part = { global, path: [...path, index], type: type.element };
    }
  }
  return part;
}

function contains(outer: Capture, inner: Capture): boolean {
  return outer.global === inner.global && outer.path.every((index, i) => inner.path[i] === index);
}

function findFault(context: LinkContext, capture: Capture, earlier: readonly Capture[], separate: boolean): string {
  const twin = earlier.find((other) => contains(other, capture) || contains(capture, other));
  if (twin) return `'${capture.name}' is captured twice${twin.name === capture.name ? '' : `, also as '${twin.name}'`}`;
  if (!separate) return '';
  const attribs = limitOf(context, 'gl_MaxTransformFeedbackSeparateAttribs');
  const components = limitOf(context, 'gl_MaxTransformFeedbackSeparateComponents');
  if (capture.buffer >= attribs)
    return `separate mode captures at most ${attribs} varyings, and '${capture.name}' is one more`;
  if (capture.count > components * 4)
    return `'${capture.name}' has more than the ${components} components that separate mode allows`;
  return '';
}

export function captureByList(context: LinkContext, stage: StageDraft, options: TransformFeedbackOptions): void {
  const separate = options.mode === 'separate';
  const roots = nameOutputs(stage);
  const captures: Capture[] = [];
  const strides = [0];
  const fail = (message: string, pos = stage.main.pos): void =>
    report(context, { code: 'invalid-feedback', message, here: at(stage, pos) });
  for (const name of options.varyings) {
    const buffer = strides.length - 1;
    const marker = context.es ? null : /^gl_(?:NextBuffer|SkipComponents([1-4]))$/.exec(name);
    const part = resolve(roots, name);
    if (marker && separate) fail(`'${name}' needs interleaved mode`);
    else if (marker?.[1]) strides[buffer] += 4 * Number(marker[1]);
    else if (marker) strides.push(0);
    else if (!part) fail(`feedback varying '${name}' is not an output of the ${stage.stage} stage`);
    else if (baseKind(part) === 'struct') fail(`'${name}' is a struct: capture its members`, part.global.variable.pos);
    else {
      const { global, path, type } = part;
      const { pos, qualifiers } = global.variable;

      const capture = {
        global,
        name,
        path,
        buffer,
        stream: Math.max(qualifiers.stream, 0),
        pos,
        start: strides[buffer],
        ...extentOf(type),
      };
      const fault = findFault(context, capture, captures, separate);
      if (fault) fail(fault, pos);
      else captures.push(capture);
      strides[buffer] += capture.count;
      if (separate) strides.push(0);
    }
  }
  recordCaptures(context, stage, captures, strides);
}
