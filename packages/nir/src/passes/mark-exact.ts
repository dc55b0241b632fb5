import { appendTo } from '@tepui/base';
import { withoutArrays } from '@tepui/glsl-ir';
import { forEachIncoming } from '../ir/jumps';
import type { NirShader, NirVariable, Value } from '../ir/nir';
import { forEachInstruction, isControl, isPlace, rootVariable } from '../ir/query';

function isQualified(variable: NirVariable, qualifier: 'precise' | 'invariant'): boolean {
  if (qualifier === 'invariant' && variable.mode !== 'out') return false;
  const base = withoutArrays(variable.type);
  return (
    variable.qualifiers[qualifier] ||
    (base.kind === 'struct' && base.fields.some((field) => field.qualifiers[qualifier]))
  );
}

/** For each variable, parameter, phi and call, the values that can flow into it; and every branch condition. */
function traceFlows(shader: NirShader): { flows: Map<object, Value[]>; conditions: Value[] } {
  const flows = new Map<object, Value[]>();
  const conditions: Value[] = [];
  const flow = (to: object, from: Value): void => appendTo(flows, to, from);
  for (const fn of shader.functions) {
    forEachInstruction(fn.body, (instruction) => {
      const { op, args } = instruction;
      if (op === 'store') flow(rootVariable(args[0]).place, instruction);
      else if (op === 'return') flow(fn, instruction);
      else if (op === 'if' || op === 'switch' || op === 'while') conditions.push(args[0]);
      if (instruction.op === 'call') {
        for (const [i, param] of instruction.data.params.entries()) {
          flow(param, args[i]);
          if (isPlace(args[i])) flow(rootVariable(args[i]).place, param);
        }
      }
      if (isControl(instruction)) forEachIncoming(instruction, flow);
    });
  }
  return { flows, conditions };
}

/** Sets `exact` on all that can feed a `precise` variable or an `invariant` output (GLSL 4.60, 4.8.1 and 4.9). */
export function markExact(shader: NirShader): boolean {
  const reached = new Set<Value>();
  const seed = (variable: NirVariable): void => {
    if (isQualified(variable, 'precise') || isQualified(variable, 'invariant')) reached.add(variable.place);
  };
  shader.globals.forEach(seed);
  for (const fn of shader.functions) {
    fn.locals.forEach(seed);
    for (const param of fn.params) if (param.op === 'variable') seed(param.data);
  }
  if (reached.size === 0) return false;
  const { flows, conditions } = traceFlows(shader);
  // An invariant result also depends on which way each branch goes.
  if (shader.globals.some((variable) => isQualified(variable, 'invariant')))
    for (const condition of conditions) reached.add(condition);
  for (const value of reached) {
    if (value.op === 'const') continue;
    value.exact = true;
    for (const arg of value.args) reached.add(arg);
    for (const source of flows.get(value.op === 'call' ? value.data : value) ?? []) reached.add(source);
  }
  return true;
}
