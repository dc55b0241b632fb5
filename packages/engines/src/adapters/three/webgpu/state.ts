/** A material's blending, depth, stencil and culling. */
import type { RenderState } from '@tepui/gpu-backend/webgpu';
import { BackSide, CustomBlending, DoubleSide, NoBlending, NormalBlending } from 'three';
import type { ShaderMaterial } from '../engine';
import type { RenderContext } from '../renderer';
import type { Subject } from '../subject';
import { isMirrored } from '../vertices';
import type { PassData, WebGpuBackend } from './backend';

type Draft = { -readonly [Name in keyof RenderState]: RenderState[Name] };

export function stateOf({ pipelineUtils }: WebGpuBackend, context: RenderContext, subject: Subject): RenderState {
  const { material, object } = subject;
  const { side, blending } = material;
  const state: Draft = {
    cullMode: side === DoubleSide ? 'none' : 'back',
    frontFace: (side === BackSide) !== isMirrored(object) ? 'cw' : 'ccw',
  };
  if (material.depthTest) state.depthCompare = pipelineUtils._getDepthCompare(material);
  if (!material.depthWrite) state.depthWriteEnabled = false;
  if (!material.colorWrite) state.writeMask = 0;
  if (material.alphaToCoverage) state.alphaToCoverageEnabled = true;
  if (blending !== NoBlending && (blending !== NormalBlending || material.transparent))
    state.blend = pipelineUtils._getBlending(material);
  if (material.polygonOffset) {
    state.depthBias = Math.round(material.polygonOffsetUnits);
    state.depthBiasSlopeScale = material.polygonOffsetFactor;
  }
  if (material.stencilWrite) {
    state.stencilFront = {
      compare: pipelineUtils._getStencilCompare(material),
      failOp: pipelineUtils._getStencilOperation(material.stencilFail),
      depthFailOp: pipelineUtils._getStencilOperation(material.stencilZFail),
      passOp: pipelineUtils._getStencilOperation(material.stencilZPass),
    };
    state.stencilReadMask = material.stencilFuncMask;
    state.stencilWriteMask = material.stencilWriteMask;
  }
  if (context.viewport) {
    const { x, y, z: width, w: height, minDepth, maxDepth } = context.viewportValue;
    state.viewport = [x, context.height - y - height, width, height];
    state.depthRange = [minDepth, maxDepth];
  }
  return state;
}

/** Sets what belongs to the pass, and keeps the backend's record of it true. */
export function shareState(data: PassData, context: RenderContext, material: ShaderMaterial): void {
  const { currentPass: pass, currentSets: sets } = data;
  if (sets.pipeline) Object.assign(sets, { pipeline: null, index: null, attributes: {}, bindingGroups: [] });
  if (material.stencilWrite && context.stencil) {
    pass.setStencilReference(material.stencilRef);
    data.currentStencilRef = material.stencilRef;
  }
  if (material.blending === CustomBlending) {
    const { blendColor, blendAlpha } = material;
    pass.setBlendConstant([blendColor.r, blendColor.g, blendColor.b, blendAlpha]);
    data.currentBlendColor?.copy(blendColor);
    data.currentBlendAlpha = blendAlpha;
  }
}
