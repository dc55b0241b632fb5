import type { Signature } from './bindings';
import type { DrawCall, WgslProgram } from './call';
import { atFixedState, type FixedState, fixedStateOf } from './fixed-state';
import { Memo } from './memo';
import type { Modules } from './modules';
import type { VertexPlan } from './vertex-plan';

/** A program's render pipelines. */
export class Pipelines {
  private readonly byCall = new Memo<GPURenderPipeline>();
  /** Calls with different buffers mostly need the same pipeline. */
  private readonly byDescriptor = new Memo<GPURenderPipeline>();

  constructor(
    private readonly device: GPUDevice,
    private readonly program: WgslProgram,
    private readonly modules: Modules,
  ) {}

  pipelineFor(plan: VertexPlan, signature: Signature, call: DrawCall): GPURenderPipeline {
    const memo = atFixedState(this.byCall.at(plan).at(signature), call);
    if (memo.value) return memo.value;
    const [shared, descriptor] = this.describe(plan, signature, call);
    shared.value ??= this.device.createRenderPipeline(descriptor);
    memo.value = shared.value;
    return memo.value;
  }

  async precompile(plan: VertexPlan, signature: Signature, call: DrawCall): Promise<void> {
    const [shared, descriptor] = this.describe(plan, signature, call);
    shared.value ??= await this.device.createRenderPipelineAsync(descriptor);
  }

  private describe(
    plan: VertexPlan,
    signature: Signature,
    call: DrawCall,
  ): [Memo<GPURenderPipeline>, GPURenderPipelineDescriptor] {
    const state = fixedStateOf(this.program.layout, plan, call);
    const { primitive, depthStencil, multisample } = state;
    const vertex = { buffers: plan.buffers, ...this.vertexStage(plan) };
    return [
      this.byDescriptor.at(signature).at(JSON.stringify([state, plan.buffers, plan.quads])),
      { layout: signature.pipeline, vertex, fragment: this.fragmentStage(state), primitive, depthStencil, multisample },
    ];
  }

  private vertexStage({ quads }: VertexPlan): GPUProgrammableStage {
    const { stages, layout } = this.program;
    const code = stages.vertex?.code ?? '';
    if (!quads || !layout.points) return this.modules.stage(code, layout.entryPoints.vertex);
    const { entryPoint, indexedEntryPoint, viewportLocation, idsLocation } = layout.points;
    const needed = (quads === 'by-vertex' ? viewportLocation : idsLocation) + 1;
    if (needed > this.device.limits.maxVertexAttributes)
      throw new RangeError(`these points need a device whose maxVertexAttributes is ${needed}`);
    return this.modules.stage(code + layout.points.code, quads === 'by-vertex' ? entryPoint : indexedEntryPoint);
  }

  private fragmentStage({ targets, depthStencil }: FixedState): GPUFragmentState | undefined {
    const { stages, layout } = this.program;
    let code = stages.fragment?.code;
    if (code === undefined) return undefined;
    // WebGPU refuses a depth that has nowhere to go, but not a colour.
    if (layout.writesDepth && !depthStencil?.depthCompare) {
      const spare = Math.max(targets.length, ...layout.outputs.map((slot) => slot.location + slot.locationCount));
      code = code.replace(/@builtin\(frag_depth[^)]*\)/, `@location(${spare})`);
    }
    return { targets, ...this.modules.stage(code, layout.entryPoints.fragment) };
  }
}
