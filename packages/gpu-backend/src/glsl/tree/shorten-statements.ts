import { times } from '@tepui/base';
import { isNumeric, numericType } from '@tepui/glsl-ir';
import type { Value } from '@tepui/nir';
import { createNode } from '@tepui/nir';
import { compoundOf, readsTarget, sameTree } from '../../text/compound';
import { negate } from '../../text/negate';
import type { Assign, If, Statement } from '../../text/statement';
import { PRECISIONS } from '../precision-ranks';
import { canShareOperation, rankNeeded } from './printed-precision';
import { rewriteStatements } from './walk';

/** Chains of `?:` stop here, well within what compilers nest. */
const LONGEST_CHAIN = 16;

/** `v = vec4(e, v.w)` becomes `v.xyz = e`. */
function assignOnlyChanges(assign: Assign): void {
  const { value, place } = assign;
  const { type } = value;
  if (assign.components || value.op !== 'construct' || type.kind !== 'vector' || value.args.length < 2) return;
  const parts: Value[] = [];
  const written: number[] = [];
  let start = 0;
  for (const part of value.args) {
    const components = times(part.type.components, () => start++);
    if (readsTarget(part, { place, components })) continue;
    parts.push(part);
    written.push(...components);
  }
  if (parts.length === 0 || parts.length === value.args.length || !canShareOperation(parts)) return;
  assign.components = written;
  const narrower = numericType(type.scalar, written.length);
  assign.value =
    parts.length === 1 ? parts[0] : createNode('construct', narrower, parts, null, value.precision, value.pos);
}

/** `v = c ? vec4(v.xyz * k, v.w) : v` becomes `if (c) v.xyz *= k`. */
function asConditionalUpdate(assign: Assign): If | undefined {
  const { op, args } = assign.value;
  if (op !== 'select' || args[0].type.kind !== 'scalar' || assign.place.op !== 'variable') return undefined;
  const kept = [1, 2].find((arm) => readsTarget(args[arm], assign));
  if (!kept) return undefined;
  const update = { ...assign, value: args[3 - kept] };
  assignOnlyChanges(update);
  if (update.components === assign.components && !compoundOf(update)) return undefined;
  return { kind: 'if', condition: kept === 1 ? negate(args[0]) : args[0], whenTrue: [update], whenFalse: [] };
}

function chainLength(value: Value): number {
  return value.op === 'select' ? 1 + Math.max(chainLength(value.args[1]), chainLength(value.args[2])) : 0;
}

function choice(condition: Value, a: Value, b: Value): Value | undefined {
  if (!isNumeric(a.type) || Math.max(chainLength(a), chainLength(b)) >= LONGEST_CHAIN) return undefined;
  if (!canShareOperation([a, b])) return undefined;
  const precision = PRECISIONS[Math.max(rankNeeded(a), rankNeeded(b))];
  return createNode('select', a.type, [condition, a, b], null, precision, condition.pos);
}

function only(statements: readonly Statement[]): Statement | undefined {
  return statements.length === 1 ? statements[0] : undefined;
}

function shortenIf(branch: If): Statement {
  const [first, second] = [only(branch.whenTrue), only(branch.whenFalse)];
  if (first?.kind === 'assign' && second?.kind === 'assign' && first.place.op === 'variable') {
    const sameTarget = sameTree(first.place, second.place) && `${first.components}` === `${second.components}`;
    const value = sameTarget && choice(branch.condition, first.value, second.value);
    if (value) return { ...first, value };
  }
  if (first?.kind === 'if' && branch.whenFalse.length + first.whenFalse.length === 0 && first.condition.op !== 'and') {
    const { condition } = branch;
    return { ...first, condition: createNode('and', condition.type, [condition, first.condition], null) };
  }
  if (branch.condition.op === 'not' && branch.whenFalse.length > 0)
    return { kind: 'if', condition: branch.condition.args[0], whenTrue: branch.whenFalse, whenFalse: branch.whenTrue };
  return branch;
}

/** `if (c) return a; return b;` becomes `return c ? a : b;`. */
function mergeReturns(value: Value, out: Statement[]): Value {
  for (let result = value; ; out.pop()) {
    const last = out.at(-1);
    const early = last?.kind === 'if' && last.whenFalse.length === 0 ? only(last.whenTrue) : undefined;
    const merged =
      last?.kind === 'if' && early?.kind === 'return' && early.value && choice(last.condition, early.value, result);
    if (!merged) return result;
    result = merged;
  }
}

/** Says each statement in its briefest form. Some of those forms are only for minified code. */
export function shortenStatements(body: Statement[], minify: boolean): Statement[] {
  return rewriteStatements(body, (statement, out) => {
    if (statement.kind === 'assign') {
      if (
        readsTarget(statement.value, statement) &&
        statement.place.op === 'variable' &&
        statement.place.data.mode !== 'out'
      )
        return;
      assignOnlyChanges(statement);
      out.push((minify && asConditionalUpdate(statement)) || statement);
      return;
    }
    if (statement.kind === 'if' && statement.whenTrue.length === 0 && statement.whenFalse.length > 0) {
      out.push({ ...statement, condition: negate(statement.condition), whenTrue: statement.whenFalse, whenFalse: [] });
      return;
    } else if (minify && statement.kind === 'return' && statement.value)
      statement.value = mergeReturns(statement.value, out);
    out.push(minify && statement.kind === 'if' && !statement.hints ? shortenIf(statement) : statement);
  });
}
