/** The places of WGSL and GLSL, whose expressions have nearly the same tokens. */
import { type FaultKind, otherNumbers, type Place } from './place';

interface Token {
  readonly text: string;
  readonly start: number;
}

/** Comments, directives, attributes and layout qualifiers are one token each, and no place. */
const TOKEN =
  /\/\/.*|#.*|@\w+(?:\([^)]*\))?|layout\([^)]*\)|0x[\da-f]+[ui]?|(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?[fhui]?|\w+|->|\+\+|--|&&|\|\||\^\^|(?:<<|>>|[-+*/%&|^<>=!])=?|\S/gi;

/** An operator becomes another of its row. */
const OPERATORS = [
  '+ - * / %',
  '+= -= *= /=',
  '< > <= >= == !=',
  '&& || ^^',
  '& | ^ << >>',
  '&= |= ^= <<= >>=',
  '++ --',
].map((row) => row.split(' '));
const PREFIXES = ['-', '!', '~'];
const SWIZZLE_SETS = ['xyzw', 'rgba', 'stpq'];
/** After one of these words comes an expression. After any other, a name is being declared. */
const EXPRESSION_LEADS = new Set(['return', 'if', 'else', 'while', 'switch', 'case']);
const KEYWORDS = new Set([
  ...EXPRESSION_LEADS,
  ...'let var const for do loop continuing break continue discard default _'.split(' '),
]);

function isName(text: string): boolean {
  return /^[a-z_]/i.test(text) && !KEYWORDS.has(text);
}

/** The tokens of each function's body and of each global's initializer. */
function codeSpans(tokens: readonly Token[]): Token[][] {
  const spans: Token[][] = [];
  let [first, depth] = [0, 0];
  for (const [i, { text }] of tokens.entries()) {
    depth += Number(text === '{') - Number(text === '}');
    if (depth > 0 || (text !== '}' && text !== ';')) continue;
    const item = tokens.slice(first, i + 1);
    first = i + 1;
    const opening = item.findIndex((token) => token.text === (text === '}' ? '{' : '='));
    const isFunction = item.slice(0, opening).some((token) => token.text === '(');
    if (opening >= 0 && (text === ';' || isFunction)) spans.push(item.slice(opening));
  }
  return spans;
}

function otherLiterals(text: string): string[] {
  const [, digits, suffix] = (/^0x/i.test(text) ? /^(.*?)([ui]?)$/i : /^(.*?)([fhui]?)$/i).exec(text) ?? [];
  const isInteger = /^(0x.*|\d+)$/i.test(digits) && !/[fh]/i.test(suffix);
  return otherNumbers(Number(digits), isInteger).map((other) => (isInteger ? other : other.toExponential()) + suffix);
}

function otherSwizzles(text: string, letters: string): string[] {
  return [...text].flatMap((own, i) =>
    [...letters].flatMap((letter) => (letter === own ? [] : [text.slice(0, i) + letter + text.slice(i + 1)])),
  );
}

/** `names` and `members` are the other operands at hand. */
function replacementsOf(
  [before, text, after]: readonly string[],
  names: ReadonlySet<string>,
  members: ReadonlySet<string>,
): [FaultKind, () => string[]] | undefined {
  if (/^\.?\d/.test(text)) return ['constant', () => otherLiterals(text)];
  if (text === 'true' || text === 'false') return ['constant', () => [String(text === 'false')]];
  const followsValue = isName(before) || /^\.?\d|^[)\]]$/.test(before);
  if (PREFIXES.includes(text) && !followsValue) return ['operator', () => ['']];
  const row = OPERATORS.find((each) => each.includes(text));
  if (row) return ['operator', () => row];
  if (!isName(text) || after === '(') return undefined;
  if (before !== '.')
    return /^\w/.test(before) && !EXPRESSION_LEADS.has(before) ? undefined : ['operand', () => [...names]];
  const letters = SWIZZLE_SETS.find((set) => text.length <= 4 && [...text].every((letter) => set.includes(letter)));
  if (!letters) return ['operand', () => [...members]];
  // It may also be a struct's member with such a name.
  return ['swizzle', () => [...new Set([...otherSwizzles(text, letters), ...members])]];
}

export function textPlaces(code: string): Place<string>[] {
  const tokens = [...code.matchAll(TOKEN)].map(({ 0: text, index }) => ({ text, start: index }));
  return codeSpans(tokens).flatMap((span) => {
    const texts = span.map(({ text }) => text);
    const namesWhere = (isMember: boolean): Set<string> =>
      new Set(texts.filter((text, i) => isName(text) && texts[i + 1] !== '(' && (texts[i - 1] === '.') === isMember));
    const [names, members] = [namesWhere(false), namesWhere(true)];
    return span.flatMap(({ text, start }, i): Place<string>[] => {
      const [kind, replacements] = replacementsOf([texts[i - 1] ?? '', text, texts[i + 1] ?? ''], names, members) ?? [];
      if (!kind || !replacements) return [];
      const end = start + text.length;
      const [left, right] = [code.slice(Math.max(0, start - 40), start), code.slice(end, end + 40)];
      const faults: Place<string>['faults'] = () =>
        replacements()
          .filter((other) => other !== text)
          .map((other) => ({
            description: `${left.replace(/.*\n/s, '').trimStart()}«${text} → ${other}»${right.replace(/\n.*/s, '')}`,
            apply: () => `${code.slice(0, start)} ${other} ${code.slice(end)}`,
          }));
      return [{ kind, faults }];
    });
  });
}
