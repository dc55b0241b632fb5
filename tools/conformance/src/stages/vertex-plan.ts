/** The inputs with which a vertex stage is run alone. */
import { createVariable, numericType, type ScalarKind } from '@tepui/glsl-ir';
import { bindUniforms, type Input, type Sample } from '../inputs/inputs';
import { randomFor, times } from '../inputs/random';
import type { Job } from '../job/job';
import { Scalar, unknown } from '../model/arithmetic';
import type { StageModel } from '../model/stage-model';
import { chooseSamples, type Trial } from './choose-samples';
import type { Port } from './ports';

export interface VertexCase {
  /** Its last vertex of its last instance is the one that is shown. */
  readonly job: Job & { readonly vertexCount: number };
  /** `gl_Position`, then the scalars of the ports. */
  readonly results: readonly Scalar[];
}

/** An input that is the harness's to choose, and no variable of the program. */
export function setting(name: string, scalar: ScalarKind, rows = 1): Input {
  const type = numericType(scalar, rows);
  return { name, variable: createVariable(name, type, 'system-value'), type, elements: 1 };
}

/** Each vertex and instance before the chosen one is drawn too. */
const [VERTICES, INSTANCES] = [8, 4];

export function planVertexStage(model: StageModel, ports: readonly Port[]): VertexCase[] {
  const idsOf = ({ gl_VertexID, gl_InstanceID }: Sample): number[] => [
    gl_VertexID[0] % VERTICES,
    gl_InstanceID[0] % INSTANCES,
  ];
  const attempt = (sample: Sample): Trial => {
    const given = new Map(model.inputs.map(({ name }) => [name, sample[name].map((value) => new Scalar(value))]));
    const [vertex, instance] = idsOf(sample);
    given.set('gl_VertexID', [new Scalar(vertex)]).set('gl_InstanceID', [new Scalar(instance)]);
    const invocation = model.run(sample, given, 'floats');
    const read = (name: string, count: number): readonly Scalar[] =>
      invocation.outputs.get(name) ?? times(count, unknown);
    const observed = [...read('gl_Position', 4), ...ports.flatMap(({ name, type }) => read(name, type.components))];
    return { invocation, observed };
  };
  const inputs = [...model.uniforms, ...model.inputs, setting('gl_VertexID', 'uint'), setting('gl_InstanceID', 'uint')];
  return chooseSamples(inputs, { random: randomFor('vertex'), constants: model.constants }, attempt).map((sample) => {
    const [vertex, instance] = idsOf(sample);
    const attributes = Object.fromEntries(model.inputs.map(({ name }) => [name, sample[name]]));
    const job = { ...bindUniforms(model.uniforms, sample, 'floats'), attributes };
    return { job: { vertexCount: vertex + 1, instanceCount: instance + 1, ...job }, results: attempt(sample).observed };
  });
}
