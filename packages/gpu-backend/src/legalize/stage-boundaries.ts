/** Where code goes that has to run as a stage takes its inputs, or hands its outputs on. */

import { STAGE_INFO } from '@tepui/glsl-parser';
import {
  type Builder,
  beforeReturns,
  copyVariable,
  leaveInterface,
  mainOf,
  type NirProgram,
  type NirShader,
  type NirVariable,
  prependTo,
  rewriteShader,
  type Value,
} from '@tepui/nir';

/** Whether what this shader writes goes to the rasteriser. A separable program's last stage is taken to do so. */
export function feedsRasterizer(program: NirProgram, shader: NirShader): boolean {
  if (!STAGE_INFO[shader.stage].feedsRasterizer) return false;
  const next: NirShader | undefined = program.shaders[program.shaders.indexOf(shader) + 1];
  return !next || next.stage === 'fragment';
}

/** Turns an input or an output into a private global. A built-in's name loses its prefix: `fragCoord`. */
export function makePrivate(variable: NirVariable): void {
  variable.name = variable.name.replace(/^gl_(.)/, (_, initial: string) => initial.toLowerCase());
  variable.builtin = false;
  leaveInterface(variable);
}

/** Turns a built-in input or output into one like the author's own. */
export function makeOrdinary(variable: NirVariable, location: number): void {
  variable.builtin = false;
  variable.location = location;
  variable.component = 0;
}

type Adjust = (builder: Builder, value: Value) => Value;

/** The code goes on reading `variable`, which becomes a private one that is set from the real input on entry. */
export function adjustInput(shader: NirShader, variable: NirVariable, adjust: Adjust): void {
  const input = copyVariable(variable);
  shader.globals.push(input);
  makePrivate(variable);
  prependTo(mainOf(shader), (builder) => builder.store(variable.place, adjust(builder, builder.load(input.place))));
}

/** Adds code before each return from `main`, or in a geometry shader before each vertex that is emitted. */
export function beforeOutput(shader: NirShader, build: (builder: Builder) => void): void {
  if (STAGE_INFO[shader.stage].emitsVertices)
    rewriteShader(shader, (instruction, builder) => void (instruction.info.emitsVertex && build(builder)));
  else beforeReturns(mainOf(shader), build);
}

/** Changes an output as it leaves the shader. */
export function adjustOutput(shader: NirShader, output: NirVariable, adjust: Adjust): void {
  const apply = (builder: Builder): Value => {
    builder.exact = output.qualifiers.invariant || output.qualifiers.precise;
    const value = builder.load(output.place);
    builder.store(output.place, adjust(builder, value));
    return value;
  };
  if (!STAGE_INFO[shader.stage].emitsVertices) {
    beforeOutput(shader, apply);
    return;
  }
  rewriteShader(shader, (instruction, builder) => {
    if (!instruction.info.emitsVertex) return undefined;
    // Outputs are undefined after a vertex, but drivers keep them and shaders count on it.
    const original = apply(builder);
    builder.copy(instruction);
    builder.store(output.place, original);
    return null;
  });
}
