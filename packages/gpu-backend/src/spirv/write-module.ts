import type { NirFunction, NirShader } from '@tepui/nir';
import type { GpuContext } from '../legalize/context';
import { findFoldedValues } from './composites';
import { writeBlock } from './control-flow';
import { FUNCTION_CONTROLS } from './control-hints';
import { writeEntryPoint } from './entry-point';
import { Module, type ModuleSettings } from './module';
import { Op } from './spec';
import { specConstantId } from './spec-constants';
import { pointerId, typeId } from './types';
import { declareLocal, storageClassOf, variableId } from './variables';

function writeFunction(m: Module, fn: NirFunction): number {
  m.pos = fn.pos;
  m.checkLimit('parameters in one function', fn.params.length);
  m.checkLimit('local variables in one function', fn.locals.length);
  const result = typeId(m, fn.returnType);
  const parameterTypes = fn.params.map((param) =>
    param.op === 'param' ? typeId(m, param.type) : pointerId(m, storageClassOf(m, param.data), typeId(m, param.type)),
  );
  const control = fn.inlining ? FUNCTION_CONTROLS[fn.inlining] : 0;
  const id = m.emit(Op.Function, result, [control, m.declareOnce(Op.TypeFunction, 0, [result, ...parameterTypes])]);
  m.functions.set(fn, id);
  m.name(id, -1, fn.name);
  if (fn.returnType.kind !== 'void') m.relax(id, -1, fn.returnPrecision, fn.returnType);
  for (const [i, param] of fn.params.entries()) {
    m.ids.set(param, m.emit(Op.FunctionParameter, parameterTypes[i], []));
    m.name(m.ids.get(param), -1, param.op === 'param' ? param.name : param.data.name);
    m.relax(m.ids.get(param), -1, param.precision, param.type);
  }
  m.startBlock(m.id());
  for (const local of fn.locals) declareLocal(m, local);
  findFoldedValues(m, fn.body);
  writeBlock(m, fn.body);
  m.code.add(Op.FunctionEnd, []);
  return id;
}

/** Writes a shader that has been legalised. */
export function writeModule(shader: NirShader, context: GpuContext, settings: ModuleSettings): Uint32Array {
  const m = new Module(shader, context, settings);
  m.specConstantId = (variable) => specConstantId(m, variable);
  // The next stage may read an output that this one never writes.
  for (const variable of shader.globals)
    if (variable.mode === 'out' && (!variable.builtin || variable.feedback.length > 0)) variableId(m, variable);
  let main = 0;
  for (const fn of shader.functions) main = writeFunction(m, fn);
  writeEntryPoint(m, main, context.layout.entryPoints[shader.stage] ?? 'main');
  return m.assemble();
}
