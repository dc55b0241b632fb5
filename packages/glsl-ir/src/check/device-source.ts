/** What a shader leaves to the device. The IR holds one device's answers, so GLSL output needs the text as well. */

import type { Position } from '@tepui/base';
import type { OriginalText, ParsedShader } from '@tepui/glsl-parser';
import { STAGE_INFO } from '@tepui/glsl-parser';
import type { Variable } from '../ir/ir';
import type { ResourceLimits, Shader } from '../ir/shader';
import { isPerVertex } from '../types/location-count';
import type { Context } from './context';
import { findBuiltin } from './declarations/builtins/builtin-variables';

export function noteLimit(cx: Context, name: string, pos: Position): void {
  if (name in cx.resourceLimits && !cx.limitsRead.has(name)) cx.limitsRead.set(name, pos);
}

/** The length of an array such as `gl_FragData` is a limit by another name. */
export function noteLengthOf(cx: Context, { name, builtin, mode, qualifiers }: Variable, pos: Position): void {
  const { language } = cx;
  if (
    mode === 'in' &&
    STAGE_INFO[language.stage].inputsPerVertexOf === 'patch' &&
    isPerVertex(language.stage, mode, qualifiers)
  )
    noteLimit(cx, 'gl_MaxPatchVertices', pos);
  if (!builtin) return;
  const watched = new Proxy(
    { ...cx.resourceLimits },
    {
      get(limits, limit) {
        noteLimit(cx, String(limit), pos);
        return Reflect.get(limits, limit);
      },
    },
  );
  findBuiltin(cx, name)?.create(language, watched);
}

/** The caller may change its options before the text is written. */
function withOwnOptions(original: OriginalText): OriginalText {
  const { defines, extensions, limits } = original.options;
  const copies = { defines: { ...defines }, extensions: extensions && [...extensions], limits: { ...limits } };
  return { ...original, options: { ...original.options, ...copies } };
}

export function describeDeviceSource(
  cx: Context,
  { questions, locator }: ParsedShader,
  stated: Partial<ResourceLimits> = {},
): Shader['deviceSource'] {
  if (!questions || (questions.first === undefined && cx.limitsRead.size === 0)) return undefined;
  const given = new Map(Object.entries(stated).filter(([, value]) => value !== undefined));
  const open = [...cx.limitsRead].filter(([name]) => !given.has(name));
  const first = open.at(0)?.[1] ?? questions.first;
  if (first === undefined) return undefined;
  const source = {
    stage: cx.language.stage,
    api: questions.api,
    extensions: questions.extensions && [...questions.extensions],
    limits: open.map(([name]) => name),
    statedLimits: Object.fromEntries(Object.entries(cx.resourceLimits).filter(([name]) => given.has(name))),
    location: locator.locate(first),
    original: withOwnOptions(questions.original),
  };
  // A caller that lists or watches the included files expects to be asked for those of every branch now.
  return (questions.original.options.include && cx.families.includes?.writeDeviceSource(source)) || source;
}
