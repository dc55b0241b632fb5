/** GLSL 4.60 sections 3.3 and 4.8.1. Pragmas that the specification does not define are ignored. */

import type { ast } from '@tepui/glsl-parser';
import { isForWeb } from '@tepui/glsl-parser';
import { ES_3, VULKAN } from '@tepui/glsl-parser/conditions';
import { allows, type Context, error, warning } from '../../context';
import { refuseInBrowsers } from '../../webgl/report';
import { setLayout } from './stage-layout';

export function checkPragma(cx: Context, node: ast.PragmaDirective): void {
  const text = node.tokens.join(' ');
  if (/^(debug|optimize) \( (on|off) \)$/.test(text)) cx.declarations.pragmas.push(node);
  else if (/^(debug|optimize) \( \S+ \)$/.test(text))
    refuseInBrowsers(cx, 'invalid-directive', `'#pragma ${node.tokens[0]}' takes 'on' or 'off'`, node);
  if (text === 'use_vulkan_memory_model' && allows(cx, VULKAN)) setLayout(cx, 'vulkanMemoryModel', true, node);
  if (text !== 'STDGL invariant ( all )') return;
  if (cx.language.stage === 'fragment' && allows(cx, ES_3))
    error(cx, 'invalid-invariant', "'#pragma STDGL invariant(all)' cannot be used in a fragment shader", node);
  else setLayout(cx, 'invariantAll', true, node);
}

export function checkPragmasInside(cx: Context, node: ast.FunctionDeclaration): void {
  // Browsers ignore these wherever they are.
  const report = isForWeb(cx.language) ? warning : error;
  for (const pragma of cx.declarations.pragmas.splice(0))
    if (pragma.pos > node.pos && pragma.pos < node.end)
      report(cx, 'misplaced-pragma', `'#pragma ${pragma.tokens[0]}' can only be used outside functions`, pragma);
}
