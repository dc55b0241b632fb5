import { appendTo } from '@tepui/base';
import { isScalarOrVector } from '@tepui/glsl-ir';
import { STAGE_INFO } from '@tepui/glsl-parser';
import type { Builder } from '../ir/builder';
import { createNirVariable } from '../ir/create';
import type { NirShader, NirVariable, Value } from '../ir/nir';
import { forEachInstruction, isPlace, mainOf, rootVariable } from '../ir/query';
import { beforeReturns, rewriteShader } from '../ir/rewrite';

/** The stream that an instruction sends the outputs to, if it does. */
function streamEmitted(instruction: Value): number | undefined {
  if (instruction.op === 'EmitVertex') return 0;
  const [stream] = instruction.args;
  return instruction.op === 'EmitStreamVertex' && stream.op === 'const' ? Number(stream.data[0]) : undefined;
}

interface OutputUses {
  /** The instructions that have each output as their first operand. */
  readonly users: Map<NirVariable, Value[]>;
  /** In the order of their first stores. */
  readonly stored: Set<NirVariable>;
  readonly accesses: Map<NirVariable, number>;
  /** The `return`s of `main`. */
  exits: number;
}

function findOutputUses(shader: NirShader): OutputUses {
  const uses: OutputUses = { users: new Map(), stored: new Set(), accesses: new Map(), exits: 0 };
  for (const fn of shader.functions) {
    const inMain = fn === mainOf(shader);
    forEachInstruction(fn.body, (user) => {
      const { op, args } = user;
      if (inMain && op === 'return') uses.exits++;
      const output = args.length > 0 && isPlace(args[0]) ? rootVariable(args[0]) : undefined;
      if (output?.mode !== 'out') return;
      if (args[0] === output.place) appendTo(uses.users, output, user);
      if (op === 'store') uses.stored.add(output);
      if (op === 'store' || op === 'load') uses.accesses.set(output, (uses.accesses.get(output) ?? 0) + 1);
    });
  }
  return uses;
}

function lowerOutputs(shader: NirShader, uses: OutputUses, choose: (output: NirVariable) => boolean): boolean {
  const { sharesOutputs, emitsVertices } = STAGE_INFO[shader.stage];
  // A copy of one that is fetched would start as zero.
  const outputs = sharesOutputs
    ? []
    : [...uses.stored].filter((output) => choose(output) && !output.qualifiers.fetches);
  if (outputs.length === 0) return false;
  const copies = outputs.map((output) => {
    const { name, type, precision, pos, place } = output;
    const copy = createNirVariable(name.replace(/^gl_/, ''), type, 'global', precision, pos);
    copy.place.exact = place.exact;
    shader.globals.push(copy);
    for (const user of uses.users.get(output) ?? []) user.args[0] = copy.place;
    return copy;
  });
  const store = (b: Builder, stream: number): void => {
    for (const [i, output] of outputs.entries())
      if (Math.max(output.qualifiers.stream, 0) === stream) b.store(output.place, b.load(copies[i].place));
  };
  if (emitsVertices) {
    rewriteShader(shader, (instruction, b) => {
      const stream = streamEmitted(instruction);
      if (stream !== undefined) store(b, stream);
      return undefined;
    });
  } else beforeReturns(mainOf(shader), (b) => store(b, 0));
  return true;
}

/**
 * Makes code write to a private copy of each chosen output, which is stored to the output once, when `main` returns or
 * at each `EmitVertex`. A tessellation control shader's outputs are shared between invocations, and stay as they are.
 */
export function lowerOutputsToTemporaries(
  shader: NirShader,
  choose: (output: NirVariable) => boolean = () => true,
): boolean {
  return lowerOutputs(shader, findOutputUses(shader), choose);
}

/** Gives a temporary to each output that is read back or written piecemeal, so that it can be an SSA value. */
export function promoteOutputs(shader: NirShader): boolean {
  if (STAGE_INFO[shader.stage].emitsVertices) return false;
  const uses = findOutputUses(shader);
  // An array may be written only in part, and copying all of it would add outputs.
  const gains = (output: NirVariable): boolean => (uses.accesses.get(output) ?? 0) > 1 && isScalarOrVector(output.type);
  return uses.exits === 1 && lowerOutputs(shader, uses, gains);
}
