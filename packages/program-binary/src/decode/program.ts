import type { Limits } from '@tepui/base';
import { createFunction, type IrFunction, irRules, type Variable, VOID, walkExpression } from '@tepui/glsl-ir';
import { STAGES } from '@tepui/glsl-parser';
import type { LinkedStage, Program } from '@tepui/linker';
import { findStageFault, reflect } from '@tepui/linker';
import { invalid } from '../bytes/bad-binary';
import type { Sections } from '../container/container';
import { withExports } from '../container/exports';
import { withInferredApis } from '../container/inferred-api';
import { withStageLimits } from '../container/stage-limits';
import { INLININGS, PROGRAM_SECTION } from '../format/codes';
import { readLocal, readType } from './declarations';
import { Decoder } from './decoder';
import { readExpression } from './expressions';
import { readGlobal } from './globals';
import { limitsFrom, readLanguage, readLayout } from './records';
import { readStatements } from './statements';
import { verifierOf } from './verify';

function readParameter(reader: Decoder): Variable {
  const direction = reader.pick(reader.directions, reader.byte(), 'direction');
  const parameter = readLocal(reader, 'parameter');
  parameter.direction = direction;
  parameter.pos = reader.position();
  return parameter;
}

function readPrototype(reader: Decoder): IrFunction {
  const name = reader.name();
  const pos = reader.position();
  const returnType = readType(reader);
  const flags = reader.byte();
  const prototype = createFunction(name, returnType, reader.list(readParameter), pos);
  irRules.checkReturnType(prototype);
  prototype.returnPrecision = reader.precisions[flags & 3];
  if (flags & INLININGS.inline) prototype.inlining = 'inline';
  if (flags & INLININGS.noinline) prototype.inlining = 'noinline';
  prototype.subroutineTypes = reader.list(() => reader.name());
  if (prototype.subroutineTypes.length > 0) prototype.subroutineIndex = reader.optional();
  return prototype;
}

function readBodies(reader: Decoder): void {
  const { functions, firstDefined } = reader.scope;
  for (reader.callable = firstDefined; reader.callable < functions.length; reader.callable++) {
    const current = functions[reader.callable];
    reader.locals = current.parameters.slice();
    reader.returnType = current.returnType;
    reader.callees.clear();
    current.body = readStatements(reader, 'function');
    current.callees = [...reader.callees];
  }
}

function readInitializers(reader: Decoder, variables: readonly Variable[]): void {
  reader.locals = [];
  reader.callable = reader.scope.functions.length - 1;
  for (const variable of variables) {
    const { name, mode, type } = variable;
    const value = irRules.expectType(readExpression(reader), type);
    if (mode === 'spec-constant') {
      // Only earlier ones have their initializers yet, which rules out a cycle.
      walkExpression(value, (node) => {
        const isKnown = node.kind !== 'variable' || (node.variable.mode === mode && node.variable.initializer);
        if (!isKnown || node.kind === 'call') invalid(`the value of '${name}' is not a constant`);
      });
    } else if (mode === 'shared') {
      if (value.kind !== 'constant' || value.values.some((scalar) => scalar !== 0))
        invalid(`'${name}' can only start as zero`);
    } else if (mode !== 'global' && (mode !== 'uniform' || value.kind !== 'constant'))
      invalid(`'${name}' cannot have its initializer`);
    variable.initializer = value;
  }
}

function readStage(reader: Decoder): LinkedStage {
  const stageName = reader.string();
  const stage = STAGES.find((known) => known === stageName) ?? invalid('a stage has an unknown name');
  const path = reader.string();
  const language = readLanguage(reader, stage);
  const layout = readLayout(reader);
  const initialized: Variable[] = [];
  const globals = reader.list(() => readGlobal(reader, language, initialized));
  const subroutineTypes = reader.list(readPrototype);
  const functions = reader.list(readPrototype);
  const main = functions.at(-1);
  if (main?.name !== 'main' || main.returnType !== VOID || main.parameters.length > 0)
    invalid(`the ${stage} stage has no 'main'`);
  reader.scope = {
    language,
    globals,
    functions: [...subroutineTypes, ...functions],
    firstDefined: subroutineTypes.length,
  };
  readBodies(reader);
  readInitializers(reader, initialized);
  return { stage, language, path, locator: reader.positions, layout, globals, functions };
}

function readProgram(reader: Decoder, sections: Sections): Program {
  const separable = reader.flag();
  const read = withInferredApis(withExports(reader.list(readStage), sections), sections);
  if (read.length === 0) invalid('it has no stages');
  const resourceLimits = limitsFrom(reader.record(), read[0].language);
  reader.expectEnd();
  const stages = withStageLimits(read, sections, resourceLimits);
  const fault = findStageFault(stages);
  if (fault) invalid(fault);
  const verify = verifierOf({ stages, separable, resourceLimits });
  return { kind: 'linked', stages, separable, reflection: reflect(stages), resourceLimits, loaded: true, verify };
}

export function decodeProgram(sections: Sections, limits: Limits): Program {
  const section = sections.get(PROGRAM_SECTION) ?? invalid('it holds no program');
  try {
    return readProgram(new Decoder(section, limits), sections);
  } catch (error) {
    if (error instanceof irRules.InvalidIr) invalid(error.message);
    throw error;
  }
}
