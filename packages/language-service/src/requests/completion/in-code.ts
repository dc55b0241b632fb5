import { NO_POSITION } from '@tepui/base';
import type { NameSymbol } from '@tepui/glsl-ir';
import type { Language, MacroDefinition } from '@tepui/glsl-parser';
import type { Completion } from '../../answers';
import { kindOf, meaningOf, signatureOfCallee, summarise } from '../../names/meaning';
import type { CursorReading } from '../../reading/read-to-cursor';
import { membersOf } from './members';
import { builtinWord, describeOverloads, PRECISIONS, vocabularyOf } from './vocabulary';

/** These can qualify a variable that is declared already. */
const REQUALIFIERS = ['invariant', 'precise'];

export function macroItem({ name, parameters, body, definedAt }: MacroDefinition): Completion {
  const detail = `${parameters ? `(${parameters.join(', ')}) ` : ''}${body}`;
  return { label: name, kind: 'macro', detail, isBuiltin: definedAt === NO_POSITION };
}

function declaredItem([label, symbol]: readonly [string, NameSymbol], language: Language): Completion {
  const meaning = meaningOf(symbol);
  const detail =
    symbol.kind === 'functions'
      ? describeOverloads(symbol.overloads.map((each) => signatureOfCallee(each).label))
      : summarise(label, meaning, language);
  return { label, kind: kindOf(meaning), detail, isBuiltin: false };
}

/** The macros of extensions are for conditions. */
function macrosForCode({ parsed }: CursorReading): Completion[] {
  return parsed.macros.filter(({ name }) => !name.startsWith('GL_')).map(macroItem);
}

function itemsForExpression(reading: CursorReading): Completion[] {
  const { values, types } = vocabularyOf(reading.parsed.lastLanguage);
  const declared = [...reading.scope].map((each) => declaredItem(each, reading.parsed.lastLanguage));
  return [...declared, ...macrosForCode(reading), ...values, ...types];
}

export function itemsForStatement(reading: CursorReading): Completion[] {
  return [...itemsForExpression(reading), ...vocabularyOf(reading.parsed.lastLanguage).statements];
}

function itemsForDeclaration(reading: CursorReading, previous: string): Completion[] {
  const { types, declarations, values } = vocabularyOf(reading.parsed.lastLanguage);
  const takesVariable = REQUALIFIERS.includes(previous);
  const declared = [...reading.scope].filter(
    ([, { kind }]) => kind === 'struct' || kind === 'subroutine-type' || (takesVariable && kind === 'variable'),
  );
  const variables = takesVariable ? values.filter(({ kind }) => kind === 'variable') : [];
  const items = declared.map((each) => declaredItem(each, reading.parsed.lastLanguage));
  return [...items, ...declarations, ...types, ...variables, ...macrosForCode(reading)];
}

/** `previous` is the lexeme before the cursor's word. */
export function itemsInCode(reading: CursorReading, previous: string): readonly Completion[] {
  const { parsed, facts, nodes } = reading;
  const [node, parent] = [nodes.at(-1), nodes.at(-2)];
  if (previous === 'precision') return [...PRECISIONS.map((name) => builtinWord(name)), ...macrosForCode(reading)];
  switch (node?.kind) {
    case 'member': {
      const type = facts.values.get(node.object)?.type;
      return type ? membersOf(type, parsed.lastLanguage) : [];
    }
    case 'layout-item':
      return vocabularyOf(parsed.lastLanguage).layouts;
    case 'type':
      return node.members ? [] : itemsForDeclaration(reading, previous);
    case 'identifier':
      if (parent?.kind === 'expression') return itemsForStatement(reading);
      if (parent?.kind === 'qualifiers' || parent?.kind === 'subroutine-qualifier')
        return itemsForDeclaration(reading, previous);
      return itemsForExpression(reading);
    default:
      // A new name is being made up.
      return [];
  }
}
