import { FRAMEBUFFER_FETCH } from '@tepui/glsl-parser/conditions';
import type { Variable } from '../../../ir/ir';
import { UNSET } from '../../../types/qualifiers';
import { allows, type Context, error } from '../../context';
import { ES, UNPLACED_FRAGMENT_OUTPUTS } from '../../features';
import { refuseInBrowsers } from '../../webgl/report';
import { knownBuiltin } from '../builtins/builtin-variables';
import { checkFetches } from './framebuffer-fetch';

/** The rules about a fragment shader's outputs as a set. */
export function checkFragmentOutputs(cx: Context): void {
  const own = cx.globals.filter(({ mode, builtin }) => mode === 'out' && !builtin);
  checkOneWayOut(cx, own);
  if (allows(cx, FRAMEBUFFER_FETCH)) checkFetches(cx);
  cx.families.fragmentOrder?.checkCoverageTests(cx);

  // ES 3.00 section 4.3.8.2.
  const unplaced = own.length > 1 && own.find(({ qualifiers }) => qualifiers.location === UNSET);
  if (unplaced && !allows(cx, UNPLACED_FRAGMENT_OUTPUTS)) {
    const message = `'${unplaced.name}' needs a 'layout(location = ...)', as the shader has more than one output`;
    error(cx, 'missing-layout', message, unplaced);
  }

  // ES 3.20 section 4.4.1, "Fragment Shader Inputs".
  const depth = knownBuiltin(cx, 'gl_FragDepth');
  const early = cx.declarations.layoutPositions.earlyFragmentTests;
  if (depth?.written && early !== undefined && allows(cx, ES)) {
    const message = "in GLSL ES, 'gl_FragDepth' cannot be written with 'early_fragment_tests'";
    error(cx, 'conflicting-outputs', message, depth, 'which is declared here', early);
  }
}

/** GLSL 4.60 section 7.1.7: a shader writes gl_FragColor, gl_FragData or its own outputs, and only one of these. */
function checkOneWayOut(cx: Context, own: readonly Variable[]): void {
  const named = (...names: string[]): (Variable | undefined)[] => names.map((name) => knownBuiltin(cx, name));
  const ways = [
    named('gl_FragColor', 'gl_SecondaryFragColorEXT'),
    named('gl_FragData', 'gl_SecondaryFragDataEXT'),
    own,
  ];
  const written = ways.flatMap((way) => way.find((variable) => variable?.written) ?? []);
  const isWrittenTwice = written.length > 1;
  // Browsers count reading too.
  const [first, second] = isWrittenTwice
    ? written
    : ways.flatMap((way) => way.find((variable) => variable?.written || variable?.read) ?? []);
  if (!second) return;
  const message = `a shader cannot ${isWrittenTwice ? 'write' : 'use'} both '${first.name}' and '${second.name}'`;
  const report = isWrittenTwice ? error : refuseInBrowsers;
  report(cx, 'conflicting-outputs', message, second, `'${first.name}' is used here`, first.pos);
}
