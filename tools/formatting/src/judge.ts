import { type ParseOptions, parse, preprocess } from '@tepui/glsl-parser';
import { printSourceTree, readSourceTree } from '@tepui/glsl-parser/source-tree';
import { formatSource } from '@tepui/language-service';
import { respace } from './respace';

/** The first three are as they should be. */
export const VERDICTS = [
  'formatted',
  'formatted, and a copy differs only in a table or in text that is left alone',
  'left alone, since it does not parse',
  'the tree does not print back',
  'refused though it parses',
  'not idempotent',
  'a copy with other spaces differs',
  'the preprocessed tokens differ',
] as const;

export type Verdict = (typeof VERDICTS)[number];

/** Cut by a rule of its own, so that it shares no fault with the formatter. */
function preprocessedTokens(source: string, options: ParseOptions): string | undefined {
  const result = preprocess(source.replace(/\b__LINE__\b/g, '1'), options);
  const token = /[\w.]+|<<=|>>=|\+\+|--|&&|\|\||\^\^|<<|>>|[-+*/%<>=!&|^]=|\S/g;
  return result.ok
    ? result.code
        .replace(/\s*\.\s*/g, '.')
        .match(token)
        ?.join(' ')
    : undefined;
}

/** Whether each line that differs is a row of values, or stands in a branch that is not code. */
function differsOnlyWhereLeftAlone(code: string, other: string, source: string): boolean {
  const [lines, others] = [code.split(/\r?\n/), other.split(/\r?\n/)];
  const written = new Set(source.split(/\r?\n/));
  const squeezed = (line: string): string => line.replace(/\s/g, '');
  const isRow = (i: number): boolean =>
    lines[i].includes(',') && [lines[i], lines[i - 1] ?? ''].some((line) => /,\s*(?:\/[/*].*)?$/.test(line));
  return (
    lines.length === others.length &&
    lines.every(
      (line, i) => line === others[i] || (squeezed(line) === squeezed(others[i]) && (isRow(i) || written.has(line))),
    )
  );
}

export function judge(source: string, options: ParseOptions): Verdict {
  if (printSourceTree(readSourceTree(source)) !== source) return 'the tree does not print back';
  const formatted = formatSource(source);
  if (!formatted.ok) {
    const isFault = formatted.diagnostics[0].code === 'internal-error' || parse(source, options).ok;
    return isFault ? 'refused though it parses' : 'left alone, since it does not parse';
  }
  const { code } = formatted;
  const again = formatSource(code);
  if (!again.ok || again.code !== code) return 'not idempotent';
  const tokens = preprocessedTokens(source, options);
  if (tokens !== undefined && preprocessedTokens(code, options) !== tokens) return 'the preprocessed tokens differ';
  const copy = formatSource(respace(source));
  if (copy.ok && copy.code === code) return 'formatted';
  return copy.ok && differsOnlyWhereLeftAlone(code, copy.code, source)
    ? VERDICTS[1]
    : 'a copy with other spaces differs';
}
