import { createNirVariable } from '../ir/create';
import type { NirShader, NirVariable, Value } from '../ir/nir';
import { forEachAccess, mainOf } from '../ir/query';
import { rewriteFunction } from '../ir/rewrite';

/** Whether an instruction hands an output on to the next stage. */
type Sends = (instruction: Value, inMain: boolean, output: NirVariable) => boolean;

const returnsFromMain: Sends = (instruction, inMain) => inMain && instruction.op === 'return';

const emitsVertex: Sends = ({ op, args: [stream] }, _, output) => {
  const wanted = Math.max(output.qualifiers.stream, 0);
  if (op === 'EmitVertex') return wanted === 0;
  return op === 'EmitStreamVertex' && stream.op === 'const' && stream.data[0] === wanted;
};

/**
 * Makes code write to a private copy of each chosen output, which is stored to the output once, when `main` returns or
 * at each `EmitVertex`. A tessellation control shader's outputs are shared between invocations, and stay as they are.
 */
export function lowerOutputsToTemporaries(
  shader: NirShader,
  choose: (output: NirVariable) => boolean = () => true,
): boolean {
  return deferOutputs(shader, choose, shader.stage === 'geometry' ? emitsVertex : returnsFromMain);
}

/** Apart from the above, so that a caller with no geometry shaders does not bundle their rule. */
export function deferOutputs(
  shader: NirShader,
  choose: (output: NirVariable) => boolean,
  sends: Sends = returnsFromMain,
): boolean {
  if (shader.stage === 'tess-control') return false;
  const copies = new Map<NirVariable, NirVariable>();
  forEachAccess(shader, (output, user) => {
    if (user.op !== 'store' || output.mode !== 'out' || copies.has(output) || !choose(output)) return;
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
      const copy = instruction.args[0]?.op === 'variable' ? copies.get(instruction.args[0].data) : undefined;
      if (copy) instruction.args[0] = copy.place;
      for (const [output, temporary] of copies)
        if (sends(instruction, inMain, output)) b.store(output.place, b.load(temporary.place));
      return undefined;
    });
  }
  return true;
}
