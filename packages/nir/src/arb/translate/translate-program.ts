import type { Locator } from '@tepui/base';
import { type StageLayout, VOID } from '@tepui/glsl-ir';
import { gatherInfo } from '../../info/gather-info';
import { emptyInfo } from '../../info/shader-info';
import { Builder } from '../../ir/builder';
import { createNirFunction } from '../../ir/create';
import type { NirShader, Value } from '../../ir/nir';
import { saturate, vec4 } from '../instructions';
import { type CheckedProgram, type Destination, type Instruction, type Source, type Texture, ZERO } from '../program';
import { declareBlocks, parametersRead, readParameter, readRelative, registerPlace } from './parameters';
import { finishFragment, finishVertex, parametersOfOptions, readInput, resultPlace } from './ports';
import { addResource, cached, type Translation } from './translation';

const TEXTURE_SET = 1;

export function translateProgram(program: CheckedProgram, path: string, locator: Locator): NirShader {
  const { stage } = program;
  const main = createNirFunction('main', VOID, []);
  const shader: NirShader = {
    stage,
    // The first GLSL that can say all that this code does, explicit bindings included.
    language: { api: 'gl', stage, version: 420, es: false, compatibility: false, extensions: new Map() },
    locator,
    layout: layoutOf(program),
    globals: [],
    functions: [main],
    info: emptyInfo(path, stage, true),
  };
  const cx: Translation = {
    program,
    shader,
    b: new Builder(main),
    blocks: new Map(),
    stateFields: new Map(),
    locals: new Map(),
    inputs: new Map(),
    results: new Map(),
    samplers: new Map(),
  };
  declareBlocks(cx, parametersOfOptions(program).concat(parametersRead(program)));
  for (const instruction of program.instructions) translateInstruction(cx, instruction);
  if (stage === 'vertex') finishVertex(cx);
  else finishFragment(cx);
  cx.b.jump('return');
  gatherInfo(shader);
  return shader;
}

function layoutOf({ options }: CheckedProgram): StageLayout {
  const originUpperLeft = options.has('ARB_fragment_coord_origin_upper_left');
  const pixelCenterInteger = options.has('ARB_fragment_coord_pixel_center_integer');
  return originUpperLeft || pixelCenterInteger ? { originUpperLeft, pixelCenterInteger } : {};
}

function translateInstruction(cx: Translation, { row, destination, sources, texture, pos }: Instruction): void {
  const { b } = cx;
  b.pos = pos;
  const operands = sources.map((source) => readSource(cx, source));
  if (texture) operands.push(samplerPlace(cx, texture));
  const value = row.compute(b, ...operands);
  if (destination) write(cx, destination, value);
  else b.if(value, () => b.jump('discard'));
}

function samplerPlace(cx: Translation, { unit, type }: Texture): Value {
  return cached(cx.samplers, unit, () => addResource(cx, `texture${unit}`, type, TEXTURE_SET, unit));
}

function readRegister(cx: Translation, register: Source['register']): Value {
  switch (register.kind) {
    case 'temporary':
    case 'address':
      return cx.b.load(registerPlace(cx, register));
    case 'input':
    case 'output':
      return readInput(cx, register);
    case 'relative':
      return readRelative(cx, register);
    default:
      return readParameter(cx, register);
  }
}

function isIdentity(components: readonly number[]): boolean {
  return components.length === 4 && components.every((component, i) => component === i);
}

function readSource(cx: Translation, { register, components, negated }: Source): Value {
  const { b } = cx;
  const whole = readRegister(cx, register);
  const signed = (value: Value, i: number): Value => (negated[i] ? b.op('neg', value) : value);
  if (components.every((component, i) => component < ZERO && negated[i] === negated[0]))
    return signed(isIdentity(components) ? whole : b.swizzle(whole, components), 0);
  return vec4(
    b,
    ...components.map((component, i) =>
      signed(component < ZERO ? b.extract(whole, component) : b.float(component - ZERO), i),
    ),
  );
}

function write(cx: Translation, { register, mask, saturate: clamps }: Destination, result: Value): void {
  const { b } = cx;
  const place = 'location' in register ? resultPlace(cx, register) : registerPlace(cx, register);
  const value = clamps ? saturate(b, result) : result;
  if (register.kind === 'address') b.store(place, value);
  else if (mask.length === 4) b.store(place, b.splat(value, 4));
  else b.store(place, b.swizzle(value, mask), mask);
}
