/** Searches for inputs under which a program shows something, by changing a few at a time and keeping what helps. */
import type { Program } from '@tepui/compiler';
import { bindUniforms, type Input, type Sample } from '../inputs/inputs';
import { below, pick, randomFor, times } from '../inputs/random';
import { changeValues, drawSample, drawValues, type Source, STYLES, USUAL } from '../inputs/values';
import type { Job } from '../job/job';
import { StageModel } from '../model/stage-model';
import { colorTargetsOf, writtenTargets } from '../stages/targets';
import { CORNERS, cornerValues, type Forecast, forecast, IN_VIEW, PICTURE_SIZE } from './scene';

const SCENES = 2;
/** Of the 8 that a forecast can give. */
const [GOOD, POOR] = [7.3, 5];
/** A search that has found only a poor scene may spend four times this, and waits four times as long. */
const BUDGET = 1_200_000;
/** So many trials without a gain end a climb, and another starts afresh. */
const PATIENCE = 150;

/** An attribute's values at the four corners. The search finds out which attribute is the position. */
function drawField(input: Input, source: Source, kind = below(5, source.random)): number[] {
  const { random } = source;
  const { type } = input;
  const same = drawValues(input, kind < 3 ? USUAL : pick(STYLES, random), source);
  if (!('scalar' in type) || type.scalar !== 'float' || type.kind === 'matrix') return times(4, () => same).flat();
  const [low, high] = kind === 0 ? [-0.9, 0.9] : [0.05, 0.95];
  const axis = below(type.rows, random);
  return times(4, (corner) => {
    const sheet = [corner & 1 ? high : low, corner >> 1 ? high : low, random(-0.6, -0.3), 1];
    if (kind < 2) return same.map((_, i) => Math.fround(sheet[i] + (i < 2 ? random(-0.05, 0.05) : 0)));
    if (kind === 2) return drawValues(input, USUAL, source);
    // A column of the identity, as the matrix of an instance has, or the weights of one bone.
    return kind === 3 ? same.map((_, i) => Number(i === axis)) : same;
  }).flat();
}

export interface Scene {
  readonly job: Job;
  /** The same inputs, as the model takes them. */
  readonly sample: Sample;
}

export function chooseScenes(program: Program): Scene[] {
  const models = program.stages.map((stage) => new StageModel(stage));
  const [vertex, fragment] = models;
  const uniforms = [...new Map(models.flatMap((model) => model.uniforms.map((input) => [input.name, input]))).values()];
  const targets = colorTargetsOf(fragment.stage);
  const source = { random: randomFor('scenes'), constants: models.flatMap(({ constants }) => constants) };
  const { random } = source;

  const fresh = (): Sample => ({
    ...drawSample(uniforms, pick([0, 0, 0.2], random), source),
    ...Object.fromEntries(
      vertex.inputs.map((input) => [input.name, drawField(input, source, pick([0, 0, 0, 1, 1, 2, 3], random))]),
    ),
  });
  const mutate = (sample: Sample, inputs: readonly Input[]): Sample => {
    const changed = { ...sample };
    for (let left = Math.ceil((1 + inputs.length / 4) ** random(-0.5, 1)); left > 0; left--) {
      const input = pick(inputs, random);
      changed[input.name] = vertex.inputs.includes(input)
        ? drawField(input, source)
        : changeValues(input, changed[input.name], source);
    }
    return changed;
  };
  const judge = (sample: Sample): Forecast & { sample: Sample } => ({ sample, ...forecast(models, targets, sample) });

  const scenes = times(SCENES, () => {
    let current = judge(fresh());
    let best = current;
    const canImprove = targets.length > 0 && uniforms.length + vertex.inputs.length > 0;
    for (let spent = 0, idle = 0; canImprove && best.score < GOOD && spent < BUDGET * (best.score < POOR ? 4 : 1); ) {
      const isStuck = idle++ > PATIENCE * (best.score < POOR ? 4 : 1);
      const ofVertex = [...vertex.inputs, ...vertex.uniforms];
      const needsPlacing = current.score < 2 && current.score !== IN_VIEW;
      const inputs = needsPlacing && ofVertex.length > 0 ? ofVertex : [...vertex.inputs, ...uniforms];
      const next = judge(isStuck || current.score === 0 ? fresh() : mutate(current.sample, inputs));
      spent += next.cost;
      if (isStuck || next.score > current.score + 0.01) idle = 0;
      if (isStuck || next.score >= current.score) current = next;
      if (current.score > best.score) best = current;
    }
    return best;
  });

  const written = writtenTargets(
    targets,
    scenes.flatMap(({ fragments }) => fragments),
  );
  // With a lower score, no fragment is known to run to its end.
  return scenes
    .filter(({ score }) => score > IN_VIEW)
    .map(({ sample, vertexCount }) => ({
      sample,
      job: {
        ...bindUniforms(uniforms, sample, 'bytes'),
        attributes: Object.fromEntries(
          vertex.inputs.map((input) => [input.name, CORNERS.flatMap((corner) => cornerValues(sample, input, corner))]),
        ),
        topology: 'triangles',
        vertexCount,
        size: [PICTURE_SIZE, PICTURE_SIZE],
        targets: written.map(({ format }) => (format === 'rgba32f' ? 'rgba8' : format)),
        // A draw needs a target of some kind.
        depth: written.length === 0,
      },
    }));
}
