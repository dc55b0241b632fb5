/**
 * A stage of the source, run on the CPU. It is never the reference for a value, which is always a driver's. It tells
 * which inputs are worth drawing, and how closely GLSL fixes each result.
 */
import type { Program } from '@tepui/compiler';
import { type Expression, type Variable, walkStatements } from '@tepui/glsl-ir';
import { type Input, inputsOf, type Sample } from '../inputs/inputs';
import { times } from '../inputs/random';
import { type Palette, textureFor } from '../inputs/textures';
import { Scalar, unknown } from './arithmetic';
import { type Branch, Interpreter, Stop, sizeOf } from './interpreter';
import type { Scalars } from './operators';

export type LinkedStage = Program['stages'][number];

export interface Invocation {
  readonly end: 'returned' | 'discarded' | Stop['reason'];
  /** By name. */
  readonly outputs: ReadonlyMap<string, Scalars>;
  readonly tape: readonly Scalar[];
  readonly branches: readonly Branch[];
  /** A measure of the time that it took, which is the same on every machine. */
  readonly cost: number;
}

/** As the harness draws. */
const FIXED_INPUTS = new Map([
  ['gl_DepthRange', [0, 1, 1]],
  ['gl_DrawID', [0]],
]);

export class StageModel {
  readonly uniforms: readonly Input[];
  /** The attributes or the varyings that it reads. */
  readonly inputs: readonly Input[];
  /** The numbers that its code mentions, which are the likeliest thresholds and cases. */
  readonly constants: readonly number[];
  private readonly numbers = new Map<Expression, number>();

  constructor(readonly stage: LinkedStage) {
    const used = stage.globals.filter(({ active, variable }) => active && !variable.builtin);
    const inputsIn = (mode: Variable['mode']): Input[] =>
      used.flatMap(({ variable }) => (variable.mode === mode ? inputsOf(variable) : []));
    this.uniforms = inputsIn('uniform');
    this.inputs = inputsIn('in');
    const constants = new Set([0, 1]);
    for (const { body } of stage.functions) {
      walkStatements(
        body ?? [],
        (node) => node.kind === 'constant' && constants.add(Number(node.values[0])),
        (statement) =>
          statement.kind === 'switch' && statement.cases.map(({ labels }) => constants.add(labels[0] ?? 0)),
      );
    }
    this.constants = [...constants].filter((value) => Math.abs(value) < 1e6);
  }

  private load(interpreter: Interpreter, sample: Sample, given: ReadonlyMap<string, Scalars>, palette: Palette): void {
    const { variables, textures } = interpreter;
    for (const { name, variable, type } of this.uniforms) {
      const storage = variables.get(variable) ?? [];
      variables.set(variable, storage);
      if (type.kind === 'sampler')
        storage.push(new Scalar(textures.push(textureFor(type, variable, sample[name][0], palette)) - 1));
      else for (const value of sample[name]) storage.push(new Scalar(value));
    }
    for (const { variable, active } of this.stage.globals) {
      const { name, mode, type, initializer } = variable;
      if (!active || variables.has(variable)) continue;
      const known = given.get(name) ?? FIXED_INPUTS.get(name)?.map((value) => new Scalar(value));
      if (known) variables.set(variable, [...known]);
      else if (initializer) variables.set(variable, [...interpreter.evaluate(initializer)]);
      else if (mode !== 'global') variables.set(variable, times(sizeOf(type), unknown));
    }
  }

  /** `sample` has the uniforms, and `given` the other inputs by name. What is not given is undefined. */
  run(sample: Sample, given: ReadonlyMap<string, Scalars>, palette: Palette, guesses = false): Invocation {
    const { stage, functions, globals } = this.stage;
    const interpreter = new Interpreter(this.numbers, stage === 'fragment', guesses);
    let end: Invocation['end'] = 'returned';
    try {
      this.load(interpreter, sample, given, palette);
      interpreter.run(functions[functions.length - 1].body ?? []);
      if (interpreter.hasDiscarded) end = 'discarded';
    } catch (error) {
      if (!(error instanceof Stop)) throw error;
      end = error.reason;
    }
    const outputs = new Map<string, Scalars>();
    for (const { variable } of globals) {
      const scalars = interpreter.variables.get(variable);
      if (variable.mode === 'out' && scalars) outputs.set(variable.name, scalars);
    }
    const { math, branches, steps } = interpreter;
    return { end, outputs, tape: math.tape, branches, cost: 200 + steps + math.tape.length };
  }
}
