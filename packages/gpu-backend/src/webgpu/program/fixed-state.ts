/** GL's fixed-function state, as the parts of a pipeline's descriptor. Where GL ignores state, WebGPU would refuse it. */
import type { Layout } from '../../layout/layout';
import { applyDrawState } from '../draw-state';
import { shapeOf } from '../glsl-type';
import type { DrawCall, DrawTarget, RenderState } from './call';
import type { Memo } from './memo';
import { scalarOfFormat } from './textures';
import type { VertexPlan } from './vertex-plan';

export interface FixedState extends Pick<GPURenderPipelineDescriptor, 'primitive' | 'depthStencil' | 'multisample'> {
  readonly targets: (GPUColorTargetState | null)[];
}

const STATE_KEYS: Readonly<Record<keyof RenderState, true>> = {
  blend: true,
  blendConstant: true,
  writeMask: true,
  cullMode: true,
  frontFace: true,
  depthCompare: true,
  depthWriteEnabled: true,
  depthBias: true,
  depthBiasSlopeScale: true,
  stencilFront: true,
  stencilBack: true,
  stencilReadMask: true,
  stencilWriteMask: true,
  stencilReference: true,
  alphaToCoverageEnabled: true,
  viewport: true,
  scissor: true,
  depthRange: true,
};

/** Steps through a value and all that it holds. Its keys are steps too, so that a misspelt one is never found. */
function atValue<Value>(start: Memo<Value>, value: unknown): Memo<Value> {
  if (typeof value !== 'object' || value === null) return start.at(value);
  let memo = start;
  // Any object can be indexed by its own keys.
  for (const key in value) memo = atValue(memo.at(key), (value as Record<string, unknown>)[key]);
  return memo.at(null);
}

/** Steps through all that `fixedStateOf` reads of a call. */
export function atFixedState<Value>(start: Memo<Value>, { target, state }: DrawCall): Memo<Value> {
  let memo = start.at(target.canvas).at(target.depthFormat).at(target.sampleCount).at(target.formats.length);
  for (const format of target.formats) memo = memo.at(format);
  for (const key in state) {
    // `fixedStateOf` refuses any other key.
    const value = state[key as keyof RenderState];
    // The pass holds the arrays and the reference, not the pipeline.
    memo = atValue(memo.at(key), Array.isArray(value) || key === 'stencilReference' ? null : value);
  }
  return memo;
}

/** Layouts from before `orientation` was recorded show it in other ways, bar `canvas`, which looks like Vulkan's. */
function orientationOf({ orientation, frontFace, buffers }: Layout): Layout['orientation'] {
  if (orientation || frontFace === 'ccw') return orientation;
  return buffers.some(({ members }) => members.some(({ name }) => name === 'gl_DrawsToCanvas'))
    ? 'uniform'
    : 'offscreen';
}

function frontFaceOf(layout: Layout, { canvas }: DrawTarget, { frontFace }: RenderState): GPUFrontFace {
  const orientation = orientationOf(layout);
  if (orientation === (canvas ? 'offscreen' : 'canvas')) {
    const [kind, wanted] = canvas ? ['a canvas', 'canvas'] : ["a target without 'canvas: true'", 'offscreen'];
    throw new TypeError(
      `a program with the orientation '${orientation}' would draw upside down on ${kind}: emit it with '${wanted}' or 'uniform'`,
    );
  }
  const isClockwise = layout.frontFace === 'cw' && !canvas;
  return isClockwise !== (frontFace === 'cw') ? 'cw' : 'ccw';
}

function blendComponent(component: GPUBlendComponent = {}): GPUBlendComponent {
  const { operation } = component;
  return operation === 'min' || operation === 'max' ? { operation, srcFactor: 'one', dstFactor: 'one' } : component;
}

function colorTarget({ outputs }: Layout, state: RenderState, name: string, index: number): GPUColorTargetState {
  // WebGPU refuses a name that it does not know, here and below.
  const format = name as GPUTextureFormat;
  const output = outputs.find(({ location, locationCount }) => index >= location && index < location + locationCount);
  if (!output) return { format, writeMask: 0 };
  const scalar = scalarOfFormat(format);
  if (scalar !== shapeOf(output.type).scalar)
    throw new TypeError(`'${output.name}' is ${output.type} in the shader, and cannot be written to ${format}`);
  const { blend, writeMask } = state;
  if (!blend || scalar !== 'float') return { format, writeMask };
  return { format, writeMask, blend: { color: blendComponent(blend.color), alpha: blendComponent(blend.alpha) } };
}

function depthStencilOf(name: string, state: RenderState, isPolygon: boolean): GPUDepthStencilState {
  const { depthCompare, depthWriteEnabled = true, stencilFront, stencilBack = stencilFront } = state;
  const { depthBias, depthBiasSlopeScale, stencilReadMask, stencilWriteMask } = state;
  return {
    format: name as GPUTextureFormat,
    ...(name.includes('depth') && {
      depthCompare: (depthCompare ?? 'always') as GPUCompareFunction,
      depthWriteEnabled: depthCompare !== undefined && depthWriteEnabled,
      ...(isPolygon && { depthBias, depthBiasSlopeScale }),
    }),
    ...(name.includes('stencil') && { stencilFront, stencilBack, stencilReadMask, stencilWriteMask }),
  };
}

export function fixedStateOf(layout: Layout, plan: VertexPlan, { target, state = {} }: DrawCall): FixedState {
  const unknown = Object.keys(state).find((key) => !Object.hasOwn(STATE_KEYS, key));
  if (unknown) throw new TypeError(`'state' has no '${unknown}'; it has ${Object.keys(STATE_KEYS).join(', ')}`);
  const { formats, depthFormat, sampleCount = 1 } = target;
  applyDrawState({ assumedState: layout.assumedState, buffers: [] }, { sampleCount });
  const frontFace = frontFaceOf(layout, target, state);
  const isPolygon = plan.mode.vertices === 3;
  const cullMode = state.cullMode === 'front-and-back' ? 'none' : state.cullMode;
  return {
    // Points and lines face the front, and so do the quads that stand for points.
    primitive: isPolygon ? { frontFace, cullMode, ...plan.primitive } : plan.primitive,
    targets: formats.map((format, index) => (format ? colorTarget(layout, state, format, index) : null)),
    depthStencil: depthFormat ? depthStencilOf(depthFormat, state, isPolygon) : undefined,
    multisample: { count: sampleCount, alphaToCoverageEnabled: sampleCount > 1 && state.alphaToCoverageEnabled },
  };
}
