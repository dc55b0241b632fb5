/** The instruction set: section 2.14.5 of ARB_vertex_program and 3.11.5 of ARB_fragment_program. */
import { FLOAT, type TextureRole, VEC4 } from '@tepui/glsl-ir';
import type { Builder } from '../ir/builder';
import type { Value } from '../ir/nir';
import type { BuiltinOpcode, OperatorOpcode } from '../ir/opcodes';
import type { ArbStage, InstructionRow } from './program';

type Compute = InstructionRow['compute'];

export const XYZ = [0, 1, 2];

export function vec4(b: Builder, ...parts: (Value | number)[]): Value {
  return b.construct(
    VEC4,
    parts.map((part) => (typeof part === 'number' ? b.float(part) : part)),
  );
}

export function saturate(b: Builder, value: Value): Value {
  return b.op('clamp', value, b.float(0), b.float(1));
}

const op =
  (name: OperatorOpcode | BuiltinOpcode): Compute =>
  (b, ...sources) =>
    b.op(name, ...sources);
const onXyz =
  (name: BuiltinOpcode): Compute =>
  (b, x, y) =>
    b.op(name, b.swizzle(x, XYZ), b.swizzle(y, XYZ));
const setOn =
  (name: OperatorOpcode): Compute =>
  (b, x, y) =>
    b.convert(b.op(name, x, y), 'float');
const isNegative: Compute = (b, x) => b.op('lt', x, b.splat(b.float(0), 4));

function light(b: Builder, source: Value): Value {
  const zero = b.float(0);
  const diffuse = b.op('max', b.extract(source, 0), zero);
  const exponent = b.op('clamp', b.extract(source, 3), b.float(-128), b.float(128));
  const power = b.op('pow', b.op('max', b.extract(source, 1), zero), exponent);
  // Here 0 to the power of 0 is 1, which `pow` leaves undefined.
  const specular = b.select(b.op('eq', exponent, zero), b.float(1), power);
  return vec4(b, 1, diffuse, b.select(b.op('gt', diffuse, zero), specular, zero), 1);
}

function splitLogarithm(b: Builder, source: Value): Value {
  const magnitude = b.op('abs', source);
  const logarithm = b.op('log2', magnitude);
  const exponent = b.op('floor', logarithm);
  return vec4(b, exponent, b.op('div', magnitude, b.op('exp2', exponent)), logarithm, 1);
}

function lookUp(b: Builder, source: Value, sampler: Value, bias: Value | null): Value {
  const { type } = sampler;
  if (type.kind !== 'sampler') throw new Error(`cannot sample a '${type.name}'`);
  const { dimension, shadow } = type;
  // A shadow target compares with the third coordinate, which is where GLSL has it too.
  const size = shadow || dimension === '3D' || dimension === 'Cube' ? 3 : dimension === '1D' ? 1 : 2;
  const args = [sampler, b.swizzle(source, XYZ.slice(0, size))];
  const roles: TextureRole[] = ['sampler', 'coordinate'];
  // A rectangle has one level, so a bias changes nothing.
  if (bias && dimension !== 'Rect') {
    args.push(bias);
    roles.push('bias');
  }
  const texel = b.texture({ action: 'sample', projective: false, roles }, shadow ? FLOAT : VEC4, args);
  // GL's default depth texture mode is luminance.
  return shadow ? vec4(b, b.splat(texel, 3), 1) : texel;
}

function makeRows(): Map<string, InstructionRow> {
  const rows = new Map<string, InstructionRow>();
  const within =
    (...stages: ArbStage[]) =>
    (opcode: string, operands: InstructionRow['operands'], compute: Compute): void =>
      void rows.set(opcode, { stages, operands, compute });
  const [both, vertex, fragment] = [within('vertex', 'fragment'), within('vertex'), within('fragment')];

  both('ABS', 'v', op('abs'));
  both('ADD', 'vv', op('add'));
  both('DP3', 'vv', onXyz('dot'));
  both('DP4', 'vv', op('dot'));
  both('DPH', 'vv', (b, x, y) => b.op('dot', vec4(b, b.swizzle(x, XYZ), 1), y));
  both('DST', 'vv', (b, x, y) =>
    vec4(b, 1, b.op('mul', b.extract(x, 1), b.extract(y, 1)), b.extract(x, 2), b.extract(y, 3)),
  );
  both('EX2', 's', op('exp2'));
  both('FLR', 'v', op('floor'));
  both('FRC', 'v', op('fract'));
  both('LG2', 's', op('log2'));
  both('LIT', 'v', light);
  both('MAD', 'vvv', (b, x, y, z) => b.op('add', b.op('mul', x, y), z));
  both('MAX', 'vv', op('max'));
  both('MIN', 'vv', op('min'));
  both('MOV', 'v', (_, x) => x);
  both('MUL', 'vv', op('mul'));
  both('POW', 'ss', op('pow'));
  both('RCP', 's', (b, x) => b.op('div', b.float(1), x));
  both('RSQ', 's', (b, x) => b.op('inversesqrt', b.op('abs', x)));
  both('SGE', 'vv', setOn('ge'));
  both('SLT', 'vv', setOn('lt'));
  both('SUB', 'vv', op('sub'));
  both('SWZ', 'swizzle', (_, x) => x);
  both('XPD', 'vv', (b, x, y) => vec4(b, onXyz('cross')(b, x, y), 1));

  vertex('ARL', 'address', (b, x) => b.convert(b.op('floor', x), 'int'));
  vertex('EXP', 's', (b, x) => vec4(b, b.op('exp2', b.op('floor', x)), b.op('fract', x), b.op('exp2', x), 1));
  vertex('LOG', 's', splitLogarithm);

  fragment('CMP', 'vvv', (b, x, y, z) => b.select(isNegative(b, x), y, z));
  fragment('COS', 's', op('cos'));
  fragment('KIL', 'kill', (b, x) => b.op('any', isNegative(b, x)));
  fragment('LRP', 'vvv', (b, x, y, z) => b.op('mix', z, y, x));
  fragment('SCS', 's', (b, x) => vec4(b, b.op('cos', x), b.op('sin', x), 0, 1));
  fragment('SIN', 's', op('sin'));
  fragment('TEX', 'texture', (b, x, sampler) => lookUp(b, x, sampler, null));
  fragment('TXB', 'texture', (b, x, sampler) => lookUp(b, x, sampler, b.extract(x, 3)));
  fragment('TXP', 'texture', (b, x, sampler) => lookUp(b, b.op('div', x, b.extract(x, 3)), sampler, null));
  return rows;
}

let rows: Map<string, InstructionRow> | undefined;

export function instructionRows(): ReadonlyMap<string, InstructionRow> {
  rows ??= makeRows();
  return rows;
}

/** The row of an opcode as written. Only fragment programs have `_SAT`, on instructions that have a result. */
export function findInstruction(opcode: string, stage: ArbStage): InstructionRow | undefined {
  const saturates = stage === 'fragment' && opcode.endsWith('_SAT');
  const row = instructionRows().get(saturates ? opcode.slice(0, -4) : opcode);
  return row?.stages.includes(stage) && !(saturates && row.operands === 'kill') ? row : undefined;
}
