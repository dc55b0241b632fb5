/** Which types and qualifiers each kind of variable can have. */

import { isAvailable, type Language, STAGE_INFO } from '@tepui/glsl-parser';
import type { BuiltinLibrary } from '../builtin-library';
import { builtinFacts } from '../ir/builtin-facts';
import type { IrFunction, Variable } from '../ir/ir';
import { isPayload, PAYLOADS } from '../ir/payloads';
import { VOID } from '../types/builtin-types';
import { isPerVertex } from '../types/location-count';
import { isPerVertexKeyword } from '../types/qualifiers';
import { holds, isUnsized, isValueType } from '../types/queries';
import { isCooperative, isNumeric, type Type, withoutArrays } from '../types/type';
import { invalid } from './invalid-ir';

function isBlock(type: Type): boolean {
  const inner = withoutArrays(type);
  return inner.kind === 'struct' && inner.isBlock;
}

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

function isKnownBuiltin({ name, type, mode }: Variable, language: Language, builtins: BuiltinLibrary): boolean {
  const limits = builtins.resourceLimits(language);
  const forms = builtins.variables(name) ?? [];
  const available = forms.filter(({ availability }) => isAvailable(availability, language));
  return (available.length > 0 ? available : forms).some((form) => {
    const model = form.create(language, limits);
    // A workgroup size is a constant, unless specialisation constants give it.
    const sameMode = model.mode === mode || (mode === 'spec-constant' && model.isConst);
    return sameMode && hasShapeOf(type, model.type, builtinFacts(name).isPerPatch);
  });
}

function hasBool(type: Type): boolean {
  return holds(type, (part) => isNumeric(part) && part.scalar === 'bool');
}

function hasUnsizedMember(type: Type): boolean {
  const inner = withoutArrays(type);
  return inner.kind === 'struct' && isUnsized(inner.fields[inner.fields.length - 1].type);
}

function canDeclare({ name, type, mode, qualifiers }: Variable, { stage, api }: Language): boolean {
  if (name === '' ? type.kind !== 'struct' || !type.isBlock : name.startsWith('gl_')) return false;
  if (name === '' && type.kind === 'struct' && type.fields.some((field) => field.name === type.name)) return false;
  if (mode !== 'buffer' && hasUnsizedMember(type)) return false;
  if (mode !== 'global' && holds(type, isCooperative)) return false;
  if (isPayload(mode)) return PAYLOADS[mode].stages.includes(stage) && isValueType(type);
  if (withoutArrays(type).kind === 'ray-query') return mode === 'global' && !isUnsized(type);
  switch (mode) {
    case 'uniform':
    case 'buffer':
      if (type.kind === 'void' || (mode === 'buffer' && !isBlock(type))) return false;
      return !isUnsized(type) || (api === 'vulkan' && (type.hasOpaque || isBlock(type)));
    case 'in':
    case 'out':
      if (!STAGE_INFO[stage].sides.includes(mode) || type.components === 0 || type.hasOpaque || hasBool(type))
        return false;
      return type.kind === 'array' || !isPerVertex(stage, mode, qualifiers);
    case 'shared':
      return STAGE_INFO[stage].hasWorkgroups && isValueType(type);
    default:
      return mode !== 'system-value' && isValueType(type) && !isBlock(type);
  }
}

/** Whether the qualifiers that targets turn into decorations are on a variable that can have them. */
function canQualify({ mode, type, qualifiers, builtin }: Variable, language: Language): boolean {
  const { stage, extensions } = language;
  const isPatchable = STAGE_INFO[stage].patchSide === mode;
  const base = withoutArrays(type);
  const needsCoherence = qualifiers.fetches && !qualifiers.noncoherent && !builtin;
  if (needsCoherence && !extensions.has('GL_EXT_shader_framebuffer_fetch')) return false;
  if (qualifiers.noncoherent && !qualifiers.fetches) return false;
  if (qualifiers.fetches && !builtin && (stage !== 'fragment' || mode !== 'out')) return false;
  if (isPerVertexKeyword(qualifiers.interpolation) && (builtin || stage !== 'fragment' || mode !== 'in')) return false;
  if (qualifiers.pushConstant && (mode !== 'uniform' || type !== base || !isBlock(type))) return false;
  if (qualifiers.shaderRecord && (mode !== 'buffer' || type !== base || STAGE_INFO[stage].pipeline !== 'ray-tracing'))
    return false;
  const hasPrimitives = stage === 'mesh' ? mode === 'out' : stage === 'fragment' && mode === 'in';
  return [qualifiers, ...(base.kind === 'struct' ? base.fields.map((field) => field.qualifiers) : [])].every(
    ({ patch, perPrimitive, stream }) =>
      (!patch || isPatchable) &&
      (!perPrimitive || hasPrimitives) &&
      (stream <= 0 || (STAGE_INFO[stage].emitsVertices && mode === 'out')),
  );
}

/** For a global of a linked stage, where only what is sized at run time lacks a size. */
export function checkGlobal(variable: Variable, language: Language, builtins: BuiltinLibrary): void {
  const { name, mode, type, builtin } = variable;
  if (!(builtin ? isKnownBuiltin(variable, language, builtins) : canDeclare(variable, language)))
    invalid(`'${name}' cannot be a '${mode}' variable of type '${type.name}'`);
  if (!canQualify(variable, language)) invalid(`'${name}' cannot have its qualifiers`);
}

/** For a local or a parameter. */
export function checkLocal({ name, type, mode, builtin }: Variable): void {
  const isHandle =
    (mode === 'parameter' ? type.hasOpaque : withoutArrays(type).kind === 'ray-query') && !isUnsized(type);
  if (builtin || isBlock(type) || !(isValueType(type) || isHandle))
    invalid(`'${name}' cannot be a ${mode} of type '${type.name}'`);
}

export function checkReturnType({ name, returnType }: IrFunction): void {
  if (returnType !== VOID && !isValueType(returnType)) invalid(`'${name}' cannot return a '${returnType.name}'`);
}

/** Only a block can end in an array that has no size. */
export function canBeField(type: Type, isLastOfBlock: boolean): boolean {
  const { kind } = withoutArrays(type);
  if (kind === 'ray-query' || kind === 'acceleration-structure') return false;
  return type.kind !== 'void' && !isBlock(type) && (isLastOfBlock || !isUnsized(type));
}
