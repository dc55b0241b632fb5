/** Blocks and control flow. */
import { type If, isControl, type Loop, type Switch, type Value } from '@tepui/nir';
import { LANE } from '../runtime/manifest';
import { type Context, emit, freshName, laneCell, literal, refuse, stopHere, waitHere } from './context';
import { armsWithRest, canFork, type Step, waitsForQuad, writeFork } from './forks';
import { writeDemotion, writeInstruction } from './instructions';
import { assignPhis, type Destinations, declarePhis, jumpTo } from './jumps';
import { traceInstruction } from './tracing';
import { atomsOf, heldOf, write } from './values';

export function countStep(cx: Context, reason: 'loop' | 'calls'): void {
  emit(cx, `if(--${laneCell(cx, LANE.stepsLeft)}<0)${stopHere(cx, reason)};`);
}

/** In a quad, a fragment goes on as a helper where that is safe, so that its neighbours keep their derivatives. */
function writeDiscard(cx: Context, to: Destinations): void {
  if (cx.shader.exports) {
    emit(cx, `${stopHere(cx, 'discard')};`);
    return;
  }
  writeDemotion(cx);
  if (cx.waitsFor !== 'quad') cx.frame.discards = true;
  if (cx.waitsFor !== 'quad' || !to.yield || to.break) emit(cx, to.return.statement);
}

function writeJump(cx: Context, jump: Value, to: Destinations): void {
  const { op, args } = jump;
  const destination = to[op];
  if (op === 'while' || op === 'return' || op === 'discard') traceInstruction(cx, 'before', jump);
  if (op === 'discard') writeDiscard(cx, to);
  else if (op === 'return' || op === 'unreachable') {
    if (args.length > 0) write(cx, cx.frame.result, heldOf(cx, args[0]), args[0].type);
    emit(cx, to.return.statement);
  } else if (!destination) refuse(cx, `'${op}'`);
  else if (op === 'while') {
    emit(cx, `if(!${atomsOf(cx, args[0])}){`);
    jumpTo(cx, destination, args.slice(1));
    emit(cx, '}');
  } else jumpTo(cx, destination, args);
}

function writeIf(cx: Context, instruction: If, to: Destinations): void {
  const { args, data } = instruction;
  const inner = { ...to, yield: { phis: data.results, statement: '' } };
  if (canFork(cx) && waitsForQuad(cx, instruction)) {
    writeFork(cx, args[0], [data.whenTrue, data.whenFalse], inner, writeBlock);
    return;
  }
  emit(cx, `if(${atomsOf(cx, args[0])}){`);
  writeBlock(cx, data.whenTrue, inner);
  emit(cx, '}else{');
  writeBlock(cx, data.whenFalse, inner);
  emit(cx, '}');
}

function writeLoop(cx: Context, { args, data }: Loop, to: Destinations): void {
  const [loop, body] = [freshName(cx, 'L'), freshName(cx, 'L')];
  const exit = { phis: data.results, statement: `break ${loop};` };
  const next = { phis: data.stepParams, statement: `break ${body};` };
  const { sites } = cx.frame;
  declarePhis(cx, [...data.params, ...data.stepParams]);
  assignPhis(cx, data.params, args);
  emit(cx, `${loop}:for(;;){`);
  countStep(cx, 'loop');
  writeBlock(cx, data.test, { return: to.return, while: exit });
  emit(cx, `${body}:{`);
  writeBlock(cx, data.body, { return: to.return, break: exit, continue: next });
  emit(cx, '}');
  writeBlock(cx, data.step, { return: to.return, repeat: { phis: data.params, statement: '' } });
  // No lane may start the next round while another still waits in this one.
  if (cx.frame.sites > sites) emit(cx, waitHere(cx));
  emit(cx, '}');
}

function writeSwitch(cx: Context, { args, data }: Switch, to: Destinations): void {
  const inner = { return: to.return, continue: to.continue, break: { phis: data.results, statement: 'break;' } };
  emit(cx, `switch(${atomsOf(cx, args[0])}){`);
  for (const { labels, isDefault, body } of data.cases) {
    emit(cx, `${labels.map((label) => `case ${literal(Number(label))}:`).join('')}${isDefault ? 'default:' : ''}{`);
    writeBlock(cx, body, inner);
    emit(cx, '}');
  }
  emit(cx, '}');
}

export function writeBlock(cx: Context, block: readonly Step[], to: Destinations): void {
  const { namesInScope } = cx;
  writeSteps(cx, block, to);
  cx.namesInScope = namesInScope;
}

function writeSteps(cx: Context, block: readonly Step[], to: Destinations): void {
  const isLoopHeader = to.while !== undefined || to.repeat !== undefined;
  const lastWait = canFork(cx) && !isLoopHeader ? block.findLastIndex((step) => waitsForQuad(cx, step)) : -1;
  for (const [i, instruction] of block.entries()) {
    if (instruction.op === 'bind') {
      for (const [k, phi] of instruction.phis.entries()) cx.values.set(phi, heldOf(cx, instruction.args[k]));
      continue;
    }
    if (instruction.pos >= 0) cx.pos = instruction.pos;
    cx.fault = '';
    if (instruction.info.effect === 'jump') writeJump(cx, instruction, to);
    else if (isControl(instruction)) {
      traceInstruction(cx, 'before', instruction);
      // Lanes that leave early are still needed by what follows.
      const arms = instruction.op === 'if' && i < lastWait && armsWithRest(instruction, block, i + 1);
      if (arms) {
        writeFork(cx, instruction.args[0], arms, to, writeBlock);
        return;
      }
      declarePhis(cx, instruction.data.results);
      if (instruction.op === 'if') writeIf(cx, instruction, to);
      else if (instruction.op === 'loop') writeLoop(cx, instruction, to);
      else writeSwitch(cx, instruction, to);
    } else {
      if (instruction.op === 'call' || instruction.op === 'demote') traceInstruction(cx, 'before', instruction);
      const result = writeInstruction(cx, instruction);
      cx.values.set(instruction, result);
      traceInstruction(cx, 'after', instruction, result);
    }
  }
}
