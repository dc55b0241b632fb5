/** Where code goes that has to run as a stage takes its inputs, or hands its outputs on. */
import {
  Builder,
  mainOf,
  type NirProgram,
  type NirShader,
  type NirVariable,
  rewriteFunction,
  rewriteShader,
  type Value,
} from '@tepui/nir';

/** Whether what this shader writes goes to the rasteriser. A separable program's last stage is taken to do so. */
export function feedsRasterizer(program: NirProgram, shader: NirShader): boolean {
  if (shader.stage !== 'vertex' && shader.stage !== 'tess-evaluation' && shader.stage !== 'geometry') return false;
  const next: NirShader | undefined = program.shaders[program.shaders.indexOf(shader) + 1];
  return !next || next.stage === 'fragment';
}

export function atEntry(shader: NirShader, build: (builder: Builder) => void): void {
  const main = mainOf(shader);
  const builder = new Builder(main, []);
  build(builder);
  main.body = builder.block.concat(main.body);
}

/** Changes an output as it leaves the shader: before each return from `main`, or for each vertex that is emitted. */
export function adjustOutput(
  shader: NirShader,
  output: NirVariable,
  adjust: (builder: Builder, value: Value) => Value,
): void {
  const apply = (builder: Builder): Value => {
    builder.exact = output.qualifiers.invariant || output.qualifiers.precise;
    const value = builder.load(output.place);
    builder.store(output.place, adjust(builder, value));
    return value;
  };
  if (shader.stage !== 'geometry') {
    rewriteFunction(mainOf(shader), ({ op }, builder) => void (op === 'return' && apply(builder)));
    return;
  }
  rewriteShader(shader, (instruction, builder) => {
    if (instruction.op !== 'EmitVertex' && instruction.op !== 'EmitStreamVertex') return undefined;
    // Outputs are undefined after a vertex, but drivers keep them and shaders count on it.
    const original = apply(builder);
    builder.copy(instruction);
    builder.store(output.place, original);
    return null;
  });
}
