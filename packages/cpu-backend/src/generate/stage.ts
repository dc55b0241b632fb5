/** Writes one stage as a `StageFactory`, and describes it. */
import type { LinkedStage } from '@tepui/linker';
import {
  findCooperativeMatrices,
  lowerBuiltins,
  mainOf,
  type NirShader,
  type NirVariable,
  someInstruction,
  type Value,
} from '@tepui/nir';
import { LANE, type StagePlan } from '../runtime/manifest';
import { isArithmetic } from './arithmetic';
import { frameOf } from './calls';
import {
  type Address,
  type Context,
  emit,
  laneCell,
  MOST_CELLS,
  type ProgramContext,
  refuse,
  type TraceSite,
} from './context';
import { planExport, writeEntry } from './entries';
import { statementsOf, writeFunction } from './functions';
import { declareGlobals } from './globals';
import { addressOf } from './places';
import { cellCount } from './shapes';
import { looksAround } from './textures';
import { clearCells, heldOf, write } from './values';

export interface WrittenStage {
  readonly plan: StagePlan;
  readonly code: string;
}

const STAGES = ['vertex', 'fragment', 'compute'] as const;
const NOWHERE: Address = { heap: 'M', offset: 0, index: '' };

const PROLOGUE =
  'const{common:C,memory:M,io:X,buffers:B,bits,units,half,lookups,combine,fork,stop,trace}=environment,F=Math.fround;';

function has(shader: NirShader, test: (instruction: Value) => boolean): boolean {
  return shader.functions.some(({ body }) => someInstruction(body, test));
}

function waitsFor(shader: NirShader): Context['waitsFor'] {
  if (shader.exports) return 'nothing';
  const isGroup = shader.layout.workgroupSize?.some((size) => size > 1);
  if (isGroup && has(shader, ({ op }) => op === 'barrier')) return 'barrier';
  return shader.stage === 'fragment' && has(shader, looksAround) ? 'quad' : 'nothing';
}

function resetVariables(cx: Context, variables: readonly NirVariable[]): void {
  for (const { place, initializer, type } of variables) {
    if (initializer) write(cx, addressOf(cx, place), heldOf(cx, initializer), type);
    else clearCells(cx, addressOf(cx, place), cellCount(type));
  }
}

/** `initializers` fill what the stages share. `traceSites` asks for tracing, and collects the sites. */
export function writeStage(
  program: ProgramContext,
  shader: NirShader,
  linked: LinkedStage,
  initializers: string[],
  traceSites: TraceSite[] | undefined,
): WrittenStage {
  const own = new Set(shader.functions);
  lowerBuiltins(shader, (instruction) => !isArithmetic(instruction) && !instruction.info.derivative);
  const main = mainOf(shader);
  const cx: Context = {
    program,
    shader,
    waitsFor: waitsFor(shader),
    traceSites,
    variables: new Map(),
    places: new Map(),
    values: new Map(),
    frames: new Map(),
    initializers,
    laneSize: LANE.size,
    lines: [],
    nameCount: 0,
    namesInScope: 0,
    forkDepth: 0,
    frame: {
      name: '',
      parameters: [],
      result: NOWHERE,
      sites: 0,
      discards: false,
      mostNames: 0,
      calleeSlots: 0,
      isBuiltin: false,
    },
    pos: main.pos,
    fault: '',
  };
  const stage = STAGES.find((name) => name === shader.stage) ?? refuse(cx, `a ${shader.stage} shader`);
  if (findCooperativeMatrices(shader).length > 0) refuse(cx, 'a cooperative matrix');
  if (shader.layout.derivativeGroup) refuse(cx, 'a workgroup that takes derivatives');
  const globals = declareGlobals(cx);
  const functions = shader.functions.map((fn) => writeFunction(cx, fn, !own.has(fn)));
  const exports = shader.exports?.map((exported) => planExport(cx, exported));
  const entries = shader.exports?.map((exported, i) => exports && writeEntry(cx, exported.function, exports[i]));
  const start = statementsOf(cx, () => {
    emit(cx, `${laneCell(cx, LANE.stepsLeft)}=${program.stepLimit};`);
    emit(cx, `${laneCell(cx, LANE.isHelper)}=${laneCell(cx, LANE.isDiscarded)}=0;`);
    resetVariables(cx, globals.own);
  });
  const startGroup = statementsOf(cx, () => resetVariables(cx, globals.shared));

  const { workgroupSize = [1, 1, 1], originUpperLeft, pixelCenterInteger, earlyFragmentTests } = shader.layout;
  const lanes = { nothing: 1, quad: 4, barrier: workgroupSize[0] * workgroupSize[1] * workgroupSize[2] }[cx.waitsFor];
  cx.pos = main.pos;
  if (Math.max(cx.laneSize * lanes, program.commonSize) > MOST_CELLS)
    refuse(cx, `a shader whose variables hold more than ${MOST_CELLS} scalars`);
  const unused = linked.globals.filter(({ variable: { mode, name } }) => {
    return (mode === 'in' || mode === 'system-value') && !globals.inputs.some((input) => input.name === name);
  });
  const plan: StagePlan = {
    stage,
    laneSize: cx.laneSize,
    lanes,
    takesDerivatives: has(
      shader,
      (each) => each.info.derivative !== null || (each.op === 'texture' && each.data.action === 'query-lod'),
    ),
    inputs: globals.inputs,
    outputs: globals.outputs,
    unusedInputs: unused.map(({ variable }) => variable.name),
    workgroupSize,
    nearZ: shader.language.api === 'vulkan' ? 0 : -1,
    originUpperLeft: originUpperLeft ?? false,
    pixelCenterInteger: pixelCenterInteger ?? false,
    earlyFragmentTests: earlyFragmentTests ?? false,
    exports: exports ?? null,
  };
  const members = [
    `initialize(){\n${initializers.join('\n')}\n}`,
    `startGroup(){\n${startGroup}\n}`,
    `start(b){\n${start}\n}`,
    `main:${frameOf(cx, main).name}`,
    `exports:[${entries?.join(',\n') ?? ''}]`,
  ];
  return { plan, code: `(environment)=>{\n${PROLOGUE}\n${functions.join('\n')}\nreturn{\n${members.join(',\n')}};\n}` };
}
