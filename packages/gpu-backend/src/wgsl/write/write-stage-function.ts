import { present, times } from '@tepui/base';
import { blockOf, childCount, childType, isNumeric, type Type, withoutArrays } from '@tepui/glsl-ir';
import { interfaceName } from '@tepui/linker';
import { mainOf, type NirVariable } from '@tepui/nir';
import type { Statement } from '../../text/statement';
import { interpolation } from '../interface/lower-locations';
import { isInput } from '../interface/variables';
import type { Module } from '../module';
import type { StageFunction, StageMember, StageParameter, StageValue } from '../stage-function';
import { globalDeclaration } from './globals';
import type { Scope } from './scope';
import { structOf, typeName } from './types';
import { declareGlobals, joinSections, parameterType, writeFunction } from './write-module';
import { Writer } from './writer';

function membersOf(w: Writer, type: Type, name: string, path: string): StageMember[] {
  if (withoutArrays(type).kind !== 'struct') return [{ name, path, emittedType: typeName(w, type) }];
  return times(childCount(type), (i) =>
    type.kind === 'struct'
      ? membersOf(
          w,
          childType(type, i),
          `${name}${name && '.'}${type.fields[i].name}`,
          `${path}.${structOf(w, type).members[i]}`,
        )
      : membersOf(w, childType(type, i), `${name}[${i}]`, `${path}[${i}]`),
  ).flat();
}

/** The names of its members start with `root`. */
function describeValue(w: Writer, name: string, type: Type, root = name): StageValue {
  const value: StageValue = { name, emittedType: typeName(w, type) };
  if (withoutArrays(type).kind === 'struct') value.members = membersOf(w, type, root, '');
  return value;
}

function describeParameter(w: Writer, variable: NirVariable): StageParameter {
  const { type, name, qualifiers, builtin } = variable;
  const { buffers = [], textures = [], samplers = [] } = w.module.resources.get(variable) ?? {};
  const whole = (buffers[0] ?? textures[0] ?? samplers[0])?.name ?? interfaceName(variable);
  const value = describeValue(w, whole, type, name && whole);
  if (type.hasOpaque) return { source: textures.length > 0 ? 'texture' : 'sampler', ...value };
  if (!isInput(variable)) return { source: blockOf(variable) ? 'block' : 'uniform', ...value };
  const base = withoutArrays(type);
  const isVarying = w.module.shader.stage === 'fragment' && !builtin;
  const scalar = isNumeric(base) ? base.scalar : 'float';
  const attribute = isVarying && interpolation(w.module, { qualifiers, scalar }, variable.pos).trim();
  return { source: 'input', ...value, ...(attribute && { interpolation: attribute }) };
}

/** Prints a stage whose `main` is a function like any other, with the prefix on every name at module scope. */
export function writeStageFunction(
  module: Module,
  bodies: readonly Statement[][],
  scope: Scope,
): { code: string; function: StageFunction } {
  const { shader, context, handed } = module;
  const w = new Writer(module, module.options.prefix, scope);
  const main = mainOf(shader);
  const emittedName = present(context.layout.entryPoints[shader.stage], 'a stage has no name');
  w.names.set(main, emittedName);
  const globals = declareGlobals(w, shader.globals);
  for (const fn of shader.functions) if (fn !== main) w.declareGlobal(fn);
  const variables = globals.map((variable) => w.mark(variable.pos) + globalDeclaration(w, variable));
  const functions = shader.functions.map((fn, i) => writeFunction(w, fn, bodies[i]));

  const result = main.returnType;
  const outputs =
    result.kind === 'struct'
      ? result.fields.map(({ name, type }, i) => ({
          member: structOf(w, result).members[i],
          ...describeValue(w, name, type),
        }))
      : [];
  const parameters = handed.map((variable, i) => ({
    ...describeParameter(w, variable),
    emittedType: parameterType(w, main.params[i]),
  }));
  const emittedReturnType = outputs.length > 0 ? typeName(w, result) : 'void';
  return {
    code: joinSections([...w.declarations, variables.join('\n'), ...functions]),
    function: { emittedName, parameters, emittedReturnType, outputs, directives: [...module.directives] },
  };
}
