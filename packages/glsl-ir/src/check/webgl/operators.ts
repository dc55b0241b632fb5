import type { ast } from '@tepui/glsl-parser';
import { holdsArray } from '../../types/queries';
import type { Type } from '../../types/type';
import { allows, type Context } from '../context';
import { WEBGL } from '../features';
import { isForWebGl2, refuseInBrowsers } from './report';

function forbiddenOperand(cx: Context, operator: ',' | '?:', type: Type): string | undefined {
  if (type.kind === 'struct' && operator === '?:') return 'a struct';
  if (!isForWebGl2(cx)) return undefined;
  if (type.kind === 'void') return "'void'";
  if (type.kind === 'array') return 'an array';
  return holdsArray(type) ? 'a struct that holds an array' : undefined;
}

/** WebGL 2.0, "Unsupported variants of GLSL ES 3.00 operators". Browsers also refuse to select between structs. */
export function checkWebGlOperand(cx: Context, operator: ',' | '?:', type: Type, span: ast.Span): boolean {
  const what = forbiddenOperand(cx, operator, type);
  if (what) refuseInBrowsers(cx, 'webgl-restriction', `WebGL does not allow '${operator}' on ${what}`, span);
  return !what || !allows(cx, WEBGL);
}
