import type { Position } from '@tepui/base';
import { addHelp } from '@tepui/base';
import type { Api } from '../language/availability';
import { defaultExtensions } from '../language/extensions';
import { describeVersion, type Language } from '../language/language';
import type { Stage } from '../language/stages';
import { quote } from '../lexer/describe-token';
import { endsLine, Token } from '../lexer/token';
import { expectLineEnd, type Input, type Reader, rejectDirective } from './context';

export interface VersionDirective {
  version: number;
  es: boolean;
  profile: string;
  pos: Position;
  end: Position;
}

const ES_VERSIONS = [100, 300, 310, 320];
const DESKTOP_VERSIONS = [110, 120, 130, 140, 150, 330, 400, 410, 420, 430, 440, 450, 460];

/** What is wrong with a version and a profile, whatever the API (GLSL 4.60 §3.3, ES 3.20 §3.4). */
function faultOf({ version, es, profile }: VersionDirective): string | undefined {
  if (!es && !DESKTOP_VERSIONS.includes(version))
    return `there is no GLSL ${version}; the versions are 100, 300 es, 310 es, 320 es, ${DESKTOP_VERSIONS.join(', ')}`;
  if (es && version >= 300) return profile === 'es' ? undefined : `write '#version ${version} es'`;
  if (profile === '') return undefined;
  if (version < 150) return `'#version ${version}' takes no profile`;
  if (profile === 'core' || profile === 'compatibility') return undefined;
  return `the profile of '#version ${version}' must be 'core' or 'compatibility', not ${quote(profile)}`;
}

/** Reads the `#version` that opens a file. Where there is none, the file is left at its start. */
export function readVersion(reader: Reader, input: Input): VersionDirective | undefined {
  const { lexer, file } = input;
  const { reporter, words } = reader;
  let code = lexer.next();
  while (code === Token.Newline) code = lexer.next();
  const { pos } = lexer;
  if (code !== Token.Hash || words.list[lexer.next()].text !== 'version') {
    lexer.offset = 0;
    return undefined;
  }

  const number = lexer.next();
  if (!/^[1-9]\d*$/.test(words.list[number].text)) {
    rejectDirective(reader, lexer, number, 'a version number such as 100, 300 es or 450');
    return undefined;
  }
  const version = Number(words.list[number].text);
  const directive = { version, es: ES_VERSIONS.includes(version), profile: '', pos, end: lexer.end };
  const profile = lexer.next();
  if (words.list[profile].kind === Token.Identifier) {
    directive.profile = words.list[profile].text;
    directive.end = lexer.end;
    expectLineEnd(reader, lexer, 'version');
  } else if (!endsLine(profile)) {
    rejectDirective(reader, lexer, profile, "'es', 'core', 'compatibility' or the end of the line");
  }

  const fault = faultOf(directive);
  if (fault) reporter.abandon('invalid-version', fault, pos, directive.end);
  if (directive.es && version >= 300 && file.text.lastIndexOf('\n', pos - file.base) >= 0)
    reportLateVersion(reader, directive);
  return directive;
}

/** ES 3.00 §3.4. Browsers hold shaders to it, and drivers do not. */
function reportLateVersion(reader: Reader, directive: VersionDirective): void {
  const message = `'#version ${directive.version} es' must be on the very first line`;
  const diagnostic = reader.reporter[reader.options.api === 'webgl2' ? 'error' : 'warning'](
    'version-not-first',
    message,
    directive.pos,
    directive.end,
  );
  addHelp(
    diagnostic,
    'remove the blank lines and comments above it; in a template literal, put it right after the backtick',
  );
}

/** The versions that an API takes, if this one is not among them. */
function versionsWanted(api: Api, { version, es, profile }: VersionDirective): string | undefined {
  switch (api) {
    case 'webgl1':
      return version === 100 ? undefined : 'ES 1.00 only';
    case 'webgl2':
      return es && version <= 300 ? undefined : 'ES 1.00 and ES 3.00';
    case 'gles':
      return es ? undefined : 'ES versions only';
    case 'gl':
      return undefined;
    case 'vulkan':
      if (profile === 'compatibility') return 'the core profile only';
      return version >= (es ? 310 : 140) ? undefined : '1.40 or later, and ES 3.10 or later';
  }
}

export function chooseLanguage({ options, reporter }: Reader, stage: Stage, directive?: VersionDirective): Language {
  const version = directive?.version ?? (options.api === 'gl' ? 110 : options.api === 'vulkan' ? 450 : 100);
  const es = ES_VERSIONS.includes(version);
  const api = options.api ?? (es ? 'gles' : 'gl');
  const wanted = directive && versionsWanted(api, directive);
  if (wanted) {
    const message = `this shader is ${describeVersion(directive)}, but the API '${api}' takes ${wanted}`;
    reporter.abandon('invalid-version', message, directive.pos, directive.end);
  }
  // GLSL 1.40 has no profiles, and a compatibility context keeps the old built-ins in it.
  const compatibility = !es && (version < (api === 'gl' ? 150 : 140) || directive?.profile === 'compatibility');
  const extensions = defaultExtensions(api, version, es);
  return { api, isApiInferred: !options.api, stage, version, es, compatibility, extensions };
}
