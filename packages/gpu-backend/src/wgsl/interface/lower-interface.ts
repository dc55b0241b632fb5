/** Leaves only inputs and outputs that WGSL can declare, each with its attributes, and inputs that only `main` reads. */

import { VEC4 } from '@tepui/glsl-ir';
import {
  beforeReturns,
  forEachInstruction,
  mainOf,
  type NirVariable,
  prependTo,
  rewriteFunction,
  type Value,
} from '@tepui/nir';
import { forgetNameOf } from '../../text/nesting';
import { hasOtherEntries } from '../drawing/write-entries';
import type { Module } from '../module';
import { lowerBuiltinVariables } from './lower-builtin-variables';
import { lowerLocations } from './lower-locations';
import { addPort, findUsedOutsideMain, internalize } from './variables';

function isPort({ mode }: NirVariable): boolean {
  return mode === 'in' || mode === 'out' || mode === 'system-value';
}

function addMissingPosition(module: Module): void {
  if (
    module.shader.stage !== 'vertex' ||
    module.shader.globals.some((variable) => variable.builtin && variable.name === 'gl_Position')
  )
    return;
  addPort(module, 'out', 'gl_Position', VEC4, '@builtin(position)');
  if (module.context.layout.feedback) return;
  const message = "this shader never writes 'gl_Position', so it draws nothing";
  module.context.reporter.warning('missing-position', message, mainOf(module.shader).pos);
}

/** Inputs are parameters of `main`, so one that another function reads is copied to a private variable. */
function shareInputs(module: Module): void {
  const main = mainOf(module.shader);
  const ports = new Map<Value, Value>();
  for (const [variable, attributes] of [...module.attributes]) {
    if (variable.mode === 'out' || !module.usedOutsideMain.has(variable)) continue;
    internalize(module, variable);
    ports.set(variable.place, addPort(module, 'in', `${variable.name}_in`, variable.type, attributes).place);
  }
  // WGSL knows that a workgroup agrees on its id, but not on a private copy, so only the parameter can guard a barrier.
  if (module.shader.stage === 'compute')
    forEachInstruction(main.body, (value) => {
      if (ports.has(value.args[0])) value.args = value.args.map((arg) => ports.get(arg) ?? arg);
    });
  prependTo(main, (b) => {
    for (const [copy, port] of ports) b.store(copy, b.load(port));
  });
}

/** One output needs no struct: `main` returns it. */
function returnLoneOutput(module: Module): void {
  const [output, another] = module.shader.globals.filter(({ mode }) => mode === 'out');
  if (!output || another || hasOtherEntries(module)) return;
  const main = mainOf(module.shader);
  main.returnType = output.type;
  module.resultAttributes = module.attributes.get(output) ?? '';
  internalize(module, output);
  rewriteFunction(main, (instruction, b) => {
    if (instruction.op !== 'return') return undefined;
    const last = b.block.at(-1);
    const isJustSet = last?.op === 'store' && last.args[0] === output.place && !last.data;
    if (isJustSet) b.block.pop();
    instruction.args = [isJustSet ? last.args[1] : b.load(output.place)];
    forgetNameOf(output, instruction.args[0]);
    return instruction;
  });
}

export function lowerInterface(module: Module): void {
  const { shader, attributes } = module;
  findUsedOutsideMain(module);
  if (!shader.exports) addMissingPosition(module);
  const copiesIn = [...lowerLocations(module, 'in'), ...lowerBuiltinVariables(module, 'in')];
  const copiesOut = [...lowerLocations(module, 'out'), ...lowerBuiltinVariables(module, 'out')];
  prependTo(mainOf(shader), (b) => {
    for (const copy of copiesIn) copy(b);
  });
  shareInputs(module);
  if (copiesOut.length > 0)
    beforeReturns(mainOf(shader), (b) => {
      for (const copy of copiesOut) copy(b);
    });
  // What the linker gave no location connects to nothing.
  for (const variable of shader.globals)
    if (isPort(variable) && !attributes.has(variable)) internalize(module, variable);
  returnLoneOutput(module);
  shader.globals = shader.globals.filter(({ mode }) => mode !== 'local');
}
