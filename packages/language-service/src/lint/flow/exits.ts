/** How a statement can be left. */
import type { ast } from '@tepui/glsl-parser';
import type { Statement } from '../statements';
import { perSubject, type Subject } from '../subject';

/** Flags. A statement with none leaves its function, or never ends. */
export const GOES_ON = 1;
const BREAKS = 2;
const CONTINUES = 4;

const JUMPS: Readonly<Partial<Record<Statement['kind'], number>>> = {
  break: BREAKS,
  continue: CONTINUES,
  return: 0,
  discard: 0,
  terminateInvocation: 0,
  ignoreIntersectionEXT: 0,
  terminateRayEXT: 0,
};

export type Exits = (statement: Statement) => number;

function ofList(statements: readonly Statement[], exitsOf: Exits): number {
  let exits = GOES_ON;
  for (const statement of statements) {
    if (statement.kind === 'case') exits |= GOES_ON;
    else if (exits & GOES_ON) exits = (exits & ~GOES_ON) | exitsOf(statement);
  }
  return exits;
}

function isEndless({ facts }: Subject, { condition }: ast.LoopStatement): boolean {
  const value = condition && facts.values.get(condition);
  return !condition || (value?.kind === 'constant' && value.values[0] === 1);
}

/** A constant condition of an `if` is a setting, and so counts as one that could go either way. */
function ofStatement(subject: Subject, statement: Statement, exitsOf: Exits): number {
  switch (statement.kind) {
    case 'block':
      return ofList(statement.statements, exitsOf);
    case 'if':
      return exitsOf(statement.whenTrue) | (statement.whenFalse ? exitsOf(statement.whenFalse) : GOES_ON);
    case 'loop': {
      const body = exitsOf(statement.body);
      const isTested = statement.form !== 'do' || (body & (GOES_ON | CONTINUES)) !== 0;
      return body & BREAKS || (isTested && !isEndless(subject, statement)) ? GOES_ON : 0;
    }
    case 'switch': {
      const body = ofList(statement.statements, exitsOf);
      const hasDefault = statement.statements.some((each) => each.kind === 'case' && !each.value);
      return (body & CONTINUES) | (body & (GOES_ON | BREAKS) || !hasDefault ? GOES_ON : 0);
    }
    default:
      return JUMPS[statement.kind] ?? GOES_ON;
  }
}

export const exitsIn = /* @__PURE__ */ perSubject((subject): Exits => {
  const known = new Map<Statement, number>();
  const exitsOf: Exits = (statement) => known.get(statement) ?? GOES_ON;
  for (const { statements } of subject.definitions)
    for (const statement of statements.toReversed()) known.set(statement, ofStatement(subject, statement, exitsOf));
  return exitsOf;
});
