import type { Reporter } from '@tepui/base';
import type { CooperativeMatrixType } from '@tepui/glsl-ir';
import type { NirShader, Value } from '@tepui/nir';
import type { GpuFamilies } from '../legalize/families';
import type { IntrinsicWriters } from './intrinsics/intrinsic';
import type { Needs } from './needs';

/** What SPIR-V's back end does for programs beyond ES 3.00. `M` is the `Module`, which holds them. */
export interface Families<M> extends GpuFamilies {
  readonly raysAndMeshes?: {
    lowerRayVariables(shader: NirShader): void;
    shadowMeshOutputs(mesh: NirShader): void;
    groupMeshBuiltins(mesh: NirShader): void;
    addStageNeeds(needs: Needs, shader: NirShader, isVersionStated: boolean): void;
    checkStageSupport(shader: NirShader, needs: Needs, reporter: Reporter): void;
  };
  readonly invocations?: {
    lowerInvocationGroups(shader: NirShader): void;
    addInvocationNeeds(needs: Needs, shader: NirShader, isVersionStated: boolean, reporter: Reporter): void;
  };
  readonly rasterization?: { addForRasterization(needs: Needs, shader: NirShader): void };
  readonly memory?: {
    addMemoryNeeds(needs: Needs, shader: NirShader, isVersionStated: boolean): void;
    checkSharedBlocks(shader: NirShader, needs: Needs, reporter: Reporter): void;
  };
  readonly matrices?: {
    addMatrixNeeds(needs: Needs, shader: NirShader, isVersionStated: boolean): void;
    writeMatrixOperation(m: M, instruction: Value, type: CooperativeMatrixType): number;
  };
  readonly lookups?: { lowerLookups(shader: NirShader): void };
  /** Integers of 8 and 16 bits, and 16-bit floats. */
  readonly narrowScalars?: {
    addForNarrowScalars(needs: Needs, shader: NirShader, isStated: boolean): void;
    keepToStorage(shader: NirShader, needs: Needs): void;
  };
  readonly intrinsics?: () => IntrinsicWriters<M>;
}
