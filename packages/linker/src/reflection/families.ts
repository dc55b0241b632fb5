import type { LinkedStage } from '../program';
import type {
  ReflectedCounterBuffer,
  ReflectedSpecializationConstant,
  ReflectedUniform,
  Reflection,
} from './reflection';

/** The part of the linker's families that reflection needs. */
export interface ReflectionFamilies {
  readonly specialization?: {
    reflectSpecializationConstants(stages: readonly LinkedStage[]): ReflectedSpecializationConstant[];
  };
  readonly counters?: { addCounter(buffers: ReflectedCounterBuffer[], counter: ReflectedUniform): void };
  readonly subroutines?: { reflectSubroutines(reflection: Reflection, stage: LinkedStage): void };
}
