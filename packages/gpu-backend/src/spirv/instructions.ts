import { type Call, type Intrinsic, isDereference, isPlace, type Value } from '@tepui/nir';
import { FOLDED, writeConstruct, writeSelection } from './composites';
import { markLine } from './debug-lines';
import { writeMath } from './math';
import type { Module } from './module';
import { writeConversion, writeOperator } from './operators';
import { pointerTo, writeArrayLength, writeIndex, writeLoad, writeStore } from './places';
import { writeDereference, writeReinterpret } from './references';
import { Op } from './spec';
import { declaredId } from './spec-expressions';
import { writeSynchronization } from './synchronization';
import { writeImageAccess, writeTexture } from './textures';
import { typeId } from './types';
import { idOf } from './values';

function writeCall(m: Module, { type, args, data: callee }: Call): number {
  const operands = [m.functions.get(callee) ?? 0];
  for (const arg of args) operands.push(isPlace(arg) ? pointerTo(m, arg) : idOf(m, arg));
  return m.emit(Op.FunctionCall, typeId(m, type), operands);
}

function writeIntrinsic(m: Module, call: Intrinsic): number {
  const writer = m.settings.families.intrinsics?.()[call.data.operation];
  if (writer) return writer.write(m, call);
  return m.context.reporter.abandon('unsupported-function', `SPIR-V for Vulkan has no '${call.data.name}'`, call.pos);
}

/** Gives the result's id, or 0 if nothing with a result was written. An element gives the id of its index. */
function write(m: Module, instruction: Value): number {
  const { args, type, info } = instruction;
  if (type.kind === 'cooperative-matrix' && (info.operator !== '' || instruction.op === 'convert'))
    return m.settings.families.matrices?.writeMatrixOperation(m, instruction, type) ?? 0;
  switch (instruction.op) {
    case 'field':
    case 'combine':
      // These are written where they are used.
      return 0;
    case 'element':
      return isDereference(instruction) ? writeDereference(m, instruction) : writeIndex(m, instruction);
    case 'reinterpret':
      return writeReinterpret(m, instruction);
    case 'load':
      return args[0].op === 'variable' && args[0].data.mode === 'spec-constant'
        ? m.specConstantId(args[0].data)
        : writeLoad(m, args[0]);
    case 'store':
      writeStore(m, instruction);
      return 0;
    case 'swizzle':
    case 'extract':
      return m.ids.get(instruction) === FOLDED ? 0 : writeSelection(m, instruction);
    case 'not':
      return m.ids.get(instruction) === FOLDED ? 0 : (writeOperator(m, instruction) ?? 0);
    case 'construct':
      return writeConstruct(m, instruction);
    case 'convert':
      return writeConversion(m, instruction);
    case 'call':
      return writeCall(m, instruction);
    case 'intrinsic':
      return writeIntrinsic(m, instruction);
    case 'texture':
      return writeTexture(m, instruction);
    default:
      return (
        writeOperator(m, instruction) ??
        writeMath(m, instruction) ??
        writeSynchronization(m, instruction) ??
        writeRare(m, instruction)
      );
  }
}

function writeRare(m: Module, instruction: Value): number {
  const { op, args } = instruction;
  switch (op) {
    case 'arrayLength':
      return writeArrayLength(m, args[0]);
    case 'imageLoad':
    case 'imageStore':
    case 'imageSize':
    case 'imageSamples':
    case 'subpassLoad':
      return writeImageAccess(m, instruction);
    case 'EmitVertex':
    case 'EndPrimitive':
    case 'EmitStreamVertex':
    case 'EndStreamPrimitive':
      m.code.add(
        Op[op],
        args.map((stream) => declaredId(m, stream)),
      );
      return 0;
    case 'demote':
      m.code.add(Op.DemoteToHelperInvocation, []);
      return 0;
    case 'ignoreIntersectionEXT':
    case 'terminateRayEXT':
      m.code.add(op === 'terminateRayEXT' ? Op.TerminateRayKHR : Op.IgnoreIntersectionKHR, []);
      return 0;
    case 'helperInvocationEXT':
      return m.emit(Op.IsHelperInvocation, typeId(m, instruction.type), []);
    default:
      throw new Error(`'${op}' was not lowered`);
  }
}

/** Writes anything but a construct or a jump. */
export function writeInstruction(m: Module, instruction: Value): void {
  const before = m.lastResult;
  m.pos = instruction.pos;
  if (m.settings.debugLines) markLine(m, instruction.pos);
  const id = write(m, instruction);
  m.ids.set(instruction, id);
  // A constant or a splat made earlier is shared, so it takes no name or precision from this use.
  if (id === before || id !== m.lastResult || instruction.type.kind === 'void' || instruction.op === 'element') return;
  m.relax(id, -1, instruction.precision, instruction.type);
  m.nameLocal(id, instruction.name);
}
