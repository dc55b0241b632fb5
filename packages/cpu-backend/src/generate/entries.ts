/** The functions through which JavaScript calls a library. Floats take a short way, and the runtime does the rest. */
import { times } from '@tepui/base';
import type { Export } from '@tepui/linker';
import type { NirFunction } from '@tepui/nir';
import { inputsOf, outputsOf } from '../runtime/library';
import { type ExportPlan, LANE, type Port } from '../runtime/manifest';
import { frameOf } from './calls';
import { type Context, emit } from './context';
import { statementsOf } from './functions';
import { isNarrow, narrowed } from './rounding';
import { shapeOf } from './shapes';
import { clearCells, readAtoms, write } from './values';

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

function passing({ shape, address }: Port, index: number): string {
  const argument = `a${index}`;
  const checked = `support.writeArgument(${index},${argument});`;
  if (shape.kind !== 'numeric' || shape.scalar !== 'float') return checked;
  const parts = shape.size === 1 ? [argument] : times(shape.size, (i) => `${argument}[${i}]`);
  const tests = parts.map((part) => `typeof ${part}==='number'`);
  if (shape.size > 1) tests.unshift(`${argument}?.length===${shape.size}`);
  return `if(${tests.join('&&')}){${parts.map((part, i) => `M[${address + i}]=F(${part});`).join('')}}else ${checked}`;
}

function resultOf(plan: ExportPlan): string {
  const { result } = plan;
  if (outputsOf(plan).length > 0 || result?.shape.kind !== 'numeric' || result.shape.scalar === 'bool')
    return 'support.readResult()';
  const cells = times(result.shape.size, (i) => `M[${result.address + i}]`);
  return cells.length === 1 ? cells[0] : `[${cells}]`;
}

export function writeEntry(cx: Context, fn: NirFunction, plan: ExportPlan): string {
  const inputs = inputsOf(plan);
  cx.frame = frameOf(cx, fn);
  const { name, result } = cx.frame;
  const body = statementsOf(cx, () => {
    emit(cx, `if(arguments.length!==${inputs.length})support.refuseCount(arguments.length);`);
    for (const [i, input] of inputs.entries()) emit(cx, passing(input, i));
    for (const { direction, address, shape } of plan.parameters)
      if (direction === 'out') clearCells(cx, { heap: 'M', offset: address, index: '' }, shape.size);
    emit(cx, `M[${LANE.stepsLeft}]=${cx.program.stepLimit};`);
    emit(cx, `${name}();`);
    const { returnType: type, returnPrecision: precision } = fn;
    if (isNarrow(cx, type, precision))
      write(cx, result, narrowed(cx, readAtoms(cx, result, type), type, precision), type);
    emit(cx, `return ${resultOf(plan)};`);
  });
  return `(support)=>function(${inputs.map((_, i) => `a${i}`)}){\n${body}\n}`;
}
