/** The rules that need the whole shader. */
import type { Position } from '@tepui/glsl-parser';
import type { Variable } from '../../ir/ir';
import { UNSET } from '../../types/qualifiers';
import { type Type, withoutArrays } from '../../types/type';
import { allows, type Context, noteAt, resourceLimit } from '../context';
import { ES } from '../features';
import { checkCounterOverlaps } from './atomic-counters';
import { knownBuiltin } from './builtin-variables';
import { sizeImplicitArrays } from './implicit-sizes';

export function finishDeclarations(cx: Context): void {
  sizeImplicitArrays(cx);
  checkCounterOverlaps(cx);
  for (const variable of cx.globals) if (variable.builtin) checkBuiltinLengths(cx, variable);
  checkCombinedDistances(cx);
  if (cx.language.stage === 'fragment') checkFragmentOutputs(cx);
}

function lengthOf(type: Type | undefined): number {
  return type?.kind === 'array' ? type.length : 0;
}

function checkLength(cx: Context, name: string, type: Type, pos: Position): void {
  const limit = name === 'gl_TexCoord' ? 'gl_MaxTextureCoords' : name === 'gl_ClipDistance' || name === 'gl_CullDistance' ? (`gl_Max${name.slice(3)}s` as const) : undefined;
  if (!limit || lengthOf(type) <= resourceLimit(cx, limit)) return;
  const message = `'${name}' has ${lengthOf(type)} elements, but ${limit} is ${resourceLimit(cx, limit)}`;
  cx.reporter.error('invalid-array-size', message, pos);
}

/** GLSL 4.60 sections 7.1 and 7.1.7. */
function checkBuiltinLengths(cx: Context, variable: Variable): void {
  const pos = (variable.implicitlySized && cx.highestIndex.get(variable)?.pos) || variable.pos;
  const base = withoutArrays(variable.type);
  if (base.kind !== 'struct') checkLength(cx, variable.name, variable.type, pos);
  else for (const { name, type } of base.fields) checkLength(cx, name, type, variable.pos);
}

function checkCombinedDistances(cx: Context): void {
  const [clip, cull] = [knownBuiltin(cx, 'gl_ClipDistance'), knownBuiltin(cx, 'gl_CullDistance')];
  const total = lengthOf(clip?.type) + lengthOf(cull?.type);
  const limit = resourceLimit(cx, 'gl_MaxCombinedClipAndCullDistances');
  if (!clip || !cull || total <= limit) return;
  const message = `there are ${total} clip and cull distances, but gl_MaxCombinedClipAndCullDistances is ${limit}`;
  cx.reporter.error('invalid-array-size', message, Math.max(clip.pos, cull.pos));
}

/** GLSL 4.60 section 7.1.7: a shader writes gl_FragColor, gl_FragData or its own outputs, and only one of these. */
function checkFragmentOutputs(cx: Context): void {
  const own = cx.globals.filter(({ mode, builtin }) => mode === 'out' && !builtin);
  const [first, second] = [knownBuiltin(cx, 'gl_FragColor'), knownBuiltin(cx, 'gl_FragData'), own.find(({ written }) => written)].filter(
    (variable) => variable?.written,
  );
  if (first && second) {
    const message = `a shader cannot write both '${first.name}' and '${second.name}'`;
    noteAt(cx, cx.reporter.error('conflicting-outputs', message, second.pos), `'${first.name}' is used here`, first.pos);
  }
  // ES 3.00 section 4.3.8.2.
  const unplaced = own.length > 1 && allows(cx, ES) && own.find(({ qualifiers }) => qualifiers.location === UNSET);
  if (unplaced && !cx.language.extensions.has('GL_EXT_blend_func_extended')) {
    const message = `'${unplaced.name}' needs a 'layout(location = ...)', since the shader has more than one output`;
    cx.reporter.error('missing-layout', message, unplaced.pos);
  }
}
