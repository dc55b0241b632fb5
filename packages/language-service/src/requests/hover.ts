import { listAlternatives } from '@tepui/base';
import { builtinLibrary } from '@tepui/builtins';
import { printExpression, type Variable } from '@tepui/glsl-ir';
import {
  type Availability,
  describeVersion,
  explainUnavailable,
  isAvailable,
  type Language,
  NEVER,
  type TolerantParse,
} from '@tepui/glsl-parser';
import type { Hover, Place } from '../answers';
import { declare, declareVariable, type Meaning, signatureOfCallee, summarise } from '../names/meaning';
import type { Found } from '../names/occurrences';
import { writtenTextOf } from '../names/written-text';
import type { Workspace } from '../project/workspace';
import { isName, outlineOf } from '../reading/outline';
import { declarationsOf, nameAt } from './navigation';

type Description = Omit<Hover, 'place'>;

const MOST_LINES = 16;
/** More would push the notes out of an editor's view. */
const MOST_SIGNATURES = 6;
const MOST_CHARACTERS = 2000;

function fewLines(lines: readonly string[], most = MOST_LINES): string {
  const rest = lines.length - most;
  const text = (rest > 1 ? [...lines.slice(0, most), `// and ${rest} more`] : lines).join('\n');
  return text.length > MOST_CHARACTERS ? `${text.slice(0, MOST_CHARACTERS)}…` : text;
}

/** Empty for what is always there. */
function describeAvailability(availability: Availability): string {
  const versions = (gl: number, es: number): string[] =>
    [gl, es].flatMap((version, index) => (version === NEVER ? [] : describeVersion({ version, es: index === 1 })));
  switch (availability.kind) {
    case 'since': {
      const since = versions(availability.gl, availability.es);
      const ways = since.length > 0 ? [`since ${since.join(' and ')}`] : [];
      return listAlternatives([...ways, ...availability.extensions.map((name) => `with ${name}`)]);
    }
    case 'before':
      return `before ${versions(availability.gl, availability.es).join(' and ')}`;
    case 'stage':
      return `in ${listAlternatives(availability.stages)} shaders`;
    case 'api':
      return `for ${listAlternatives(availability.apis)}`;
    case 'compatibility':
      return 'in the compatibility profile';
    case 'all':
      return availability.parts.map(describeAvailability).filter(Boolean).join('; ');
    case 'any':
      return availability.parts.map(describeAvailability).join(', or ');
  }
}

/** Of the form that the language has, or else why it has none. */
function availabilityNote(name: string, forms: readonly { availability: Availability }[], language: Language): string {
  const form = forms.find(({ availability }) => isAvailable(availability, language));
  if (!form) return `'${name}' ${explainUnavailable(forms[0].availability, language)}.`;
  return `Built in: ${describeAvailability(form.availability) || 'in every version'}.`;
}

function describeVariable(variable: Variable, language: Language): Description {
  const { name, isConst, initializer } = variable;
  const forms = builtinLibrary.variables(name);
  const value =
    isConst && initializer?.kind === 'constant' ? ` = ${printExpression({ ...initializer, name: '' })}` : '';
  const notes = forms ? [availabilityNote(name, forms, language)] : [];
  return {
    code: variable.type.kind === 'error' ? name : fewLines([declareVariable(variable, language) + value]),
    notes,
  };
}

function describeFunction(
  { occurrence }: Found,
  meaning: Meaning & { kind: 'function' },
  language: Language,
): Description {
  const { name, identity } = occurrence;
  const builtins = (!identity && builtinLibrary.overloads(name)) || [];
  const { chosen, overloads } = meaning;
  const callees = [...(chosen ? [chosen] : []), ...(overloads.length > 0 ? overloads : builtins)];
  const code = fewLines([...new Set(callees.map((callee) => signatureOfCallee(callee).label))], MOST_SIGNATURES);
  const forms = chosen && 'availability' in chosen ? [chosen] : builtins;
  return { code: code || name, notes: forms.length > 0 ? [availabilityNote(name, forms, language)] : [] };
}

function joinTokens(tokens: readonly string[]): string {
  const isTight = (left: string, right: string): boolean =>
    '([.'.includes(left) || ')],;.'.includes(right) || ('(['.includes(right) && isName(left));
  return tokens.map((token, at) => (at === 0 || isTight(tokens[at - 1], token) ? token : ` ${token}`)).join('');
}

function describeMacro(name: string, { use }: Meaning & { kind: 'macro' }, parsed: TolerantParse): Description {
  const defines = writtenTextOf(parsed).defines.get(name) ?? [];
  const shown = defines.filter((define) => !use || define.name.start === use.definedAt);
  const lines = shown.map(({ file, directive }) => file.text.slice(directive.start, directive.end).trim());
  if (!use)
    return { code: fewLines(lines) || name, notes: lines.length > 0 ? [] : ['No file here defines this macro.'] };
  const tokens = parsed.tokens().filter(({ pos }) => use.pos <= pos && pos < use.end);
  const expansion = joinTokens(tokens.map(({ text }) => text));
  const isPlain = lines.length > 0 && lines[0].replace(/\s/g, '') === `#define${name}${expansion.replace(/\s/g, '')}`;
  const expanded = tokens.length === 0 || isPlain ? [] : ['// expands to', expansion];
  return { code: fewLines([...(lines.length > 0 ? lines : [`#define ${name}`]), ...expanded]), notes: [] };
}

function describe(found: Found, parsed: TolerantParse): Description {
  const { name, meaning } = found.occurrence;
  switch (meaning.kind) {
    case 'variable':
      return describeVariable(meaning.variable, parsed.lastLanguage);
    case 'function':
      return describeFunction(found, meaning, parsed.lastLanguage);
    case 'macro':
      return describeMacro(name, meaning, parsed);
    case 'struct':
      return {
        code: `struct ${name} {\n${fewLines(meaning.type.fields.map((each) => `  ${declare(each)};`))}\n}`,
        notes: [],
      };
    case 'field':
      return {
        code: summarise(name, meaning, parsed.lastLanguage) ?? name,
        notes: [`A member of '${meaning.owner}'.`],
      };
    default:
      return { code: summarise(name, meaning, parsed.lastLanguage) ?? name, notes: [] };
  }
}

/** The comments on the lines just above a declaration, without their marks. */
function commentAbove(text: string, { start }: Place): string {
  let top = text.lastIndexOf('\n', start) + 1;
  const bottom = top;
  for (const comment of outlineOf(text.slice(0, bottom)).comments.toReversed()) {
    const lineStart = text.lastIndexOf('\n', comment.start) + 1;
    const isAlone = text.slice(lineStart, comment.start).trim() === '';
    if (!isAlone || !/^[ \t]*\r?\n$/.test(text.slice(comment.end, top))) break;
    top = lineStart;
  }
  const lines = text.slice(top, bottom).split('\n');
  const bare = lines.map((line) =>
    line
      .trim()
      .replace(/^(?:\/\/+|\/\*+|\*(?!\/))|\*\/$/g, '')
      .trim(),
  );
  return fewLines(bare).trim();
}

export function hover(workspace: Workspace, path: string, offset: number): Hover | undefined {
  const found = nameAt(workspace, path, offset);
  if (!found?.reading.parsed) return undefined;
  const { code, notes } = describe(found, found.reading.parsed);
  const { meaning } = found.occurrence;
  // The comment above a parameter's line is about its function.
  const isParameter =
    meaning.kind === 'parameter' || (meaning.kind === 'variable' && meaning.variable.mode === 'parameter');
  const [declaration] = isParameter ? [] : declarationsOf(found);
  const comment = declaration && commentAbove(found.reading.texts.files.get(declaration.path) ?? '', declaration);
  return { place: found.place, code, notes: comment ? [comment, ...notes] : notes };
}
