/** SPV_KHR_ray_tracing, SPV_KHR_ray_query and SPV_EXT_mesh_shader. */

import { ACCELERATION_STRUCTURE, BOOL, findPayload, UINT } from '@tepui/glsl-ir';
import { type Intrinsic, isPlace, type NirShader, type Value } from '@tepui/nir';
import type { Module } from '../module';
import type { Needs } from '../needs';
import { markIfNonUniform, pointerTo, writeLoad } from '../places';
import { Op } from '../spec';
import { scalarId, typeId } from '../types';
import { idOf, idsOf } from '../values';
import { variableId } from '../variables';
import type { IntrinsicWriter, IntrinsicWriters } from './intrinsic';

const SKIP_FLAGS = 0x300;
const MICROMAP_FLAG = 0x400;

function structureId(m: Module, operand: Value): number {
  if (isPlace(operand)) return markIfNonUniform(m, writeLoad(m, operand), operand);
  return m.emit(Op.ConvertUToAccelerationStructureKHR, typeId(m, ACCELERATION_STRUCTURE), [idOf(m, operand)]);
}

function payloadId(m: Module, call: Intrinsic, location: Value): number {
  const payload = location.op === 'const' && findPayload(m.shader.globals, call.data, Number(location.data[0]));
  if (payload) return variableId(m, payload);
  return m.context.reporter.abandon('invalid-argument', `'${call.data.name}' names no payload`, call.pos);
}

function operandIds(m: Module, call: Intrinsic, args = call.args): number[] {
  return args.map((arg, i) => {
    const { type, demand } = call.data.parameters[i];
    if (type.kind === 'ray-query') return pointerTo(m, arg);
    if (type.kind === 'acceleration-structure') return structureId(m, arg);
    if (demand === 'payload') return payloadId(m, call, arg);
    // `committed` is a number here.
    return type === BOOL && arg.op === 'const' ? scalarId(m, UINT, arg.data[0]) : idOf(m, arg);
  });
}

/** For an instruction with the function's own operands. */
function direct(opcode: number, addNeeds?: IntrinsicWriter<Module>['addNeeds']): IntrinsicWriter<Module> {
  return {
    addNeeds,
    write(m, call) {
      const operands = operandIds(m, call);
      if (call.type.kind !== 'void') return m.emit(opcode, typeId(m, call.type), operands);
      m.code.add(opcode, operands);
      return 0;
    },
  };
}

/** Flags that are not constant may be any that the shader's extensions have. */
function addFlagNeeds({ capabilities, features }: Needs, { data, args }: Intrinsic, { language }: NirShader): void {
  const flags = args[data.parameters.findIndex(({ type }) => type === UINT)];
  const mayHave = (bits: number, extension: string): boolean =>
    flags.op === 'const' ? (Number(flags.data[0]) & bits) !== 0 : language.extensions.has(extension);
  if (mayHave(MICROMAP_FLAG, 'GL_EXT_opacity_micromap')) capabilities.add('RayTracingOpacityMicromapEXT');
  if (!mayHave(SKIP_FLAGS, 'GL_EXT_ray_flags_primitive_culling')) return;
  capabilities.add('RayTraversalPrimitiveCullingKHR');
  // For queries, their own feature allows it.
  if (data.operation === 'traceRayEXT') features.add('rayTraversalPrimitiveCulling');
}

const vertexPositions: IntrinsicWriter<Module> = {
  addNeeds: ({ capabilities }) => void capabilities.add('RayQueryPositionFetchKHR'),
  write(m, call) {
    const [, , result] = call.args;
    const operands = operandIds(m, call, call.args.slice(0, 2));
    const positions = m.emit(Op.RayQueryGetIntersectionTriangleVertexPositionsKHR, typeId(m, result.type), operands);
    m.code.add(Op.Store, [pointerTo(m, result), positions]);
    return 0;
  },
};

/** A count past the declared most is undefined only if it runs, but a constant one would make the module invalid. */
const setMeshOutputs: IntrinsicWriter<Module> = {
  write(m, { args }) {
    const { verticesOut = 0, primitivesOut = 0 } = m.shader.layout;
    const counts = [verticesOut, primitivesOut].map((most, i) => {
      const count = args[i];
      return count.op === 'const' ? scalarId(m, UINT, Math.min(Number(count.data[0]), most)) : idOf(m, count);
    });
    m.code.add(Op.SetMeshOutputsEXT, counts);
    return 0;
  },
};

const emitMeshTasks: IntrinsicWriter<Module> = {
  write(m, { args }) {
    const payload = m.shader.globals.find(({ mode }) => mode === 'taskPayloadSharedEXT');
    m.code.add(Op.EmitMeshTasksEXT, [...idsOf(m, args), ...(payload ? [variableId(m, payload)] : [])]);
    return 0;
  },
};

export function raysAndMeshes(): IntrinsicWriters<Module> {
  // GLSL names each function of queries after its instruction.
  const queries = Object.entries(Op).flatMap(([name, opcode]) => {
    const action = /^RayQuery(\w+)KHR$/.exec(name)?.[1];
    return action ? [[`rayQuery${action}EXT`, direct(opcode)] as const] : [];
  });
  return {
    ...Object.fromEntries(queries),
    rayQueryInitializeEXT: direct(Op.RayQueryInitializeKHR, addFlagNeeds),
    rayQueryGetIntersectionTriangleVertexPositionsEXT: vertexPositions,
    traceRayEXT: direct(Op.TraceRayKHR, addFlagNeeds),
    executeCallableEXT: direct(Op.ExecuteCallableKHR),
    reportIntersectionEXT: direct(Op.ReportIntersectionKHR),
    SetMeshOutputsEXT: setMeshOutputs,
    EmitMeshTasksEXT: emitMeshTasks,
  };
}
