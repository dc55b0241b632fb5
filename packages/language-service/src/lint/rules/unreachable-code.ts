import { removing } from '../fixes';
import { exitsIn, GOES_ON } from '../flow/exits';
import type { Statement } from '../statements';
import { type Claim, noteAt, type Subject } from '../subject';
import { hasDirective, touchesMacro } from '../unseen-code';

/** A `break` after a `return` is habit, and some drivers want a `return` at the end whether it is reached or not. */
function isFormality({ facts }: Subject, statement: Statement, after: Statement): boolean {
  if (statement.kind !== 'return') return statement.kind === 'empty' || statement.kind === 'break';
  return after.kind !== 'return' || !statement.value || facts.values.get(statement.value)?.kind === 'constant';
}

function* inList(subject: Subject, statements: readonly Statement[]): Generator<Claim> {
  for (let at = 0; at < statements.length; at++) {
    const jump = statements[at];
    if (exitsIn(subject)(jump) & GOES_ON) continue;
    const start = at + 1;
    while (at + 1 < statements.length && statements[at + 1].kind !== 'case') at++;
    const dead = statements.slice(start, at + 1);
    const first = dead.find((each) => !isFormality(subject, each, jump));
    if (!first || hasDirective(subject, { pos: jump.pos, end: first.pos })) continue;
    if ([jump, first].some(({ pos }) => touchesMacro(subject, { pos, end: pos + 1 }))) continue;
    const span = { pos: first.pos, end: statements[at].end };
    yield {
      message: 'this code never runs',
      at: first,
      notes: [noteAt(subject, 'nothing gets past this', { pos: jump.pos })],
      fix: removing(subject, { title: 'Remove the code that never runs' }, span),
    };
  }
}

export function* unreachableCode(subject: Subject): Generator<Claim> {
  for (const { statements } of subject.definitions)
    for (const statement of statements)
      if (statement.kind === 'block' || statement.kind === 'switch') yield* inList(subject, statement.statements);
}
