import type { Stage } from '@tepui/compiler';
import type { Layout } from '@tepui/gpu-backend';

/** All that the WebGPU and Vulkan drivers are told about a program. */
export interface EmittedProgram<Code> {
  readonly stages: Partial<Record<Stage, { readonly code: Code }>>;
  readonly layout: Layout;
}

/** In the order of Vulkan's bits for them. */
export const STAGES: readonly Stage[] = [
  'vertex',
  'tess-control',
  'tess-evaluation',
  'geometry',
  'fragment',
  'compute',
  'task',
  'mesh',
  'ray-generation',
  'any-hit',
  'closest-hit',
  'miss',
  'intersection',
  'callable',
];

export function stagesOf<Code>({ stages }: Pick<EmittedProgram<Code>, 'stages'>): [Stage, Code][] {
  return STAGES.flatMap((stage): [Stage, Code][] => (stages[stage] ? [[stage, stages[stage].code]] : []));
}

export function writesTarget({ outputs }: Layout, target: number): boolean {
  return outputs.some(({ location, locationCount }) => target >= location && target < location + locationCount);
}
