import { printable, type Reporter } from '@tepui/base';
import { parseStatement } from './parse-statement';
import type { ArbStage } from './program';
import type { Span, Statement } from './syntax';

/** Ohm keeps kilobytes for each character that it matches. This is enough for an array of a thousand constants. */
const STATEMENT_SIZE = 65_536;

export interface ParsedProgram {
  readonly stage: ArbStage;
  readonly header: Span;
  readonly statements: readonly Statement[];
}

function readHeader(code: string, reporter: Reporter): Span & { stage: ArbStage } {
  const pos = Math.max(code.search(/\S/), 0);
  const header = /^!!ARB([vf])p1\.0/.exec(code.slice(pos, pos + 10));
  if (!header) {
    const found = printable(code.slice(pos, pos + 16).split(/\s/)[0]);
    return reporter.abandon(
      'invalid-header',
      `a program must start with '!!ARBvp1.0' or '!!ARBfp1.0', not '${found}'`,
      pos,
    );
  }
  const end = pos + header[0].length;
  if (pos > 0) reporter.warning('header-not-first', `some drivers refuse anything before '${header[0]}'`, pos, end);
  return { stage: header[1] === 'v' ? 'vertex' : 'fragment', pos, end };
}

/** Each statement is matched alone, which bounds Ohm's memory and finds every syntax error in one run. */
export function parseProgram(text: string, reporter: Reporter): ParsedProgram {
  const code = text.replace(/#[^\r\n]*/g, (comment) => ' '.repeat(comment.length));
  const { stage, ...header } = readHeader(code, reporter);
  const statements: Statement[] = [];
  const blanks = /[ \t\r\n\f]*/y;
  for (let next = header.end; ; ) {
    blanks.lastIndex = next;
    blanks.test(code);
    const pos = blanks.lastIndex;
    if (/^END(?![\w$])/.test(code.slice(pos, pos + 4))) {
      const extra = code.slice(pos + 3).search(/\S/);
      if (extra >= 0) reporter.error('syntax-error', "only comments can follow 'END'", pos + 3 + extra);
      break;
    }
    const semicolon = code.indexOf(';', pos);
    const end = semicolon < 0 ? code.length : semicolon;
    if (end - pos > STATEMENT_SIZE)
      reporter.abandon('limit-statement-size', `this statement is over ${STATEMENT_SIZE} characters long`, pos);
    const statement = pos < code.length ? parseStatement(code.slice(pos, end), pos, reporter) : null;
    if (semicolon < 0) {
      if (statement !== undefined)
        reporter.error('syntax-error', `expected ${statement ? "';'" : "'END'"}, but the program stops`, end);
      break;
    }
    if (statement) statements.push(statement);
    next = end + 1;
  }
  return { stage, header, statements };
}
