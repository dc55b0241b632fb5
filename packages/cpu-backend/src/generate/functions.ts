import { mainOf, type NirFunction, someInstruction } from '@tepui/nir';
import { stackSlotsOf } from './calls';
import { type Atom, allocate, type Context, type Frame } from './context';
import { countStep, writeBlock } from './control';
import { FROM_FUNCTION } from './jumps';
import { narrowed } from './rounding';
import { cellCount, expectSupported } from './shapes';
import { traceSite } from './tracing';
import { clearCells, isLarge, readAtoms } from './values';

/** Of 8 bytes each, which leaves a fifth of Node's stack to the caller. */
const MOST_STACK_SLOTS = 100_000;

/** The statements that `write` emits, as text. */
export function statementsOf(cx: Context, write: () => void): string {
  cx.lines = [];
  cx.nameCount = 0;
  cx.namesInScope = 0;
  cx.fault = '';
  write();
  return cx.lines.filter((line) => line !== '').join('\n');
}

/** `given` has the atoms of those parameters that are not to be read from memory. */
export function declareVariables(cx: Context, fn: NirFunction, given: readonly (readonly Atom[])[] = []): void {
  for (const [i, param] of fn.params.entries()) {
    const { type, precision } = param;
    const address = cx.frame.parameters[i];
    if (param.op === 'variable') cx.variables.set(param.data, address);
    else if (isLarge(type)) cx.values.set(param, address);
    else cx.values.set(param, narrowed(cx, given[i] ?? readAtoms(cx, address, type), type, precision));
  }
  for (const local of fn.locals) {
    expectSupported(local.type, local.pos >= 0 ? local.pos : cx.pos);
    const address = allocate(cx, cellCount(local.type));
    cx.variables.set(local, address);
    clearCells(cx, address, cellCount(local.type));
  }
}

export function writeFunction(cx: Context, fn: NirFunction, isBuiltin: boolean): string {
  if (fn.pos >= 0) cx.pos = fn.pos;
  for (const type of [fn.returnType, ...fn.params.map((param) => param.type)]) expectSupported(type, cx.pos);
  const frame: Frame = {
    name: `f${cx.frames.size}`,
    parameters: fn.params.map(({ type }) => allocate(cx, cellCount(type))),
    result: allocate(cx, cellCount(fn.returnType)),
    sites: 0,
    discards: false,
    mostNames: 0,
    calleeSlots: 0,
    isBuiltin,
  };
  cx.frame = frame;
  cx.frames.set(fn, frame);
  const body = statementsOf(cx, () => {
    if (fn === mainOf(cx.shader)) traceSite(cx, { kind: 'start' });
    // Calls alone can take for ever, if each function makes two of the last.
    else if (!isBuiltin && someInstruction(fn.body, ({ op }) => op === 'call')) countStep(cx, 'calls');
    declareVariables(cx, fn);
    writeBlock(cx, fn.body, FROM_FUNCTION);
  });
  if (stackSlotsOf(frame) > MOST_STACK_SLOTS) {
    const message = `'${fn.name}' and what it calls hold more than ${MOST_STACK_SLOTS} scalars at once, which is too many for JavaScript's stack; move parts of it into functions that run in turn`;
    cx.program.reporter.abandon('limit-code-size', message, fn.pos);
  }
  if (frame.sites > 0) return `function*${frame.name}(b,s){\n${body}\n}`;
  return `function ${frame.name}(${cx.waitsFor === 'nothing' ? '' : 'b'}){\n${body}\n}`;
}
