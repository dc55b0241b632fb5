/**
 * WGSL refuses a barrier unless it can prove that the whole workgroup gets there, and GLSL only asks that it be so.
 * Where a condition on the way depends on the invocation, the workgroup is made to keep in step. One that only reads
 * writable memory is passed through `workgroupUniformLoad`, which gives the proof.
 */

import { numericTypeOf } from '@tepui/glsl-ir';
import {
  mainOf,
  type NirFunction,
  type NirShader,
  optDeadCode,
  optInline,
  optVarsToSsa,
  rewriteShader,
  someInstruction,
} from '@tepui/nir';
import { type Module, refuse } from '../module';
import { keepInStep } from './keep-in-step';
import { analyzeUniformity, type Premises, type Uniformity } from './uniformity';
import { addBroadcast, addVote } from './workgroup-functions';

function inlineBarriers(shader: NirShader): void {
  const waiting = new Set<NirFunction>();
  for (const fn of shader.functions) {
    if (!someInstruction(fn.body, (value) => (value.op === 'call' ? waiting.has(value.data) : value.op === 'barrier')))
      continue;
    waiting.add(fn);
    fn.inlining = undefined;
  }
  optInline(shader, (callee) => waiting.has(callee));
  optVarsToSsa(shader);
}

/** Gives what holds of the shader afterwards. */
function bringIntoStep(module: Module): Uniformity {
  const { shader, widenedBarriers } = module;
  // Inlining copies barriers, so each is now taken to promise as little as any did.
  const premises: Premises = { isWidened: () => widenedBarriers.size > 0 };
  inlineBarriers(shader);
  let vote: NirFunction | undefined;
  keepInStep(
    mainOf(shader),
    analyzeUniformity(shader, premises),
    analyzeUniformity(shader, { ...premises, meetAtSteps: true }),
    () => (vote ??= addVote(module)),
  );
  optVarsToSsa(shader);
  optDeadCode(shader);
  return analyzeUniformity(shader, { ...premises, vote });
}

export function lowerUniformity(module: Module): void {
  const { shader, context, widenedBarriers } = module;
  // The analysis has one answer for a variable, and WGSL's has one for each value that it holds.
  optVarsToSsa(shader);
  const given = analyzeUniformity(shader, { isWidened: (barrier) => widenedBarriers.has(barrier) });
  const mayPart = shader.functions.some((fn) =>
    someInstruction(fn.body, (branch) => given.decides(branch) && given.mayPart(branch)),
  );
  // A library's callers are not here to be kept in step.
  const uniformity = mayPart && !shader.exports ? bringIntoStep(module) : given;
  let broadcast: NirFunction | undefined;
  rewriteShader(shader, (branch, b) => {
    if (!uniformity.decides(branch)) return undefined;
    if (uniformity.mayPart(branch)) {
      const message = 'in WGSL every invocation must reach a barrier, but this condition can vary';
      refuse(context, 'unsupported-divergent-barrier', message, branch.pos);
    }
    if (!uniformity.isUnproven(branch)) return undefined;
    const [condition] = branch.args;
    broadcast ??= addBroadcast(module);
    branch.args[0] = b.convert(b.call(broadcast, [b.convert(condition, 'int')]), numericTypeOf(condition).scalar);
    return branch;
  });
}
