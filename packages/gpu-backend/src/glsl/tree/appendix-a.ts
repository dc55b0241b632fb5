/** The loops and indices that WebGL takes in GLSL ES 1.00: sections 4 and 5 of that language's Appendix A. */

import type { Position } from '@tepui/base';
import { FLOAT, INT } from '@tepui/glsl-ir';
import type { Stage } from '@tepui/glsl-parser';
import { isPlace, type NirVariable, rootVariable, type Value } from '@tepui/nir';
import { compoundOf } from '../../text/compound';
import type { Loop, Statement } from '../../text/statement';
import { forEachRoot, forEachStatement, someValue } from './walk';

export interface Violation {
  readonly what: string;
  readonly pos: Position;
  readonly help: string;
}

const LOOP_HELP = "WebGL 1 takes only 'for' loops whose one index starts at, steps by and is compared with constants";
const INDEX_HELP =
  "in WebGL 1 an index is made of constants and loop indices, unless it is the first index of a vertex shader's uniform";

function counterOf({ init, condition, step }: Loop): NirVariable | undefined {
  if (init?.value?.op !== 'const' || (init.variable.type !== INT && init.variable.type !== FLOAT)) return undefined;
  const isCounter = (place: Value): boolean => place.op === 'variable' && place.data === init.variable;
  if (condition?.info.typing !== 'comparison' || condition.args[1].op !== 'const') return undefined;
  if (condition.args[0].op !== 'load' || !isCounter(condition.args[0].args[0])) return undefined;
  const compound = step.length === 1 && step[0].kind === 'assign' && isCounter(step[0].place) && compoundOf(step[0]);
  return compound && (compound.op === 'add' || compound.op === 'sub') && compound.operand.op === 'const'
    ? init.variable
    : undefined;
}

export function findViolations(body: readonly Statement[], stage: Stage, violations: Violation[]): void {
  const counters = new Set<NirVariable>();
  const steps = new Set<Statement>();
  const isForbidden = (part: Value): boolean =>
    part.op === 'call' || (part.op === 'variable' && !counters.has(part.data));
  const checkWrite = (place: Value, pos: Position): void => {
    if (counters.has(rootVariable(place)))
      violations.push({ what: 'a loop that changes its index', pos, help: LOOP_HELP });
  };
  const checkValue = (value: Value): void => {
    if (value.op === 'element' && someValue(value.args[1], isForbidden)) {
      const isUniform = value.args[0].op === 'variable' && rootVariable(value).mode === 'uniform';
      const isFree = stage === 'vertex' && isUniform && value.type.kind !== 'sampler';
      if (!isFree) violations.push({ what: 'this index', pos: value.pos, help: INDEX_HELP });
    }
    for (const arg of value.args) {
      if (value.op === 'call' && isPlace(arg)) checkWrite(arg, value.pos);
      checkValue(arg);
    }
  };
  forEachStatement(body, (statement) => {
    if (statement.kind === 'loop') {
      const counter = counterOf(statement);
      if (counter) counters.add(counter);
      else violations.push({ what: 'this loop', pos: statement.pos, help: LOOP_HELP });
      steps.add(statement.step[0]);
    } else if (statement.kind === 'assign' && !steps.has(statement)) checkWrite(statement.place, statement.value.pos);
    forEachRoot(statement, checkValue);
  });
}
