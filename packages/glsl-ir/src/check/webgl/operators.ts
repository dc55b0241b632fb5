import type { ast } from '@tepui/glsl-parser';
import { holdsArray } from '../../types/queries';
import type { Type } from '../../types/type';
import { allows, type Context, error } from '../context';
import { WEBGL_2 } from '../expressions/features';
import { WEBGL } from '../features';

function forbiddenOperand(cx: Context, operator: ',' | '?:', type: Type): string | undefined {
  if (type.kind === 'struct' && operator === '?:') return allows(cx, WEBGL) ? 'a struct' : undefined;
  if (!allows(cx, WEBGL_2)) return undefined;
  if (type.kind === 'void') return "'void'";
  if (type.kind === 'array') return 'an array';
  return holdsArray(type) ? 'a struct that holds an array' : undefined;
}

/** WebGL 2.0, "Unsupported variants of GLSL ES 3.00 operators". Browsers also refuse to select between structs. */
export function checkWebGlOperand(cx: Context, operator: ',' | '?:', type: Type, span: ast.Span): boolean {
  const what = forbiddenOperand(cx, operator, type);
  if (what) error(cx, 'webgl-restriction', `WebGL does not allow '${operator}' on ${what}`, span);
  return !what;
}
