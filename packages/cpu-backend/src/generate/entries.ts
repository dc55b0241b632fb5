/** The functions through which JavaScript calls a library. Floats take a short way, and the runtime does the rest. */
import { times } from '@tepui/base';
import type { Export } from '@tepui/linker';
import { jumpOf, type NirFunction, someInstruction, type Value } from '@tepui/nir';
import { inputsOf, outputsOf } from '../runtime/library';
import { type ExportPlan, LANE, type Port } from '../runtime/manifest';
import { frameOf } from './calls';
import { type Atom, type Context, emit, freshName } from './context';
import { writeBlock } from './control';
import { declareVariables, statementsOf } from './functions';
import { FROM_FUNCTION } from './jumps';
import { isNarrow, narrowed } from './rounding';
import { shapeOf } from './shapes';
import { atomsOf, clearCells, readAtoms, write } from './values';

/** In instructions. Beside the work of a longer function, the way through memory costs little. */
const SHORT_FUNCTION = 64;

export function planExport(cx: Context, { function: fn, signature, uniqueName }: Export<NirFunction>): ExportPlan {
  const frame = frameOf(cx, fn);
  const parameters = fn.params.map((param, i) => ({
    name: (param.op === 'variable' ? param.data.name : param.name) || `#${i + 1}`,
    shape: shapeOf(param.type),
    address: frame.parameters[i].offset,
    direction: param.op === 'variable' ? param.data.direction : ('in' as const),
  }));
  // No parameter can have a keyword for its name.
  const result = { name: 'return', shape: shapeOf(fn.returnType), address: frame.result.offset };
  const name = signature.slice(0, signature.indexOf('('));
  return { name, uniqueName, signature, parameters, result: fn.returnType.kind === 'void' ? null : result };
}

function hasFloats({ shape }: Port): boolean {
  return shape.kind === 'numeric' && shape.scalar === 'float';
}

/** What is not a plain list of numbers goes to the runtime, which converts it or throws. */
function takeFloats(cx: Context, { shape, address }: Port, index: number): Atom[] {
  const argument = `a${index}`;
  const names = times(shape.size, () => freshName(cx, 'p'));
  const tests = names.map((name, i) => `typeof(${name}=${argument}${shape.size > 1 ? `[${i}]` : ''})==='number'`);
  // V8 takes longer over `?.`.
  if (shape.size > 1) tests.unshift(`${argument}!==undefined&&${argument}!==null&&${argument}.length===${shape.size}`);
  const rounded = names.map((name) => `${name}=F(${name});`);
  const converted = names.map((name, i) => `${name}=M[${address + i}];`);
  emit(cx, `let ${names};if(${tests.join('&&')}){${rounded.join('')}}`);
  emit(cx, `else{support.writeArgument(${index},${argument});${converted.join('')}}`);
  return names;
}

function numbersOf(atoms: readonly Atom[]): string {
  return atoms.length === 1 ? atoms[0] : `[${atoms}]`;
}

function resultOf(plan: ExportPlan): string {
  const { result } = plan;
  if (outputsOf(plan).length > 0 || result?.shape.kind !== 'numeric' || result.shape.scalar === 'bool')
    return 'support.readResult()';
  return numbersOf(times(result.shape.size, (i) => `M[${result.address + i}]`));
}

/** Whether it is a short way from floats to floats, with no loop or call to count, and one `return`. */
function isFormula({ params, body }: NirFunction, { parameters, result }: ExportPlan): boolean {
  if (!result || ![result, ...parameters].every(hasFloats) || params.some(({ op }) => op === 'variable')) return false;
  let count = 0;
  const isTooMuch = ({ op }: Value): boolean => ++count > SHORT_FUNCTION || ['loop', 'call', 'return'].includes(op);
  return jumpOf(body).op === 'return' && !someInstruction(body.slice(0, -1), isTooMuch);
}

function writeInPlace(cx: Context, fn: NirFunction, { parameters }: ExportPlan): void {
  const { body, returnType, returnPrecision } = fn;
  const given = parameters.map((parameter, i) => takeFloats(cx, parameter, i));
  declareVariables(cx, fn, given);
  writeBlock(cx, body.slice(0, -1), FROM_FUNCTION);
  const [result] = jumpOf(body).args;
  emit(cx, `return ${numbersOf(narrowed(cx, atomsOf(cx, result), returnType, returnPrecision))};`);
}

function writeThroughMemory(cx: Context, fn: NirFunction, plan: ExportPlan): void {
  const { name, result } = cx.frame;
  for (const [i, input] of inputsOf(plan).entries()) {
    if (hasFloats(input))
      for (const [k, atom] of takeFloats(cx, input, i).entries()) emit(cx, `M[${input.address + k}]=${atom};`);
    else emit(cx, `support.writeArgument(${i},a${i});`);
  }
  for (const { direction, address, shape } of plan.parameters)
    if (direction === 'out') clearCells(cx, { heap: 'M', offset: address, index: '' }, shape.size);
  emit(cx, `M[${LANE.stepsLeft}]=${cx.program.stepLimit};`);
  emit(cx, `${name}();`);
  const { returnType: type, returnPrecision: precision } = fn;
  if (isNarrow(cx, type, precision))
    write(cx, result, narrowed(cx, readAtoms(cx, result, type), type, precision), type);
  emit(cx, `return ${resultOf(plan)};`);
}

export function writeEntry(cx: Context, fn: NirFunction, plan: ExportPlan): string {
  const inputs = inputsOf(plan);
  cx.frame = frameOf(cx, fn);
  const body = statementsOf(cx, () => {
    emit(cx, `if(arguments.length!==${inputs.length})support.refuseCount(arguments.length);`);
    if (!cx.traceSites && isFormula(fn, plan)) writeInPlace(cx, fn, plan);
    else writeThroughMemory(cx, fn, plan);
  });
  return `(support)=>function(${inputs.map((_, i) => `a${i}`)}){\n${body}\n}`;
}
