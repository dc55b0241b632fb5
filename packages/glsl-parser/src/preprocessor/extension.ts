import type { Position } from '@tepui/base';
import { addHelp, didYouMean } from '@tepui/base';
import type { Api } from '../language/availability';
import { namesForApi } from '../language/extension-row';
import {
  BROWSERS_REFUSE,
  describeVersion,
  type ExtensionBehavior,
  isForWeb,
  isWebGl,
  NEEDS_VULKAN,
} from '../language/language';
import { quote } from '../lexer/describe-token';
import { Token } from '../lexer/token';
import { expectLineEnd, expectName, limitSourceSize, type Preprocessor, rejectDirective } from './context';

/** Other compilers' switches for `#include`, which needs none here, and for `#line 1 "file"`. They end with preprocessing. */
export const INCLUDE_SWITCHES = [
  'GL_ARB_shading_language_include',
  'GL_GOOGLE_include_directive',
  'GL_GOOGLE_cpp_style_line_directive',
];

/** What a directive counts for in the source size, since each one keeps a list of all the extensions in force. */
const DIRECTIVE_COST = 2048;

function isBehavior(text: string): text is ExtensionBehavior {
  return text === 'require' || text === 'enable' || text === 'warn' || text === 'disable';
}

function supportedBy(pp: Preprocessor, api: Api): string[] {
  return namesForApi(pp.vocabulary.extensions(), api);
}

function reportUnavailable(pp: Preprocessor, name: string, behavior: ExtensionBehavior, pos: Position): void {
  const supported = supportedBy(pp, pp.language.api);
  let reason = `is not supported when the API is '${pp.language.api}'`;
  // WebGL's extensions are in every vocabulary.
  const helpForAbsent = isWebGl(pp.language) ? undefined : pp.vocabulary.helpForAbsent;
  if (supported.includes(name)) {
    const isOffered = pp.options.extensions?.includes(name) ?? true;
    reason = isOffered ? `is not available in ${describeVersion(pp.language)}` : 'is not among the enabled extensions';
  } else if (helpForAbsent) {
    reason = `is not available in ${describeVersion(pp.language)}`;
  } else if (pp.language.isApiInferred && supportedBy(pp, 'vulkan').includes(name)) {
    const isOnlyVulkans = !supportedBy(pp, 'gl').includes(name);
    if (isOnlyVulkans) reason = NEEDS_VULKAN;
  }
  const severity = behavior === 'require' ? 'error' : 'warning';
  const diagnostic = pp.reporter[severity]('unknown-extension', `extension '${name}' ${reason}`, pos);
  if (!supported.includes(name)) addHelp(diagnostic, didYouMean(name, pp.availableExtensions()) ?? helpForAbsent);
}

/**
 * ES 3.20 §3.4. Most desktop compilers tolerate a late directive, as glslang does for Vulkan. So do browsers in ES 1.00,
 * but there the last word holds for the whole shader, so one cannot take an extension away.
 */
function reportLate(pp: Preprocessor, takesAway: boolean, pos: Position, end: Position): void {
  const { es, api, version } = pp.language;
  const isTolerated = !es || api === 'vulkan' || (isForWeb(pp.language) && version === 100 && !takesAway);
  const message = "'#extension' must come before any code";
  pp.reporter[isTolerated ? 'warning' : 'error']('extension-after-code', message, pos, end);
}

function warnIfNotInBrowsers(pp: Preprocessor, name: string, pos: Position): void {
  if (!isForWeb(pp.language) || [...supportedBy(pp, 'webgl1'), ...supportedBy(pp, 'webgl2')].includes(name)) return;
  addHelp(pp.reporter.warning('unknown-extension', `WebGL has no extension '${name}'`, pos), BROWSERS_REFUSE);
}

export function readExtension(pp: Preprocessor, pos: Position): void {
  const { lexer } = pp.input;
  pp.sourceSize += DIRECTIVE_COST;
  limitSourceSize(pp, pp.sourceSize, pos);
  const nameCode = expectName(pp, lexer, 'the name of an extension');
  if (nameCode === undefined) return;
  const name = pp.words.list[nameCode].text;
  const namePos = lexer.pos;
  const colon = lexer.next();
  const code = colon === Token.Colon ? lexer.next() : colon;
  const behavior = pp.words.list[code].text;
  if (colon !== Token.Colon || !isBehavior(behavior)) {
    rejectDirective(pp, lexer, code, colon === Token.Colon ? "'require', 'enable', 'warn' or 'disable'" : "':'");
    return;
  }
  const { end } = lexer;
  expectLineEnd(pp, lexer, 'extension');
  if (INCLUDE_SWITCHES.includes(name) && !isWebGl(pp.language)) {
    pp.allowsLineNames = behavior !== 'disable';
    return;
  }
  const takesAway = behavior === 'disable' && (name === 'all' ? pp.extensions.size > 0 : pp.extensions.has(name));
  if (pp.output.length > 0) reportLate(pp, takesAway, pos, end);

  if (name === 'all' && (behavior === 'require' || behavior === 'enable')) {
    const message = `'all' takes 'warn' or 'disable', not ${quote(behavior)}`;
    pp.reporter.error('invalid-directive', message, namePos, end);
    return;
  }
  if (name !== 'all' && !pp.availableExtensions().includes(name)) {
    reportUnavailable(pp, name, behavior, namePos);
    return;
  }
  if (name !== 'all' && behavior !== 'disable') warnIfNotInBrowsers(pp, name, namePos);
  for (const each of name === 'all' ? pp.availableExtensions() : [name, ...pp.vocabulary.impliedExtensions(name)]) {
    if (behavior === 'disable') pp.extensions.delete(each);
    // It changes the types of samplers, which only a shader that names it can want.
    else if (name === 'all' && each === 'GL_ARB_bindless_texture' && !pp.extensions.has(each)) continue;
    else pp.extensions.set(each, behavior === 'warn' ? 'warn' : 'enable');
  }
  pp.checkLanguage?.({ ...pp.language, extensions: pp.extensions }, pp.reporter, { pos, end });
  const extensions = [...pp.extensions];
  pp.directives.push({ at: pp.output.length, node: { kind: 'extension', pos, end, name, behavior, extensions } });
}
