import { builtinLibrary } from '@tepui/builtins';
import {
  childCount,
  childType,
  isPerVertex,
  isUnsized,
  type Type,
  UNSET,
  type Variable,
  withoutArrays,
} from '@tepui/glsl-ir';
import type { Language } from '@tepui/glsl-parser';
import { isAvailable } from '@tepui/glsl-parser';
import type { FeedbackCapture, LinkedVariable } from '@tepui/linker';
import { invalid } from '../bytes/bad-binary';
import * as codes from '../format/codes';
import { isBlock, isValueType, readVariable } from './declarations';
import type { Decoder } from './decoder';

const NONE: readonly never[] = [];

/** A shader can size most built-in arrays itself, and leave members out of a built-in block. */
function hasShapeOf(type: Type, model: Type, isFixed = false): boolean {
  if (type.kind === 'array' && model.kind === 'array')
    return type.length > 0 && (!isFixed || type.length === model.length) && hasShapeOf(type.element, model.element);
  if (type.kind !== 'struct' || model.kind !== 'struct') return type === model;
  if (type.name !== model.name || type.isBlock !== model.isBlock) return false;
  if (!type.isBlock && type.fields.length !== model.fields.length) return false;
  return type.fields.every((field) =>
    model.fields.some((known) => known.name === field.name && hasShapeOf(field.type, known.type)),
  );
}

function isKnownBuiltin({ name, type, mode }: Variable, language: Language): boolean {
  const limits = builtinLibrary.resourceLimits(language);
  const forms = builtinLibrary.variables(name) ?? [];
  const available = forms.filter(({ availability }) => isAvailable(availability, language));
  return (available.length > 0 ? available : forms).some((form) => {
    const model = form.create(language, limits);
    // A workgroup size is a constant, unless specialisation constants give it.
    const sameMode = model.mode === mode || (mode === 'spec-constant' && model.isConst);
    return sameMode && hasShapeOf(type, model.type, name.startsWith('gl_TessLevel'));
  });
}

function hasBool(type: Type): boolean {
  const inner = withoutArrays(type);
  return inner.kind === 'struct'
    ? inner.fields.some((field) => hasBool(field.type))
    : 'scalar' in inner && inner.scalar === 'bool';
}

function hasUnsizedMember(type: Type): boolean {
  const inner = withoutArrays(type);
  return inner.kind === 'struct' && isUnsized(inner.fields[inner.fields.length - 1].type);
}

function canDeclare({ name, type, mode, qualifiers }: Variable, { stage, api }: Language): boolean {
  if (name === '' ? type.kind !== 'struct' || !type.isBlock : name.startsWith('gl_')) return false;
  if (mode !== 'buffer' && hasUnsizedMember(type)) return false;
  switch (mode) {
    case 'uniform':
    case 'buffer':
      if (type.kind === 'void' || (mode === 'buffer' && !isBlock(type))) return false;
      return !isUnsized(type) || (api === 'vulkan' && (type.hasOpaque || isBlock(type)));
    case 'in':
    case 'out':
      if (stage === 'compute' || type.components === 0 || type.hasOpaque || hasBool(type)) return false;
      return type.kind === 'array' || !isPerVertex(stage, mode, qualifiers);
    case 'shared':
      return stage === 'compute' && isValueType(type);
    default:
      return mode !== 'system-value' && isValueType(type) && !isBlock(type);
  }
}

/** Whether the qualifiers that targets turn into decorations are on a variable that can have them. */
function canQualify({ mode, type, qualifiers }: Variable, { stage }: Language): boolean {
  const isPatchable = stage === 'tess-control' ? mode === 'out' : stage === 'tess-evaluation' && mode === 'in';
  const base = withoutArrays(type);
  if (qualifiers.pushConstant && (mode !== 'uniform' || type !== base || !isBlock(type))) return false;
  return [qualifiers, ...(base.kind === 'struct' ? base.fields.map((field) => field.qualifiers) : [])].every(
    ({ patch, stream }) => (!patch || isPatchable) && (stream <= 0 || (stage === 'geometry' && mode === 'out')),
  );
}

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
  if (!(variable.builtin ? isKnownBuiltin(variable, language) : canDeclare(variable, language)))
    invalid(`'${variable.name}' cannot be a '${variable.mode}' variable of type '${variable.type.name}'`);
  if (!canQualify(variable, language)) invalid(`'${variable.name}' cannot have its qualifiers`);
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
