import type { ast } from '@tepui/glsl-parser';
import { createVariable } from '../ir/create';
import { ERROR } from '../types/builtin-types';
import { type Context, requireFeature } from './context';
import { addBuiltin, findBuiltin } from './declarations/builtins/builtin-variables';
import { noteLimit } from './device-source';
import type { NameSymbol } from './scope';

/**
 * What a name stands for, or undefined, which is for the caller to report. A built-in variable joins the shader on
 * its first use. One that cannot be used here is reported, and has the type `ERROR`.
 */
export function lookUp(cx: Context, name: string, span: ast.Span): NameSymbol | undefined {
  const symbol = cx.scope.find(name) ?? (name.startsWith('gl_') ? lookUpBuiltin(cx, name, span) : undefined);
  cx.observer?.lookUp(span, name, symbol, cx.scope);
  return symbol;
}

function lookUpBuiltin(cx: Context, name: string, span: ast.Span): NameSymbol | undefined {
  const known = cx.declarations.builtinSymbols.get(name);
  if (known) return known;
  const form = findBuiltin(cx, name);
  if (!form) {
    const type = cx.builtins.struct(name, cx.language);
    return type && { kind: 'struct', type, pos: type.pos };
  }
  if (!requireFeature(cx, form.availability, `'${name}'`, span)) return reported(name, span);

  noteLimit(cx, name, span.pos);
  const variable = form.create(cx.language, cx.resourceLimits);
  if (cx.families.varyingBlocks?.refuseLeftOut(cx, variable, span)) return reported(name, span);
  if (name === 'gl_WorkGroupSize' && !cx.families.laterStages?.giveWorkgroupSize(cx, variable, span))
    return reported(name, span);
  return addBuiltin(cx, variable, span);
}

function reported(name: string, { pos }: ast.Span): NameSymbol {
  return { kind: 'variable', variable: createVariable(name, ERROR, 'global', 'none', pos), pos };
}
