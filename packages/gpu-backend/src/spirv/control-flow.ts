import { type Block, type If, isControl, jumpOf, type Loop, type Phi, type Switch, type Value } from '@tepui/nir';
import { controlOperands } from './control-hints';
import { writeInstruction } from './instructions';
import type { Module } from './module';
import { Op } from './spec';
import { typeId } from './types';
import { idOf, idsOf } from './values';

/** A block that jumps go to, with the label and the operands of each one written so far. */
interface Target {
  readonly label: number;
  readonly arrivals: { from: number; operands: number[] }[];
}

type Targets = Partial<Record<Value['op'], Target>>;

const newTarget = (m: Module): Target => ({ label: m.id(), arrivals: [] });

/** Notes that the current block goes to `target`, and gives the label to branch to. */
function arrive(m: Module, target: Target, operands: readonly Value[]): number {
  target.arrivals.push({ from: m.label, operands: idsOf(m, operands) });
  return target.label;
}

function writePhi(m: Module, phi: Phi, operands: number[]): void {
  m.ids.set(phi, m.emit(operands.length === 0 ? Op.Undef : Op.Phi, typeId(m, phi.type), operands));
  m.relax(m.ids.get(phi), -1, phi.precision, phi.type);
  m.nameLocal(m.ids.get(phi), phi.name);
}

function startTarget(m: Module, { label, arrivals }: Target, phis: readonly Phi[]): void {
  m.startBlock(label);
  for (const [i, phi] of phis.entries()) {
    if (arrivals.length === 1) m.ids.set(phi, arrivals[0].operands[i]);
    else
      writePhi(
        m,
        phi,
        arrivals.flatMap(({ from, operands }) => [operands[i], from]),
      );
  }
}

function writeIf(m: Module, { args: [condition], data }: If, outer: Targets): void {
  const negated = condition.op === 'not';
  const test = idOf(m, negated ? condition.args[0] : condition);
  const arms = negated ? [data.whenFalse, data.whenTrue] : [data.whenTrue, data.whenFalse];
  const merge = newTarget(m);
  const targets: Targets = { ...outer, yield: merge };
  // An arm that only jumps needs no block, as long as the other arm goes elsewhere.
  const shortcuts = arms.map((arm) => (arm.length === 1 ? targets[arm[0].op] : undefined));
  const leaves = (shortcut: Target | undefined): boolean => shortcut !== undefined && shortcut !== merge;
  if (shortcuts[0] === shortcuts[1] || shortcuts.every(leaves)) shortcuts[0] = undefined;
  const labels = shortcuts.map((shortcut, i) => (shortcut ? arrive(m, shortcut, arms[i][0].args) : m.id()));
  // A branch that is only a conditional break or continue is not a construct.
  if (!shortcuts.every((shortcut) => shortcut))
    m.code.add(Op.SelectionMerge, [merge.label, ...controlOperands(m, data.hints)]);
  m.code.add(Op.BranchConditional, [test, ...labels]);
  for (const [i, arm] of arms.entries()) {
    if (shortcuts[i]) continue;
    m.startBlock(labels[i]);
    writeBlock(m, arm, targets);
  }
  startTarget(m, merge, data.results);
}

function writeSwitch(m: Module, { args: [selector], data: { cases, results, hints } }: Switch, outer: Targets): void {
  const merge = newTarget(m);
  const labels = cases.map(() => m.id());
  const operands = [idOf(m, selector), labels[cases.findIndex((item) => item.isDefault)]];
  for (const [i, item] of cases.entries()) for (const value of item.labels) operands.push(value, labels[i]);
  m.checkLimit('labels in one switch', operands.length / 2 - 1);
  m.code.add(Op.SelectionMerge, [merge.label, ...controlOperands(m, hints)]);
  m.code.add(Op.Switch, operands);
  for (const [i, { body }] of cases.entries()) {
    m.startBlock(labels[i]);
    writeBlock(m, body, { ...outer, break: merge });
  }
  startTarget(m, merge, results);
}

function writeLoop(m: Module, { args, data: { params, test, body, stepParams, step, results, hints } }: Loop): void {
  const [header, next, merge] = [newTarget(m), newTarget(m), newTarget(m)];
  m.code.add(Op.Branch, [arrive(m, header, args)]);
  m.startBlock(header.label);
  const [entry] = header.arrivals;
  // The last two words of each phi are for the edge back from the step, which is written later.
  const backEdges = params.map((phi, i) => {
    writePhi(m, phi, [entry.operands[i], entry.from, entry.operands[i], next.label]);
    return m.code.words.length - 2;
  });

  const testsInHeader = !test.some(isControl);
  const bodyLabel = m.id();
  const mergeOperands = [merge.label, next.label, ...controlOperands(m, hints)];
  if (!testsInHeader) {
    const testLabel = m.id();
    m.code.add(Op.LoopMerge, mergeOperands);
    m.code.add(Op.Branch, [testLabel]);
    m.startBlock(testLabel);
  }
  const splats = m.splatKeys.length;
  writeInstructions(m, test, {});
  if (testsInHeader) m.code.add(Op.LoopMerge, mergeOperands);
  const [condition, ...exitValues] = jumpOf(test).args;
  if (condition.op === 'const' && condition.data[0]) m.code.add(Op.Branch, [bodyLabel]);
  else m.code.add(Op.BranchConditional, [idOf(m, condition), bodyLabel, arrive(m, merge, exitValues)]);
  forgetSplats(m, splats);

  m.startBlock(bodyLabel);
  writeBlock(m, body, { break: merge, continue: next });
  if (next.arrivals.length === 0) {
    m.startBlock(next.label);
    m.code.add(Op.Branch, [header.label]);
  } else {
    startTarget(m, next, stepParams);
    writeBlock(m, step, { repeat: header });
    const { from, operands } = header.arrivals[1];
    for (const [i, at] of backEdges.entries()) m.code.words.splice(at, 2, operands[i], from);
  }
  startTarget(m, merge, results);
}

function forgetSplats(m: Module, count: number): void {
  for (const key of m.splatKeys.splice(count)) m.splats.delete(key);
}

/** Writes all of a block but its jump. False if the invocation ends before that. */
function writeInstructions(m: Module, block: Block, targets: Targets): boolean {
  for (let i = 0; i < block.length - 1; i++) {
    const instruction = block[i];
    if (!isControl(instruction)) {
      writeInstruction(m, instruction);
      if (instruction.info.terminates) return false;
      continue;
    }
    m.pos = instruction.pos;
    m.checkLimit('levels of control flow', ++m.depth);
    if (instruction.op === 'if') writeIf(m, instruction, targets);
    else if (instruction.op === 'loop') writeLoop(m, instruction);
    else writeSwitch(m, instruction, targets);
    m.depth--;
  }
  return true;
}

function writeJump(m: Module, { op, args }: Value, targets: Targets): void {
  const target = targets[op];
  if (target) m.code.add(Op.Branch, [arrive(m, target, args)]);
  else if (op === 'return') m.code.add(args.length > 0 ? Op.ReturnValue : Op.Return, idsOf(m, args));
  else
    m.code.add(
      op !== 'discard' ? Op.Unreachable : m.shader.layout.terminatesInvocation ? Op.TerminateInvocation : Op.Kill,
      [],
    );
}

export function writeBlock(m: Module, block: Block, targets: Targets = {}): void {
  const splats = m.splatKeys.length;
  if (writeInstructions(m, block, targets)) writeJump(m, jumpOf(block), targets);
  forgetSplats(m, splats);
}
