/** The words that a language has of its own. */
import { builtinLibrary } from '@tepui/builtins';
import { layoutAvailability, layoutNames } from '@tepui/glsl-ir';
import { isAvailable, keywordTable, type Language, Token } from '@tepui/glsl-parser';
import type { Completion, NameKind } from '../../answers';
import { builtinOverloads, declareVariable, signatureOfCallee } from '../../names/meaning';
import { dropOld, keepRecent } from '../../project/keep-recent';

export interface Vocabulary {
  /** Functions, variables, `true` and `false`. */
  readonly values: readonly Completion[];
  readonly types: readonly Completion[];
  /** The keywords that can start a statement, and those that can start a declaration outside a function. */
  readonly statements: readonly Completion[];
  readonly declarations: readonly Completion[];
  readonly layouts: readonly Completion[];
}

export const PRECISIONS = ['highp', 'mediump', 'lowp'];
const LOCAL_QUALIFIERS = ['const', 'precise', ...PRECISIONS];
const FRAGMENT_JUMPS = ['discard', 'demote'];

export function builtinWord(label: string, kind: NameKind = 'keyword', detail?: string): Completion {
  return { label, kind, detail, isBuiltin: true };
}

export function describeOverloads(labels: readonly string[]): string {
  return labels.length > 1 ? `${labels[0]} (+${labels.length - 1})` : labels[0];
}

function builtinValue(name: string, language: Language): Completion {
  const form = builtinLibrary.variables(name)?.find(({ availability }) => isAvailable(availability, language));
  const variable = form?.create(language, builtinLibrary.resourceLimits(language));
  if (variable)
    return builtinWord(name, variable.isConst ? 'constant' : 'variable', declareVariable(variable, language));
  const labels = builtinOverloads(name, language).map((each) => signatureOfCallee(each).label);
  return builtinWord(name, 'function', describeOverloads(labels));
}

function gather(language: Language): Vocabulary {
  const keywords = [...keywordTable()].filter(([, { availability }]) => isAvailable(availability, language));
  const named = (test: (kind: Token, name: string) => boolean, as?: NameKind): Completion[] =>
    keywords.filter(([name, { kind }]) => test(kind, name)).map(([name]) => builtinWord(name, as));
  const startsStatement = (kind: Token, name: string): boolean => {
    if (kind === Token.Qualifier) return LOCAL_QUALIFIERS.includes(name);
    if (FRAGMENT_JUMPS.includes(name)) return language.stage === 'fragment';
    return kind >= Token.If || kind === Token.Struct || kind === Token.Precision;
  };
  const startsDeclaration = (kind: Token, name: string): boolean =>
    kind >= Token.Qualifier && kind <= Token.Precision && (name !== 'attribute' || language.stage === 'vertex');
  return {
    values: [
      ...builtinLibrary.names(language).map((name) => builtinValue(name, language)),
      ...named((kind) => kind === Token.True || kind === Token.False),
    ],
    types: named((kind) => kind === Token.TypeName, 'type'),
    statements: named(startsStatement),
    declarations: named(startsDeclaration),
    layouts: layoutNames()
      .filter((name) => isAvailable(layoutAvailability(name), language))
      .map((name) => builtinWord(name)),
  };
}

const vocabularies = new Map<string, Vocabulary>();

export function vocabularyOf(language: Language): Vocabulary {
  dropOld(vocabularies);
  return keepRecent(vocabularies, JSON.stringify([language, [...language.extensions.keys()]]), () => gather(language));
}
