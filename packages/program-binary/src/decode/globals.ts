import { childCount, childType, irRules, UNSET, type Variable } from '@tepui/glsl-ir';
import type { Language } from '@tepui/glsl-parser';
import type { FeedbackCapture, LinkedVariable } from '@tepui/linker';
import { invalid } from '../bytes/bad-binary';
import * as codes from '../format/codes';
import { readVariable } from './declarations';
import type { Decoder } from './decoder';

const NONE: readonly never[] = [];

function readCapture(reader: Decoder, variable: Variable): FeedbackCapture {
  let { type } = variable;
  const path = reader.list(() => {
    const index = reader.uint();
    if ((type.kind !== 'array' && type.kind !== 'struct') || index >= childCount(type))
      invalid(`feedback captures a part that '${variable.name}' lacks`);
    type = childType(type, index);
    return index;
  });
  return { path, buffer: reader.uint(), offset: reader.uint(), stride: reader.uint() };
}

/** Adds the variable to `initialized` if its initializer is to be read later. */
export function readGlobal(reader: Decoder, language: Language, initialized: Variable[]): LinkedVariable {
  const head = reader.byte();
  const variable = readVariable(reader, reader.pick(reader.modes, head & 0xf, 'storage mode'));
  variable.pos = reader.position();
  irRules.checkGlobal(variable, language);
  if (head & codes.HAS_INITIALIZER) initialized.push(variable);
  else if (variable.mode === 'spec-constant') invalid(`'${variable.name}' has no value`);
  const isPlaced = (head & codes.HAS_PLACEMENT) !== 0;
  return {
    variable,
    active: (head & codes.IS_ACTIVE) !== 0,
    location: isPlaced ? reader.optional() : UNSET,
    component: isPlaced ? reader.optional() : UNSET,
    numPackedComponents: isPlaced ? reader.optional() : UNSET,
    index: isPlaced ? reader.optional() : UNSET,
    binding: isPlaced ? reader.optional() : UNSET,
    memberLocations: isPlaced ? reader.list(() => reader.uint()) : NONE,
    feedback: isPlaced ? reader.list(() => readCapture(reader, variable)) : NONE,
  };
}
