/** Where the tokens of a declaration or an expression have a space between them, and where its lines may break. */

import type { SourceToken } from '@tepui/glsl-parser/source-tree';
import { NEVER_BREAK } from './piece';

const KEYWORDS_BEFORE_VALUES = new Set(['if', 'else', 'for', 'while', 'switch', 'do', 'return', 'case']);
const HUG_LEFT = new Set([')', ']', ',', ';', '.']);
const HUG_RIGHT = new Set(['(', '[', '.']);
const PREFIXES = new Set(['+', '-', '!', '~', '++', '--']);
const STEPS = new Set(['++', '--']);

/** From the loosest. A line breaks after one of these, but before the two of `?:`. */
const BREAKING_ORDER = [
  ';',
  ',',
  '? :',
  '||',
  '^^',
  '&&',
  '|',
  '^',
  '&',
  '== !=',
  '< > <= >=',
  '<< >>',
  '+ -',
  '* / %',
];
const COSTS = new Map(BREAKING_ORDER.flatMap((group, cost) => group.split(' ').map((operator) => [operator, cost])));

/** What a token is to the one after it. */
export interface Previous {
  readonly token: SourceToken;
  readonly role: 'operand' | 'prefix' | 'other';
}

export function describe(token: SourceToken, previous: Previous | undefined): Previous {
  const { kind, spelling } = token;
  const followsOperand = previous?.role === 'operand';
  if (kind !== 'punctuation') return { token, role: KEYWORDS_BEFORE_VALUES.has(spelling) ? 'other' : 'operand' };
  if (spelling === ')' || spelling === ']' || (STEPS.has(spelling) && followsOperand))
    return { token, role: 'operand' };
  return { token, role: PREFIXES.has(spelling) && !followsOperand ? 'prefix' : 'other' };
}

/** Whether the two would be read as other tokens, were nothing between them. */
function wouldJoin(left: SourceToken, right: SourceToken): boolean {
  if (left.kind === 'number')
    return /^[.+-]/.test(right.spelling) && (right.spelling === '.' || /e$/i.test(left.spelling));
  if (left.spelling === '.') return right.kind === 'number';
  return /^(?:\+\+|--|.=)$/.test(left.spelling + right.spelling[0]);
}

export function hasSpace({ token: left, role }: Previous, right: SourceToken): boolean {
  const { spelling } = right;
  if (left.spelling === '{') return spelling !== '}';
  if (left.spelling === ',' || (left.spelling === ';' && spelling !== ';' && spelling !== ')')) return true;
  const isSuffix = role === 'operand' && (spelling === '(' || spelling === '[' || STEPS.has(spelling));
  const hugs = isSuffix || role === 'prefix' || HUG_LEFT.has(spelling) || HUG_RIGHT.has(left.spelling);
  return !hugs || wouldJoin(left, right);
}

/** Of a break between the two, inside `depth` brackets. */
export function breakingCost({ token: left, role }: Previous, right: SourceToken, depth: number): number {
  const isChoice = ({ spelling }: SourceToken): boolean => spelling === '?' || spelling === ':';
  if (role === 'prefix' || isChoice(left) || HUG_LEFT.has(right.spelling) || right.spelling === '}') return NEVER_BREAK;
  return (COSTS.get((isChoice(right) ? right : left).spelling) ?? NEVER_BREAK) + depth * BREAKING_ORDER.length;
}
