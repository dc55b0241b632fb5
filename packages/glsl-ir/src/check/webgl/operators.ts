import type { ast } from '@tepui/glsl-parser';
import type { Type } from '../../types/type';
import { allows, type Context, error } from '../context';
import { WEBGL_2 } from '../expressions/features';
import { containsArray } from '../expressions/whole-value';
import { WEBGL } from '../features';

/** WebGL 2.0, "Unsupported variants of GLSL ES 3.00 operators". Browsers hold WebGL 1 to the rule for `?:` too. */
export function checkWebGlOperand(cx: Context, operator: ',' | '?:', type: Type, span: ast.Span): boolean {
  if (type.kind !== 'void' && type.kind !== 'array' && type.kind !== 'struct') return true;
  if (!allows(cx, operator === ',' ? WEBGL_2 : WEBGL) || (type.kind === 'struct' && !containsArray(type))) return true;
  const what = type.kind === 'void' ? "'void'" : type.kind === 'array' ? 'an array' : 'a struct that holds an array';
  error(cx, 'webgl-restriction', `WebGL does not allow '${operator}' on ${what}`, span);
  return false;
}
