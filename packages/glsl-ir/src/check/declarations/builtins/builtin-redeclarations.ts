/** Built-in variables that a shader can declare again: GLSL 4.60 sections 4.4.1, 4.4.2, 4.5.1 and 7.1. */

import type { Availability, ast } from '@tepui/glsl-parser';
import { always } from '@tepui/glsl-parser';
import { DESKTOP } from '@tepui/glsl-parser/conditions';
import { builtinFacts } from '../../../ir/builtin-facts';
import type { Variable } from '../../../ir/ir';
import type { StageLayout } from '../../../ir/shader';
import { sameType } from '../../../types/type';
import { type Context, error, requireFeature } from '../../context';
import * as feature from '../../features';
import { chosen } from '../qualifiers/layout-qualifiers';
import type { Written } from '../qualifiers/written';
import { setLayout } from '../stage/stage-layout';
import { giveSize, givesSize } from '../types/implicit-sizes';
import { addBuiltin, createBuiltin, knownBuiltin } from './builtin-variables';

export function whenRedeclarable(name: string): Availability | undefined {
  switch (name) {
    case 'gl_FragCoord':
      return feature.FRAG_COORD_LAYOUT;
    case 'gl_FragDepth':
      return feature.FRAG_DEPTH_REDECLARATION;
    case 'gl_TexCoord':
    case 'gl_ClipDistance':
    case 'gl_CullDistance':
    case 'gl_PrimitivePointIndicesEXT':
    case 'gl_PrimitiveLineIndicesEXT':
    case 'gl_PrimitiveTriangleIndicesEXT':
    case 'gl_LastFragData':
    case 'gl_FragStencilRefARB':
    case 'gl_FragStencilRefAMD':
      return always;
    case 'gl_SampleMask':
    case 'gl_SampleMaskIn':
      return DESKTOP;

    case 'gl_Position':
    case 'gl_PointSize':
      return feature.LOOSE_PER_VERTEX_OUTPUTS;
    default:
      return builtinFacts(name).isColor ? feature.INTERPOLATED_COLORS : undefined;
  }
}

/** Returns false if the name is not one that can be redeclared, which makes it merely a reserved name. */
export function redeclareBuiltin(
  cx: Context,
  declared: Variable,
  written: Written,
  declarator: ast.Declarator,
): boolean {
  const { name, type } = declared;
  const availability = whenRedeclarable(name);
  const known = knownBuiltin(cx, name);
  const variable = availability && (known ?? createBuiltin(cx, name));
  if (!variable) return false;
  if (type.kind === 'error' || !requireFeature(cx, availability, `redeclaring '${name}'`, declarator)) return true;
  if (!matchesBuiltin(cx, variable, declared, written, declarator)) return true;

  const block = variable.mode === 'out' ? cx.declarations.perVertex.out : null;
  if (block) {
    error(
      cx,
      'invalid-redeclaration',
      `'${name}' cannot be redeclared outside 'gl_PerVertex'`,
      declarator,
      'the block is redeclared here',
      block.pos,
    );
    return true;
  }
  if (known && !known.redeclared && type.kind !== 'array') {
    error(
      cx,
      'invalid-redeclaration',
      `'${name}' must be redeclared before it is used`,
      declarator,
      'it is used here',
      known.pos,
    );
  }
  if (givesSize(variable, type)) giveSize(cx, variable, type, declarator);
  applyQualifiers(cx, variable, written, declarator);
  variable.redeclared = true;
  if (known) known.pos = declarator.pos;
  else addBuiltin(cx, variable, declarator);
  return true;
}

function matchesBuiltin(
  cx: Context,
  builtin: Variable,
  { name, type, mode }: Variable,
  written: Written,
  declarator: ast.Declarator,
): boolean {
  const { fetches } = builtin.qualifiers;
  const storage = builtin.mode === 'system-value' ? 'in' : builtin.mode;
  let problem = '';
  if (!sameType(builtin.type, type) && !givesSize(builtin, type))
    problem = `must keep its type, '${builtin.type.name}'`;
  else if (builtin.redeclared && builtin.type.kind === 'array' && builtin.type.length > 0)
    problem = 'already has its size';
  else if (fetches && mode !== 'global') problem = 'takes no storage qualifier';
  else if (!fetches && (mode !== storage || written.storage?.keyword === 'inout'))
    problem = `must stay an ${storage}put`;
  else if (declarator.initializer) problem = 'cannot have an initializer';
  if (problem) error(cx, 'invalid-redeclaration', `'${name}' ${problem}`, declarator);
  return !problem;
}

function applyQualifiers(cx: Context, variable: Variable, written: Written, span: ast.Span): void {
  const { name } = variable;
  const { layout, qualifiers } = written;
  for (const [key, entry] of layout) {
    if (key === 'noncoherent') continue;
    const owner = key === 'depth' ? 'gl_FragDepth' : key.startsWith('xfb_') || key === 'stream' ? name : 'gl_FragCoord';
    if (owner !== name || key === 'location' || key === 'component' || key === 'index')
      error(cx, 'misplaced-layout', `'${entry.name}' cannot be used on '${name}'`, entry);
  }
  if (name === 'gl_FragCoord') {
    setLayout(cx, 'originUpperLeft', layout.has('origin_upper_left'), span);
    setLayout(cx, 'pixelCenterInteger', layout.has('pixel_center_integer'), span);
  } else if (name === 'gl_FragDepth') {
    setLayout(cx, 'depth', chosen<NonNullable<StageLayout['depth']>>(layout, 'depth') ?? 'depth_any', span);
  }
  const { invariant, precise, perPrimitive, fetches } = variable.qualifiers;
  const merged = {
    ...qualifiers,
    fetches,
    invariant: invariant || qualifiers.invariant,
    precise: precise || qualifiers.precise,
    perPrimitive: perPrimitive || qualifiers.perPrimitive,
  };
  variable.qualifiers =
    variable.mode === 'out' ? (cx.families.explicitLayouts?.resolveFeedback(cx, merged, written) ?? merged) : merged;
  if (written.precision !== 'none' && cx.language.es) variable.precision = written.precision;
}
