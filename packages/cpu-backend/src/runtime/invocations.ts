/** One vertex or one fragment, with inputs by name. */
import { addressesOf } from './builtin-inputs';
import { runAlone, runTogether } from './lanes';
import type { Machine, RunningStage } from './machine';
import { LANE } from './manifest';
import { answerQuad } from './quad';
import { type Inputs, readPorts, type Value, writePorts } from './values';

/** The inputs of the fragments beside one, where they differ from its own. `gl_FragCoord` moves by itself. */
export interface Neighbours {
  readonly right?: Inputs;
  readonly above?: Inputs;
}

export interface FragmentResult {
  readonly discarded: boolean;
  readonly outputs: Record<string, Value>;
}

export function writeInputs(machine: Machine, { memory, plan }: RunningStage, inputs: Inputs, base = 0): void {
  const to = machine.destination(memory, true, (path) => `input '${path}'`);
  writePorts(to, plan.inputs, inputs, base, plan.unusedInputs);
}

export function startInvocation({ memory, plan, code }: RunningStage, base: number): void {
  code.start(base);
  for (const { address, shape } of plan.inputs) memory.fill(0, base + address, base + address + shape.size);
}

export function runVertex(machine: Machine, inputs: Inputs): Record<string, Value> {
  const stage = machine.stage('vertex', 'runVertex');
  startInvocation(stage, 0);
  writeInputs(machine, stage, inputs);
  runAlone(stage);
  return readPorts(stage.memory, stage.plan.outputs, 0);
}

export function runFragment(machine: Machine, inputs: Inputs, { right = {}, above = {} }: Neighbours): FragmentResult {
  const stage = machine.stage('fragment', 'runFragment');
  const { memory, plan } = stage;
  const coordinates = addressesOf(stage, 'fragCoord');
  const layers = [[], [right], [above], [right, above]].slice(0, plan.lanes);
  for (const [lane, overrides] of layers.entries()) {
    const base = lane * plan.laneSize;
    startInvocation(stage, base);
    for (const address of coordinates) memory.set([0.5, 0.5, 0.5, 1], base + address);
    for (const address of addressesOf(stage, 'frontFacing')) memory[base + address] = 1;
    writeInputs(machine, stage, inputs, base);
    for (const address of coordinates) {
      memory[base + address] += lane & 1;
      memory[base + address + 1] += lane >> 1;
    }
    for (const given of overrides) writeInputs(machine, stage, given, base);
    memory[base + LANE.isHelper] = Number(lane > 0);
  }
  if (plan.lanes === 1) runAlone(stage);
  else {
    // The fourth fragment lies in the plane of the other three.
    for (const { address, interpolation } of plan.inputs) {
      for (const { start, size, mode } of interpolation) {
        for (let at = address + start; mode !== 'flat' && at < address + start + size; at++) {
          const [own, east, north] = [0, 1, 2].map((lane) => memory[lane * plan.laneSize + at]);
          memory[3 * plan.laneSize + at] = Math.fround(east + north - own);
        }
      }
    }
    runTogether(stage, 4, answerQuad);
  }
  const discarded = memory[LANE.isDiscarded] !== 0;
  return { discarded, outputs: discarded ? {} : readPorts(memory, plan.outputs, 0) };
}
