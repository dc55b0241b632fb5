/** The syntax in which IR is restated for the checker. It comes from no text, so it has no positions. */

import { NO_POSITION } from '@tepui/base';
import type { ast } from '@tepui/glsl-parser';
import type { Expression } from '../../ir/ir';
import type { LayoutSetting } from '../../ir/layout-settings';
import { UNSET } from '../../types/qualifiers';

const pos = NO_POSITION;
const end = NO_POSITION;

export const NOWHERE: ast.Span = { pos, end };
export const NONE: readonly never[] = [];

export function identifier(name: string): ast.Identifier {
  return { kind: 'identifier', name, pos, end };
}

export function literal(value: number): ast.Literal {
  return { kind: 'literal', type: 'uint', value, pos, end };
}

/** Takes the place of an expression that is already IR. */
interface StandIn extends ast.Identifier {
  readonly standsFor: Expression;
}

export function standIn(standsFor: Expression): StandIn {
  return { kind: 'identifier', name: '', standsFor, pos, end };
}

export function isStandIn(node: ast.Initializer): node is StandIn {
  return 'standsFor' in node;
}

export function keyword(word: ast.QualifierKeyword): ast.KeywordQualifier {
  return { kind: 'keyword-qualifier', keyword: word, pos, end };
}

export function layout(settings: readonly LayoutSetting[]): ast.LayoutQualifier {
  const items = settings.map(
    ({ name, value }): ast.LayoutItem => ({
      kind: 'layout-item',
      name,
      value: value === UNSET ? null : literal(value),
      pos,
      end,
    }),
  );
  return { kind: 'layout-qualifier', items, pos, end };
}

export function specifier(
  name: string,
  builtin: boolean,
  members: ast.VariableDeclaration[] | null = null,
): ast.TypeSpecifier {
  return { kind: 'type', name, builtin, members, arraySizes: NONE, pos, end };
}

export function declarator(
  name: string,
  arraySizes: ast.ArraySizes,
  initializer: ast.Initializer | null = null,
): ast.Declarator {
  return { kind: 'declarator', name, arraySizes, initializer, pos, end };
}

export function variable(
  qualifiers: readonly ast.Qualifier[],
  type: ast.TypeSpecifier,
  declared: ast.Declarator,
): ast.VariableDeclaration {
  return { kind: 'variables', qualifiers, type, declarators: [declared], pos, end };
}

export function block(
  qualifiers: readonly ast.Qualifier[],
  name: string,
  members: ast.VariableDeclaration[],
  instance: ast.Declarator | null,
): ast.InterfaceBlock {
  return { kind: 'interface-block', qualifiers, name: identifier(name), members, instance, pos, end };
}

/** With no type: `layout(triangles) in;`, or `invariant gl_Position;`. */
export function qualifiersAlone(qualifiers: readonly ast.Qualifier[], ...names: string[]): ast.QualifierDeclaration {
  return { kind: 'qualifiers', qualifiers, names: names.map(identifier), pos, end };
}

export function call(args: readonly Expression[]): ast.CallExpression {
  return { kind: 'call', callee: identifier(''), args: args.map(standIn), pos, end };
}

export function attribute(name: string): ast.Attribute {
  return { kind: 'attribute', name, value: null, pos, end };
}
