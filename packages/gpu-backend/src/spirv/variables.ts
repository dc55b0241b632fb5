import { baseKind, isPayload, isSharedBlock } from '@tepui/glsl-ir';
import { type ast, STAGE_INFO } from '@tepui/glsl-parser';
import type { NirVariable } from '@tepui/nir';
import { decorateInterface, interfaceTypeId } from './interface';
import type { Module } from './module';
import { decorateResource, hasStorageBufferClass, resourceTypeId } from './resources';
import { Decoration, Op, StorageClass } from './spec';
import { pointerId, typeId } from './types';
import { idOf, nullId, zeroId } from './values';

const PAYLOAD_CLASSES: Readonly<Record<ast.PayloadKeyword, number>> = {
  rayPayloadEXT: StorageClass.RayPayloadKHR,
  rayPayloadInEXT: StorageClass.IncomingRayPayloadKHR,
  hitAttributeEXT: StorageClass.HitAttributeKHR,
  callableDataEXT: StorageClass.CallableDataKHR,
  callableDataInEXT: StorageClass.IncomingCallableDataKHR,
  taskPayloadSharedEXT: StorageClass.TaskPayloadWorkgroupEXT,
};

export function storageClassOf(m: Module, { mode, type, qualifiers }: NirVariable): number {
  if (type.hasOpaque && baseKind({ type }) !== 'ray-query') return StorageClass.UniformConstant;
  switch (mode) {
    case 'local':
    case 'parameter':
      return StorageClass.Function;
    case 'in':
    case 'system-value':
      return StorageClass.Input;
    case 'out':
      return StorageClass.Output;
    case 'uniform':
      return qualifiers.pushConstant ? StorageClass.PushConstant : StorageClass.Uniform;
    case 'buffer':
      if (qualifiers.shaderRecord) return StorageClass.ShaderRecordBufferKHR;
      return hasStorageBufferClass(m) ? StorageClass.StorageBuffer : StorageClass.Uniform;
    case 'shared':
      return StorageClass.Workgroup;
    default:
      return isPayload(mode) ? PAYLOAD_CLASSES[mode] : StorageClass.Private;
  }
}

/** Browsers clear these. For the others, zero is no better than any value. */
const CLEARED_BUILTINS = ['gl_Position', 'gl_FragDepth'];

/** NIR's variables start as zero. Invocations of a patch share their outputs, so none of them may clear those. */
function initializerOf(m: Module, variable: NirVariable, type: number): number[] {
  if (variable.type.hasOpaque) return [];
  if (variable.mode === 'global')
    return [variable.initializer ? idOf(m, variable.initializer) : zeroId(m, variable.type)];
  if (variable.mode === 'shared' && variable.initializer) return [nullId(m, type)];
  const isCleared = !variable.builtin || CLEARED_BUILTINS.includes(variable.name);
  return variable.mode === 'out' && isCleared && !STAGE_INFO[m.shader.stage].sharesOutputs ? [nullId(m, type)] : [];
}

/** A global's id. It is declared on first use, so that what the code does not use is left out. */
export function variableId(m: Module, variable: NirVariable): number {
  if (m.ids.get(variable.place) !== 0) return m.ids.get(variable.place);
  m.checkLimit('global variables', ++m.globalCount, variable.pos);
  const storage = storageClassOf(m, variable);
  const isInterface = storage === StorageClass.Input || storage === StorageClass.Output;
  const isResource = variable.mode === 'uniform' || variable.mode === 'buffer';
  const type = isInterface
    ? interfaceTypeId(m, variable)
    : isResource || isSharedBlock(variable)
      ? resourceTypeId(m, variable)
      : typeId(m, variable.type);
  const id = m.declare(Op.Variable, pointerId(m, storage, type), [storage, ...initializerOf(m, variable, type)]);
  m.ids.set(variable.place, id);
  m.name(id, -1, variable.name);
  m.relax(id, -1, variable.precision, variable.type);
  if (isInterface || m.settings.version >= '1.4') m.interface.push(id);
  if (isInterface) decorateInterface(m, id, variable);
  else if (isResource) decorateResource(m, id, variable);
  else if (isSharedBlock(variable)) m.decorate(id, -1, Decoration.Aliased);
  return id;
}

export function declareLocal(m: Module, local: NirVariable): void {
  const type = typeId(m, local.type);
  const id = m.emit(Op.Variable, pointerId(m, StorageClass.Function, type), [
    StorageClass.Function,
    ...(local.type.hasOpaque ? [] : [zeroId(m, local.type)]),
  ]);
  m.ids.set(local.place, id);
  m.nameLocal(id, local.name);
  m.relax(id, -1, local.precision, local.type);
}
