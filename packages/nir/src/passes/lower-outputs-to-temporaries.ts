import { STAGE_INFO } from '@tepui/glsl-parser';
import { createNirVariable } from '../ir/create';
import type { NirShader, NirVariable, Value } from '../ir/nir';
import { forEachAccess, mainOf } from '../ir/query';
import { rewriteFunction } from '../ir/rewrite';

/** The stream that an instruction sends the outputs to, if it does. */
function streamEmitted(instruction: Value, inMain: boolean, shader: NirShader): number | undefined {
  if (!STAGE_INFO[shader.stage].emitsVertices) return inMain && instruction.op === 'return' ? 0 : undefined;
  if (instruction.op === 'EmitVertex') return 0;
  const [stream] = instruction.args;
  return instruction.op === 'EmitStreamVertex' && stream.op === 'const' ? Number(stream.data[0]) : undefined;
}

/**
 * Makes code write to a private copy of each chosen output, which is stored to the output once, when `main` returns or
 * at each `EmitVertex`. A tessellation control shader's outputs are shared between invocations, and stay as they are.
 */
export function lowerOutputsToTemporaries(
  shader: NirShader,
  choose: (output: NirVariable) => boolean = () => true,
): boolean {
  if (STAGE_INFO[shader.stage].sharesOutputs) return false;
  const copies = new Map<NirVariable, NirVariable>();
  forEachAccess(shader, (output, user) => {
    if (user.op !== 'store' || output.mode !== 'out' || copies.has(output) || !choose(output)) return;
    // A copy would start as zero.
    if (output.qualifiers.fetches) return;
    const copy = createNirVariable(
      output.name.replace(/^gl_/, ''),
      output.type,
      'global',
      output.precision,
      output.pos,
    );
    copy.place.exact = output.place.exact;
    copies.set(output, copy);
    shader.globals.push(copy);
  });
  if (copies.size === 0) return false;

  for (const fn of shader.functions) {
    const inMain = fn === mainOf(shader);
    rewriteFunction(fn, (instruction, b) => {
      const { args } = instruction;
      const copy = args[0]?.op === 'variable' ? copies.get(args[0].data) : undefined;
      if (copy) args[0] = copy.place;
      const stream = streamEmitted(instruction, inMain, shader);
      if (stream === undefined) return undefined;
      for (const [output, temporary] of copies) {
        if (Math.max(output.qualifiers.stream, 0) === stream) b.store(output.place, b.load(temporary.place));
      }
      return undefined;
    });
  }
  return true;
}
