import type { Stage } from '@tepui/compiler';
import { stagesOf } from '../drivers/emitted-program';
import { deviceWith } from '../drivers/webgpu/device';
import { type Random, shuffled } from '../inputs/random';
import { BuildError, buildProgram, type Emitted } from '../routes';
import type { FaultKind, Place } from './place';
import { spirvPlaces } from './spirv-places';
import { textPlaces } from './text-places';

export interface Fault {
  readonly kind: FaultKind;
  readonly stage: Stage;
  readonly description: string;
  readonly mutant: Emitted;
}

type ProgramPlace = Place<Emitted> & { readonly stage: Stage };

function lift<Code>(stage: Stage, places: readonly Place<Code>[], withCode: (code: Code) => Emitted): ProgramPlace[] {
  return places.map(({ kind, faults }) => ({
    kind,
    stage,
    faults: () => faults().map(({ description, apply }) => ({ description, apply: () => withCode(apply()) })),
  }));
}

export function placesOf(emitted: Emitted): ProgramPlace[] {
  switch (emitted.target) {
    case 'glsl': {
      const { program } = emitted;
      return program.shaders.flatMap((own) =>
        lift(own.stage, textPlaces(own.source), (source) => ({
          ...emitted,
          program: { ...program, shaders: program.shaders.map((each) => (each === own ? { ...own, source } : each)) },
        })),
      );
    }
    case 'wgsl': {
      const { target, program } = emitted;
      return stagesOf(program).flatMap(([stage, own]) =>
        lift(stage, textPlaces(own), (code) => ({
          target,
          program: { ...program, stages: { ...program.stages, [stage]: { code } } },
        })),
      );
    }
    case 'spirv': {
      const { target, program } = emitted;
      return stagesOf(program).flatMap(([stage, own]) =>
        lift(stage, spirvPlaces(own), (code) => ({
          target,
          program: { ...program, stages: { ...program.stages, [stage]: { code } } },
        })),
      );
    }
  }
}

async function compiles({ target, program }: Emitted, stage: Stage): Promise<boolean> {
  if (target === 'spirv') return true;
  if (target === 'wgsl') {
    const device = await deviceWith(program.layout.requiredFeatures, {});
    device.pushErrorScope('validation');
    device.createShaderModule({ code: program.stages[stage]?.code ?? '' });
    return (await device.popErrorScope()) === null;
  }
  try {
    buildProgram(program);
    return true;
  } catch (error) {
    if (error instanceof BuildError) return false;
    throw error;
  }
}

/** Faults at different places, each of which is as likely as any other where some fault compiles. */
export async function plantFaults(places: readonly ProgramPlace[], count: number, random: Random): Promise<Fault[]> {
  const planted: Fault[] = [];
  for (const { kind, stage, faults } of shuffled(places, random)) {
    if (planted.length === count) break;
    for (const { description, apply } of shuffled(faults(), random)) {
      const mutant = apply();
      if (!(await compiles(mutant, stage))) continue;
      planted.push({ kind, stage, description, mutant });
      break;
    }
  }
  return planted;
}
