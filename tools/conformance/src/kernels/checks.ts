/** The ways in which our output is held against a reference. Each gives what is wrong, if anything. */
import { emitWgsl } from '@tepui/compiler';
import type { Buffers } from '../families/dispatch';
import { runSpirvDispatches } from '../families/vulkan-kernel';
import { runWgslKernel } from '../families/webgpu-kernel';
import { spirvPlaces } from '../faults/spirv-places';
import type { Verdict } from '../harness/verdict';
import { pick, randomFor } from '../inputs/random';
import { unwrap } from '../routes';
import { compareWith, type Reference } from './reference';

export function checkSpirv(reference: Reference, code = reference.ours.code): string | undefined {
  const { ours, dispatches } = reference;
  return compareWith(reference, runSpirvDispatches({ code, layout: ours.layout }, dispatches, 'everything'));
}

export async function checkWgsl(reference: Reference): Promise<string | undefined> {
  // Constants that share an id have several defaults, so they are fixed at the one that the reference was given.
  const shared = reference.ours.layout.specializationConstants.filter(({ aliases }) => aliases);
  const constants = Object.fromEntries(shared.map((constant) => [constant.id, constant.default]));
  const { stages, layout } = unwrap(emitWgsl(reference.program, { constants }));
  const kernel = { code: stages.compute?.code ?? '', layout };
  const results: Buffers[] = [];
  for (const dispatch of reference.dispatches)
    results.push(await runWgslKernel(kernel, { ...dispatch, constants: {} }));
  return compareWith(reference, results);
}

/** Changes one operator of our SPIR-V, anywhere in it. What is wrong here is a fault that goes unseen. */
export function checkPlantedFault(reference: Reference, seed: string): Verdict | string | undefined {
  const random = randomFor(seed);
  const places = spirvPlaces(reference.ours.code).filter(({ kind }) => kind === 'operator');
  if (places.length === 0) return { status: 'blank', reason: 'it has no operator to change' };
  const fault = pick(pick(places, random).faults(), random);
  return checkSpirv(reference, fault.apply()) ? undefined : `missed ${fault.description}`;
}
