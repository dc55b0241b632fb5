/** Blocks and control flow. A phi is a `let` for each scalar, which the jumps assign. */
import { type Block, type If, isControl, type Loop, type Phi, type Switch, type Value } from '@tepui/nir';
import { LANE } from '../runtime/manifest';
import {
  allocate,
  type Context,
  define,
  emit,
  freshName,
  laneCell,
  literal,
  refuse,
  stopHere,
  waitHere,
} from './context';
import { writeDemotion, writeInstruction } from './instructions';
import { cellCount } from './shapes';
import { traceInstruction } from './tracing';
import { atomsOf, heldOf, isInMemory, isLarge, read, write } from './values';

interface Destination {
  readonly phis: readonly Phi[];
  readonly statement: string;
}

/** Where each kind of jump goes from here. */
type Destinations = Partial<Record<Value['op'], Destination>>;

export function countStep(cx: Context, reason: 'loop' | 'calls'): void {
  emit(cx, `if(--${laneCell(cx, LANE.stepsLeft)}<0)${stopHere(cx, reason)};`);
}

function declarePhis(cx: Context, phis: readonly Phi[]): void {
  for (const phi of phis) {
    const size = cellCount(phi.type);
    const held = isLarge(phi.type) ? allocate(cx, size) : Array.from({ length: size }, () => freshName(cx, 'p'));
    cx.values.set(phi, held);
    if (!isInMemory(held)) emit(cx, `let ${held.map((name) => `${name}=0`)};`);
  }
}

/** All at once, since one phi may be given another's old value. */
function assignPhis(cx: Context, phis: readonly Phi[], args: readonly Value[]): void {
  const targets = phis.map((phi) => heldOf(cx, phi));
  const assigned = new Set(targets.flatMap((target) => (isInMemory(target) ? [] : target)));
  const sources = args.map((arg) => {
    const held = heldOf(cx, arg);
    return isInMemory(held)
      ? read(cx, held, arg.type)
      : held.map((atom) => (assigned.has(atom) ? define(cx, atom) : atom));
  });
  for (const [i, target] of targets.entries()) {
    const source = sources[i];
    if (isInMemory(target)) write(cx, target, source, phis[i].type);
    else if (!isInMemory(source)) emit(cx, target.map((name, k) => `${name}=${source[k]};`).join(''));
  }
}

/** In a quad, a fragment goes on as a helper where that is safe, so that its neighbours keep their derivatives. */
function writeDiscard(cx: Context, to: Destinations): void {
  if (cx.shader.exports) {
    emit(cx, `${stopHere(cx, 'discard')};`);
    return;
  }
  writeDemotion(cx);
  if (cx.waitsFor !== 'quad') cx.frame.discards = true;
  if (cx.waitsFor !== 'quad' || !to.yield || to.break) emit(cx, 'return;');
}

function writeJump(cx: Context, jump: Value, to: Destinations): void {
  const { op, args } = jump;
  const destination = to[op];
  if (op === 'while' || op === 'return' || op === 'discard') traceInstruction(cx, 'before', jump);
  if (op === 'discard') writeDiscard(cx, to);
  else if (op === 'return' || op === 'unreachable') {
    if (args.length > 0) write(cx, cx.frame.result, heldOf(cx, args[0]), args[0].type);
    emit(cx, 'return;');
  } else if (!destination) refuse(cx, `'${op}'`);
  else {
    if (op === 'while') emit(cx, `if(!${atomsOf(cx, args[0])}){`);
    assignPhis(cx, destination.phis, op === 'while' ? args.slice(1) : args);
    emit(cx, destination.statement + (op === 'while' ? '}' : ''));
  }
}

function writeIf(cx: Context, { args, data }: If, to: Destinations): void {
  const inner = { ...to, yield: { phis: data.results, statement: '' } };
  emit(cx, `if(${atomsOf(cx, args[0])}){`);
  writeBlock(cx, data.whenTrue, inner);
  emit(cx, '}else{');
  writeBlock(cx, data.whenFalse, inner);
  emit(cx, '}');
}

function writeLoop(cx: Context, { args, data }: Loop): void {
  const [loop, body] = [freshName(cx, 'L'), freshName(cx, 'L')];
  const exit = { phis: data.results, statement: `break ${loop};` };
  const { sites } = cx.frame;
  declarePhis(cx, [...data.params, ...data.stepParams]);
  assignPhis(cx, data.params, args);
  emit(cx, `${loop}:for(;;){`);
  countStep(cx, 'loop');
  writeBlock(cx, data.test, { while: exit });
  emit(cx, `${body}:{`);
  writeBlock(cx, data.body, { break: exit, continue: { phis: data.stepParams, statement: `break ${body};` } });
  emit(cx, '}');
  writeBlock(cx, data.step, { repeat: { phis: data.params, statement: '' } });
  // No lane may start the next round while another still waits in this one.
  if (cx.frame.sites > sites) emit(cx, waitHere(cx));
  emit(cx, '}');
}

function writeSwitch(cx: Context, { args, data }: Switch, to: Destinations): void {
  const inner = { continue: to.continue, break: { phis: data.results, statement: 'break;' } };
  emit(cx, `switch(${atomsOf(cx, args[0])}){`);
  for (const { labels, isDefault, body } of data.cases) {
    emit(cx, `${labels.map((label) => `case ${literal(Number(label))}:`).join('')}${isDefault ? 'default:' : ''}{`);
    writeBlock(cx, body, inner);
    emit(cx, '}');
  }
  emit(cx, '}');
}

export function writeBlock(cx: Context, block: Block, to: Destinations): void {
  for (const instruction of block) {
    if (instruction.pos >= 0) cx.pos = instruction.pos;
    cx.fault = '';
    if (instruction.info.effect === 'jump') writeJump(cx, instruction, to);
    else if (isControl(instruction)) {
      traceInstruction(cx, 'before', instruction);
      declarePhis(cx, instruction.data.results);
      if (instruction.op === 'if') writeIf(cx, instruction, to);
      else if (instruction.op === 'loop') writeLoop(cx, instruction);
      else writeSwitch(cx, instruction, to);
    } else {
      if (instruction.op === 'call' || instruction.op === 'demote') traceInstruction(cx, 'before', instruction);
      const result = writeInstruction(cx, instruction);
      cx.values.set(instruction, result);
      traceInstruction(cx, 'after', instruction, result);
    }
  }
}
