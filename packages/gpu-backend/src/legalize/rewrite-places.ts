import {
  type Builder,
  isPlace,
  type NirShader,
  type NirVariable,
  pathOf,
  rewriteShader,
  rootVariable,
  type Value,
} from '@tepui/nir';

/** Builds the place that now stands for `steps` from `variable`. */
export type Relocate = (variable: NirVariable, steps: Value[], builder: Builder) => Value;

/** Moves what some variables hold: each use of a place in one of them gets a new place, built just before it. */
export function rewritePlaces(shader: NirShader, moves: (variable: NirVariable) => boolean, relocate: Relocate): void {
  rewriteShader(shader, (instruction, builder) => {
    if (isPlace(instruction)) return moves(rootVariable(instruction)) ? null : undefined;
    const { args } = instruction;
    for (let i = 0; i < args.length; i++) {
      if (!isPlace(args[i])) continue;
      const variable = rootVariable(args[i]);
      if (moves(variable)) args[i] = relocate(variable, pathOf(args[i]), builder);
    }
    return undefined;
  });
}

export function followSteps(builder: Builder, place: Value, steps: readonly Value[]): Value {
  return steps.reduce((parent, step) => builder.follow(parent, step), place);
}
