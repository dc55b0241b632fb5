import type { ast } from '@tepui/glsl-parser';
import type { BuiltinVariable } from '../../../builtin-library';
import type { Variable } from '../../../ir/ir';
import { allows, type Context } from '../../context';
import type { NameSymbol } from '../../scope';
import { noteUnsized } from '../types/implicit-sizes';

/** The members of `gl_PerVertex` and of `gl_PerFragment`, in any profile: GLSL 4.60 sections 7.1 and 7.1.7. */
export const PER_VERTEX_MEMBERS: readonly string[] = [
  'gl_Position',
  'gl_PointSize',
  'gl_ClipDistance',
  'gl_CullDistance',
  'gl_ClipVertex',
  'gl_FrontColor',
  'gl_BackColor',
  'gl_FrontSecondaryColor',
  'gl_BackSecondaryColor',
  'gl_TexCoord',
  'gl_FogFragCoord',
];

export const PER_FRAGMENT_MEMBERS: readonly string[] = [
  'gl_Color',
  'gl_SecondaryColor',
  'gl_TexCoord',
  'gl_FogFragCoord',
];

/** The form of a built-in variable that the language has, or else the one that comes closest. */
export function findBuiltin(cx: Context, name: string): BuiltinVariable | undefined {
  const forms = cx.builtins.variables(name);
  if (!forms) return undefined;
  const suitsStage = ({ availability }: BuiltinVariable): boolean =>
    availability.kind !== 'all' || availability.parts.every((part) => part.kind !== 'stage' || allows(cx, part));
  return forms.find(({ availability }) => allows(cx, availability)) ?? forms.find(suitsStage) ?? forms[0];
}

/** A fresh copy of a built-in variable, if the language has it. */
export function createBuiltin(cx: Context, name: string): Variable | undefined {
  const form = findBuiltin(cx, name);
  return form && allows(cx, form.availability) ? form.create(cx.language, cx.resourceLimits) : undefined;
}

/** A built-in that the shader has used or redeclared already. */
export function knownBuiltin(cx: Context, name: string): Variable | undefined {
  const symbol = cx.declarations.builtinSymbols.get(name);
  return symbol?.kind === 'variable' ? symbol.variable : undefined;
}

export function addBuiltin(cx: Context, variable: Variable, span: ast.Span): NameSymbol {
  const symbol: NameSymbol = { kind: 'variable', variable, pos: span.pos };
  variable.pos = span.pos;
  cx.families.laterStages?.sizeIfPerVertex(cx, variable, span);
  noteUnsized(cx, variable);
  cx.declarations.builtinSymbols.set(variable.name, symbol);
  cx.globals.push(variable);
  return symbol;
}
