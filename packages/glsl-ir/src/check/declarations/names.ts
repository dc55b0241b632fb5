import { type ast, isForWeb } from '@tepui/glsl-parser';
import { allows, type Context, error, warning } from '../context';
import { SEPARATE_FUNCTION_NAMES } from '../features';
import type { NameSymbol } from '../scope';
import { refuseInBrowsers } from '../webgl/report';

/** Reserved names: GLSL 4.60 section 3.7, and "Supported GLSL Constructs" in the WebGL specifications. */
export function checkDeclaredName(cx: Context, name: string, span: ast.Span): void {
  if (name.startsWith('gl_')) {
    error(cx, 'reserved-name', `'${name}' cannot be declared: names that start with 'gl_' are reserved`, span);
  } else if ((name.startsWith('webgl_') || name.startsWith('_webgl_')) && isForWeb(cx.language)) {
    const message = `'${name}' cannot be declared: WebGL reserves names that start with 'webgl_' or '_webgl_'`;
    refuseInBrowsers(cx, 'reserved-name', message, span);
  } else if (name.includes('__')) {
    const report = isForWeb(cx.language) ? refuseInBrowsers : warning;
    report(cx, 'reserved-name', `'${name}' has two underscores in a row, and such names are reserved`, span);
  }
}

/** Adds a name to the innermost scope, or reports that it is taken there (GLSL 4.60 section 4.2). */
export function declareSymbol(cx: Context, name: string, symbol: NameSymbol, span: ast.Span): boolean {
  cx.observer?.declare(name, symbol, cx.scope);
  const earlier = cx.scope.findHere(name);
  if (earlier && !canShareName(cx, earlier, symbol)) {
    error(cx, 'redefinition', `'${name}' is already declared in this scope`, span, 'first declared here', earlier.pos);
    return false;
  }
  cx.scope.add(name, symbol);
  return true;
}

function canShareName(cx: Context, { kind: a }: NameSymbol, { kind: b }: NameSymbol): boolean {
  const functionAndVariable = (a === 'functions' && b === 'variable') || (a === 'variable' && b === 'functions');
  return functionAndVariable && allows(cx, SEPARATE_FUNCTION_NAMES);
}
