/** Every instruction but control flow. */
import { isPlace, type Value } from '@tepui/nir';
import { LANE } from '../runtime/manifest';
import { isArithmetic, writeArithmetic } from './arithmetic';
import { writeAtomic } from './atomics';
import { writeCall } from './calls';
import { writeConstruct, writeEquality, writeExtract } from './composites';
import { type Context, define, emit, type Held, laneCell, refuse, waitHere } from './context';
import { writeDerivative } from './derivatives';
import { lengthOf, load, placeOf, writePlace, writeStore } from './places';
import { narrowed } from './rounding';
import { expectSupported } from './shapes';
import { unitOf, writeImageAccess, writeTexture } from './textures';
import { atomsOf, isInMemory } from './values';

/** Enough for a discarded fragment to serve its neighbours' derivatives, and too few to be slow if it runs away. */
const STEPS_AFTER_DISCARD = 1000;

export function writeDemotion(cx: Context): void {
  const steps = laneCell(cx, LANE.stepsLeft);
  emit(cx, `${laneCell(cx, LANE.isHelper)}=${laneCell(cx, LANE.isDiscarded)}=1;`);
  if (cx.waitsFor === 'quad') emit(cx, `${steps}=Math.min(${steps},${STEPS_AFTER_DISCARD});`);
}

/** What comes from memory, or from a struct, may be wider than its own precision. */
function fitted(cx: Context, held: Held, { type, precision }: Value): Held {
  return isInMemory(held) ? held : narrowed(cx, held, type, precision);
}

function writeOther(cx: Context, instruction: Value): Held {
  const { op, info } = instruction;
  if (isArithmetic(instruction)) return writeArithmetic(cx, instruction);
  if (op === 'intrinsic') return refuse(cx, `'${instruction.data.name}'`);
  if (info.derivative) return writeDerivative(cx, instruction);
  if (info.atomic) return writeAtomic(cx, instruction);
  if (!info.barrier) return refuse(cx, `'${op}'`);
  // Memory is always in order, so only `barrier` itself does anything.
  if (op === 'barrier' && cx.waitsFor === 'barrier') emit(cx, waitHere(cx));
  return [];
}

/** Gives the instruction's result. */
export function writeInstruction(cx: Context, instruction: Value): Held {
  const { args, type } = instruction;
  if (!isPlace(instruction)) expectSupported(type, cx.pos);
  switch (instruction.op) {
    case 'field':
    case 'element':
      writePlace(cx, instruction);
      return [];
    case 'load':
    // There is one sample, at the pixel's centre.
    case 'interpolateAtCentroid':
    case 'interpolateAtSample':
      return fitted(cx, load(cx, placeOf(cx, args[0]), type), instruction);
    case 'store':
      writeStore(cx, instruction);
      return [];
    case 'arrayLength':
      return [define(cx, lengthOf(cx, args[0]))];
    case 'construct':
      return writeConstruct(cx, instruction);
    case 'extract':
      return fitted(cx, writeExtract(cx, instruction), instruction);
    case 'swizzle': {
      const atoms = atomsOf(cx, args[0]);
      return instruction.data.map((component) => atoms[component]);
    }
    case 'allEqual':
    case 'anyNotEqual':
      return writeEquality(cx, instruction);
    case 'call':
      return fitted(cx, writeCall(cx, instruction), instruction);
    case 'combine': {
      if (args.length !== 2) refuse(cx, 'a bindless handle');
      const [texture, sampler] = args.map((arg) => unitOf(cx, arg));
      return [define(cx, `combine(${texture},${type.kind === 'sampler' && type.shadow ? '~' : ''}${sampler})`)];
    }
    case 'texture':
      return writeTexture(cx, instruction);
    case 'imageSize':
    case 'imageLoad':
    case 'imageStore':
      return writeImageAccess(cx, instruction);
    case 'demote':
      writeDemotion(cx);
      return [];
    case 'helperInvocationEXT':
      return [define(cx, `${laneCell(cx, LANE.isHelper)}|0`)];
    default:
      return writeOther(cx, instruction);
  }
}
