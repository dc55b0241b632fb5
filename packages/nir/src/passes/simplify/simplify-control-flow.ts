import type { Builder } from '../../ir/builder';
import { createNode, NO_ARGS } from '../../ir/create';
import { findJumps } from '../../ir/jumps';
import type { Block, Control, If, Loop, Phi, Switch, Value } from '../../ir/nir';
import { jumpOf } from '../../ir/query';
import { replacePhis } from '../../ir/rewrite';
import { simplifyPhis } from './simplify-phis';

/** Moves a block's code to the builder. If it ends in `exit`, that jump's operands replace `results`. */
function splice(b: Builder, block: Block, exit: 'yield' | 'break', results: readonly Phi[]): void {
  const jump = jumpOf(block);
  for (const instruction of block) if (instruction !== jump || jump.op !== exit) b.block.push(instruction);
  if (jump.op === exit) replacePhis(results, jump.args);
}

function simplifyIf(branch: If, b: Builder): null | undefined {
  const [condition] = branch.args;
  const { whenTrue, whenFalse, results } = branch.data;
  if (condition.op === 'const') {
    splice(b, condition.data[0] ? whenTrue : whenFalse, 'yield', results);
    return null;
  }
  const [trueYields, falseYields] = [jumpOf(whenTrue).op === 'yield', jumpOf(whenFalse).op === 'yield'];
  if (trueYields === falseYields) return undefined;
  // One arm leaves, so the other is simply what comes next.
  const [leaving, staying] = trueYields ? [whenFalse, whenTrue] : [whenTrue, whenFalse];
  if (falseYields && staying.length === 1 && results.length === 0) return undefined;
  b.ifBlocks(
    trueYields ? b.op('not', condition) : condition,
    leaving,
    [createNode('yield', branch.type, NO_ARGS, null)],
    [],
  );
  splice(b, staying, 'yield', results);
  return null;
}

function breaksOnlyAtEnd(block: Block): boolean {
  return findJumps(block, 'break').every((jump) => jump === jumpOf(block));
}

function simplifySwitch(choice: Switch, b: Builder): Value | null | undefined {
  const [selector] = choice.args;
  const { cases, results } = choice.data;
  if (selector.op !== 'const' && cases.length > 1) return undefined;
  const matched =
    selector.op === 'const' ? cases.find((item) => item.labels.includes(Number(selector.data[0]))) : undefined;
  const { body } = matched ?? cases.find((item) => item.isDefault) ?? cases[0];
  if (breaksOnlyAtEnd(body)) {
    splice(b, body, 'break', results);
    return null;
  }
  if (cases.length === 1) return undefined;
  choice.data.cases = [{ labels: [], isDefault: true, body }];
  return choice;
}

/** `do { ... } while (false)` and the like, which never come round again. */
function unwrapSingleRound(loop: Loop, b: Builder): null | undefined {
  const { params, test, body, results } = loop.data;
  const [condition] = jumpOf(test).args;
  if (
    jumpOf(body).op === 'continue' ||
    params.length > 0 ||
    test.length > 1 ||
    condition.op !== 'const' ||
    !condition.data[0]
  )
    return undefined;
  if (findJumps(body, 'continue').length > 0 || !breaksOnlyAtEnd(body)) return undefined;
  splice(b, body, 'break', results);
  return null;
}

export function simplifyControlFlow(control: Control, b: Builder): Value | null | undefined {
  const kept = simplifyPhis(control) ? control : undefined;
  const result =
    control.op === 'if'
      ? simplifyIf(control, b)
      : control.op === 'switch'
        ? simplifySwitch(control, b)
        : unwrapSingleRound(control, b);
  return result === undefined ? kept : result;
}
