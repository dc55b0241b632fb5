/** Compiles and links one variant of a hosted program under one set of macros, getting past what is not known. */
import { concatText, editText, isError, type MappedText, replaceText, withoutComments } from '@tepui/base';
import type { Diagnostic, IncludeResolver } from '@tepui/compiler';
import type { Values } from '@tepui/engines';
import type { TextFile } from '../../files/read';
import type { ShaderFile } from '../../files/shader-file';
import { dialectOf, nameOfDialect, withDialect } from '../../program/dialect';
import { compileFile, linkFiles } from '../../program/link-files';
import { type CompileSettings, THREE } from '../../program/settings';
import { hostKindOf } from '../host-kinds';
import { FILTERED, HOLE, type HostedShader, openBlocksOf, UNKNOWN_NAME, unseenBefore } from '../hosted-program';
import { isExcused, isIncurable, offsetIn, STOPPING, type Subject, UNDECLARED, unseenByEvidence } from './excuses';
import { fillHoles, GAP } from './fill-holes';
import { isSlipOf, nameIn } from './near-miss';

export interface CheckContext {
  settings: CompileSettings;
  include: IncludeResolver;
  link: boolean;
  /** The text that an import of a shader file gives, if that is known. By default it has its glslify modules. */
  load?: (file: TextFile) => MappedText | undefined;
  /** Takes the place of the settings' prelude. */
  preludeOf?: (file: ShaderFile) => string | undefined;
}

export interface StageResult {
  text: MappedText;
  /** Those that nothing unknown can be the cause of. */
  diagnostics: Diagnostic[];
  /** The errors about names, whatever their cause. */
  undeclared: Diagnostic[];
  /** Whether anything at all may be declared where it cannot be seen. */
  isOpen: boolean;
  /** Whether the check got as far as types. */
  isParsed: boolean;
  /** Whether nothing had to be guessed or excused. */
  isWhole: boolean;
}

/** What the compiler was given, once all that is unknown had been filled in. */
export interface Compiled {
  files: ShaderFile[];
  settings: CompileSettings;
}

export interface Attempt {
  compiled: Compiled;
  stages: StageResult[];
  /** Undefined if the stages were not linked. */
  linked: Diagnostic[] | undefined;
  dialect: string | undefined;
  /** The macros that were given a value, for want of their own. */
  guessed: string[];
  /** Whether something that is included was not found. */
  lacksInclude: boolean;
}

/** A shader on its way to being compiled. */
interface Draft {
  shader: HostedShader;
  text: MappedText;
  isOpen: boolean;
  isFiltered: boolean;
  isGuessed: boolean;
}

/** Each round gets past all the directives that have stopped the last. */
const MOST_ROUNDS = 5;
/** Unknown names are errors until they are excused, and must not use up the usual limit. */
const MOST_DIAGNOSTICS = 2000;
/** These are for a tool of the project's own, which may bring in anything. */
const TOOL_DIRECTIVE = /^[ \t]*#[ \t]*(?:pragma[ \t]+glslify|import\b|inject\b).*/gm;
/** What a template engine or a `replace` may fill in, on a way to the driver that is not known. */
const PLACEHOLDER = /\{\{[\w .|-]{1,80}\}\}|%\w+%|[$@]\{\w+\}|[$@]\w+\$?|\{[a-z_]\w*\}|<[%?]=.{1,80}?[%?]>/gi;
const ES_3_SIGN = /(?:^|[;}])[ \t]*(?:layout\s*\(|(?:flat\s+)?(?:in|out)\s+\w+(?:\s+\w+){1,2}\s*[;[])/m;

/** A piece with no function of its own is statements. It may leave blocks open. */
function completed({ entry, text }: HostedShader): MappedText {
  if (entry) return text;
  const isStatements = !/\b\w+\s+(?!if\b)\w+\s*\([^()]*\)\s*\{|\b(?:uniform|varying|attribute|struct)\b/.test(
    withoutComments(text.text),
  );
  const open = Math.max(0, openBlocksOf(text.text)) + Number(isStatements);
  return concatText([isStatements ? 'void main() {\n' : '', text, '\n}'.repeat(open)]);
}

function draftOf(shader: HostedShader): Draft {
  const isFiltered = shader.text.text.includes(FILTERED);
  const whole = isFiltered ? replaceText(completed(shader), new RegExp(FILTERED, 'g'), () => '\n') : completed(shader);
  const known = replaceText(whole, TOOL_DIRECTIVE, () => HOLE);
  const { text, isOpen } = fillHoles(
    shader.holder?.callee && !isFiltered ? known : replaceText(known, PLACEHOLDER, () => HOLE),
  );
  const mayGetVersion =
    (isFiltered || text.text.startsWith(GAP) || ['functions', 'anything'].includes(shader.unseen)) &&
    !shader.holder?.callee?.match(/Material|Program|Filter/);
  const needsVersion = mayGetVersion && !/#\s*version\b/.test(text.text) && ES_3_SIGN.test(withoutComments(text.text));
  return {
    shader,
    text: needsVersion ? concatText(['#version 300 es\n', text]) : text,
    isOpen: isOpen || isFiltered,
    isFiltered,
    isGuessed: text !== shader.text,
  };
}

function fileOf({ shader, text }: Draft, macros: Values, { preludeOf, settings }: CheckContext): ShaderFile {
  const { stage, path, holder } = shader;
  const defines = Object.entries(holder?.defines ?? {}).filter(([name]) => !Object.hasOwn(macros, name));
  const file = {
    stage,
    path,
    source: text.text,
    mapped: text,
    holder: holder && { ...holder, defines: Object.fromEntries(defines) },
  };
  const prelude = preludeOf ? preludeOf(file) : settings.prelude;
  // A prelude is for shader files. A call says better than `three` does whose shader it holds.
  const applies = prelude === THREE ? !holder?.callee : !hostKindOf(path) && shader.unseen !== 'nothing';
  return { ...file, prelude: (applies && prelude) || '' };
}

function settingsFor(drafts: readonly Draft[], macros: Values, { settings }: CheckContext): CompileSettings {
  const isPlain = drafts.every(({ shader }) => shader.unseen === 'nothing');
  const asked = settings.prelude === THREE ? undefined : settings.dialect;
  return {
    ...settings,
    dialect: asked ?? (isPlain ? 'none' : undefined),
    // Whatever the project's files are for, an engine's call is for WebGL.
    api: settings.api?.startsWith('webgl') || drafts.every(({ shader }) => !shader.holder) ? settings.api : undefined,
    defines: { ...macros, ...settings.defines },
    limits: { ...settings.limits, diagnostics: MOST_DIAGNOSTICS },
  };
}

function subjectOf(
  { shader, text, isOpen, isFiltered }: Draft,
  hasDialect: boolean,
  diagnostics: readonly Diagnostic[],
): Subject {
  const own = shader.unseen !== 'engine' ? shader.unseen : hasDialect ? 'macros' : unseenBefore(text.text);
  const macros = Object.keys(shader.holder?.defines ?? {});
  const subject = {
    text,
    unseen: isOpen ? 'anything' : own,
    isPiece: isFiltered || !shader.entry,
    macros,
    laterMacros: shader.laterMacros,
  } as const;
  return subject.unseen === 'functions'
    ? { ...subject, unseen: unseenByEvidence(subject, shader.stage, diagnostics) }
    : subject;
}

function withoutLineAt(text: MappedText, offset: number): MappedText {
  const start = text.text.lastIndexOf('\n', offset) + 1;
  return editText(text, [{ start, end: offset + text.text.slice(offset).search(/\r?\n|$/), text: GAP }]);
}

/** A chunk may be added to the engine's as the program runs, and a string's includes are the project's own affair. */
function isUnknownInclude({ code, location, message }: Diagnostic, { text, isFiltered }: Draft): boolean {
  const offset = code === 'include-not-found' ? offsetIn(text, location) : undefined;
  const [, sought, meant] = /'(\w+)'.*did you mean '(\w+)'/.exec(message) ?? [];
  if (offset === undefined || !location || (meant && isSlipOf(sought, meant))) return false;
  const line = text.text.slice(text.text.lastIndexOf('\n', offset) + 1);
  return isFiltered || hostKindOf(location.path) !== undefined || /^\s*#\s*include\s*<\w+>/.test(line);
}

/** Gets past a directive that stops the preprocessor only for want of what is unknown. Says whether it has. */
function getPast(error: Diagnostic, draft: Draft, subject: Subject, macros: Record<string, Values[string]>): boolean {
  const isInclude = isUnknownInclude(error, draft) && subject.unseen !== 'nothing';
  if (!isInclude && !(['undefined-macro', 'error-directive'].includes(error.code) && isExcused(error, subject)))
    return false;
  const offset = offsetIn(draft.text, error.location);
  if (error.code === 'undefined-macro') macros[nameIn(error)] = 1;
  else if (offset === undefined) return false;
  else draft.text = withoutLineAt(draft.text, offset);
  draft.isOpen ||= isInclude;
  draft.isGuessed = true;
  return true;
}

/** An engine stops at the first chunk that it lacks, so the others are looked for here. */
function withoutChunks(draft: Draft): void {
  draft.text = replaceText(draft.text, /^[ \t]*#[ \t]*include\b.*/gm, () => GAP);
}

/** Unknown values are errors to the compiler, so the stages are linked with numbers in their place. */
function linkStages(
  files: readonly ShaderFile[],
  compiled: readonly Diagnostic[],
  settings: CompileSettings,
  include: IncludeResolver,
): Diagnostic[] | undefined {
  const errors = compiled.filter(isError);
  if (errors.some(({ code }) => code !== 'undeclared-identifier')) return undefined;
  for (const value of errors.length > 0 ? ['1.0', '1'] : ['']) {
    const defines = { ...Object.fromEntries(errors.map((error) => [nameIn(error), value])), ...settings.defines };
    const guessed = { ...settings, defines };
    if (errors.length > 0 && !files.every((file) => compileFile(file, guessed, include).ok)) continue;
    const known = new Set(compiled.map((each) => JSON.stringify(each)));
    return linkFiles(files, guessed, include).diagnostics.filter((each) => !known.has(JSON.stringify(each)));
  }
  return undefined;
}

export function attempt(shaders: readonly HostedShader[], given: Values, context: CheckContext): Attempt {
  const drafts = shaders.map(draftOf);
  const macros = { ...given };
  let lacksInclude = false;
  for (let round = 1; ; round++) {
    const settings = settingsFor(drafts, macros, context);
    const files = withDialect(
      drafts.map((draft) => fileOf(draft, macros, context)),
      settings,
      context.include,
    );
    const results = files.map((file) => compileFile(file, settings, context.include).diagnostics);
    const subjects = drafts.map((draft, index) => subjectOf(draft, dialectOf(files) !== undefined, results[index]));
    const passed =
      round < MOST_ROUNDS
        ? results.map((all, index) => all.filter((each) => getPast(each, drafts[index], subjects[index], macros)))
        : [];
    for (const [index, errors] of passed.entries())
      if (round > 2 && errors.some(({ code }) => code === 'include-not-found')) withoutChunks(drafts[index]);
    lacksInclude ||= passed.flat().some(({ code }) => code === 'include-not-found');
    if (passed.flat().length > 0) continue;

    const stages = results.map((all, index): StageResult => {
      const [draft, subject] = [drafts[index], subjects[index]];
      const diagnostics = all.filter((each) => !isExcused(each, subject));
      const isParsed = !all.some((each) => isError(each) && STOPPING.has(each.code));
      const isWhole =
        !draft.isGuessed && !subject.isPiece && diagnostics.filter(isError).length === all.filter(isError).length;
      const undeclared = all.filter(({ code }) => UNDECLARED.has(code));
      return { text: draft.text, diagnostics, undeclared, isOpen: subject.unseen === 'anything', isParsed, isWhole };
    });
    const mayLink = context.link && files.length > 1 && !stages.some(({ diagnostics }) => diagnostics.some(isError));
    const linked = mayLink ? linkStages(files, results.flat(), settings, context.include) : undefined;
    // What is not known may declare a varying, or a default precision.
    const isOpen = drafts.some((draft) => draft.isOpen || (draft.shader.unseen === 'anything' && draft.shader.holder));
    const kept = linked?.filter((each) => !each.message.includes(UNKNOWN_NAME) && (!isOpen || isIncurable(each)));
    const [dialect, guessed] = [nameOfDialect(files), Object.keys(macros)];
    return { compiled: { files, settings }, stages, linked: kept, dialect, guessed, lacksInclude };
  }
}
