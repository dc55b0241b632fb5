import type { LinkedStage } from '../program';
import type { ReflectedSpecializationConstant, Reflection } from './reflection';

/** The part of the linker's families that reflection needs. */
export interface ReflectionFamilies {
  readonly specialization?: {
    reflectSpecializationConstants(stages: readonly LinkedStage[]): ReflectedSpecializationConstant[];
  };
  readonly subroutines?: { reflectSubroutines(reflection: Reflection, stage: LinkedStage): void };
}
