import type { DiagnosticCode } from '@tepui/base';
import { addHelp, type Position } from '@tepui/base';
import { BROWSERS_REFUSE, isForWeb, isWebGl } from '@tepui/glsl-parser';
import { type At, type Context, error, type InLanguage } from '../context';

/** Browsers hold ES 1.00 to its Appendix A in both versions of WebGL. */
export function hasAppendixA({ language }: InLanguage): boolean {
  return language.version === 100 && isForWeb(language);
}

/** WebGL 2 runs ES 1.00 too, but a shader that names no API needs it only for ES 3.00. */
export function isForWebGl2({ language }: InLanguage): boolean {
  return language.api === 'webgl2' || (language.version === 300 && isForWeb(language));
}

/** Reports what only browsers refuse: an error under WebGL, a warning with no API named, and else nothing. */
export function refuseInBrowsers(
  cx: Context,
  code: DiagnosticCode,
  message: string,
  at: At,
  note?: string,
  notePos?: Position,
): void {
  if (isWebGl(cx.language)) error(cx, code, message, at, note, notePos);
  else if (isForWeb(cx.language)) {
    const diagnostic = cx.reporter.warning(code, message, at.pos, at.end);
    if (notePos === undefined) addHelp(diagnostic, note);
    addHelp(diagnostic, BROWSERS_REFUSE);
  }
}
