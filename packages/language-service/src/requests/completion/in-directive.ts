import { numericType } from '@tepui/glsl-ir';
import { extensionsOf } from '@tepui/glsl-parser';
import type { Completion } from '../../answers';
import { structBehind } from '../../names/meaning';
import { isName, operandsOf, outlineOf, partsOfDefine } from '../../reading/outline';
import type { CursorReading } from '../../reading/read-to-cursor';
import type { Surroundings } from '../../reading/surroundings';
import { itemsForStatement, macroItem } from './in-code';
import { fieldsOf, swizzlesOf } from './members';
import { builtinWord, vocabularyOf } from './vocabulary';

const DIRECTIVES = 'define undef if ifdef ifndef elif else endif include version extension pragma error line';
const BEHAVIOURS = 'enable require warn disable';
const VERSIONS = '100 300 310 320 110 120 130 140 150 330 400 410 420 430 440 450 460';
const CONDITIONS = ['if', 'elif', 'ifdef', 'ifndef'];

const words = (list: string): Completion[] => list.split(' ').map((name) => builtinWord(name));

/** What other conditions test is likely to be what the host defines. */
function testedMacros(text: string, { word }: Surroundings): Completion[] {
  const conditions = outlineOf(text).directives.filter(({ name }) => CONDITIONS.includes(name));
  return conditions
    .flatMap((directive) => operandsOf(text, directive))
    .filter(({ text: name, start }) => isName(name) && name !== 'defined' && start !== word.start)
    .map(({ text: label }) => ({ label, kind: 'macro', isBuiltin: false }));
}

/** A body can be used anywhere, so after a dot it may name a member of anything. */
function itemsInBody(reading: CursorReading, parameters: readonly string[], followsDot: boolean): Completion[] {
  const own = parameters.map((label): Completion => ({ label, kind: 'parameter', isBuiltin: false }));
  if (!followsDot)
    return [...own, ...itemsForStatement(reading), ...vocabularyOf(reading.parsed.lastLanguage).declarations];
  const fields = [...reading.scope.values()].flatMap((symbol) =>
    symbol.kind === 'struct' ? fieldsOf(structBehind(symbol.type)) : [],
  );
  return [...fields, ...swizzlesOf(numericType('float', 4))];
}

/** `read` is called only where the shader matters, since a half-typed `#version` keeps it from being read. */
export function itemsInDirective(
  text: string,
  around: Surroundings,
  read: () => CursorReading | undefined,
): readonly Completion[] {
  const { directive, before, word } = around;
  const previous = before.at(-1)?.text;
  if (!directive?.name) return previous === undefined ? words(DIRECTIVES) : [];
  const macros = (): Completion[] => read()?.parsed.macros.map(macroItem) ?? [];
  switch (directive.name) {
    case 'version':
      if (previous === undefined) return words(VERSIONS);
      return /^3[012]0$/.test(previous) ? words('es') : Number(previous) >= 150 ? words('core compatibility') : [];
    case 'extension': {
      if (previous !== undefined) return previous === ':' ? words(BEHAVIOURS) : [];
      const language = read()?.parsed.language;
      return [...(language ? extensionsOf(language) : []), 'all'].map((name) => builtinWord(name));
    }
    case 'if':
    case 'elif':
      return [builtinWord('defined'), ...macros(), ...testedMacros(text, around)];
    case 'ifdef':
    case 'ifndef':
      return [...macros(), ...testedMacros(text, around)];
    case 'undef':
      return macros().filter(({ isBuiltin }) => !isBuiltin);
    case 'define': {
      const parts = partsOfDefine(text.slice(0, word.start), directive);
      const isInParameters = parts && text[parts.name.end] === '(' && !before.some((each) => each.text === ')');
      const reading = parts && !isInParameters && read();
      return reading
        ? itemsInBody(
            reading,
            parts.parameters.map((each) => each.text),
            previous === '.',
          )
        : [];
    }
    default:
      return [];
  }
}
