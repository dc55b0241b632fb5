/** The one table of shader stages. Code asks it what a stage is like, and names a stage only for what is its alone. */

export interface StageInfo {
  /** Only stages of one pipeline are linked together. */
  readonly pipeline: 'graphics' | 'compute' | 'ray-tracing';
  /** Primitives come from vertex buffers or from mesh shaders, and a pipeline has the stages of only one of the two. */
  readonly primitivesFrom: 'vertices' | 'meshes' | null;
  /** The sides that can have variables of the author's own. */
  readonly sides: readonly ('in' | 'out')[];
  /** Its inputs are arrays, with an element for each vertex of this. */
  readonly inputsPerVertexOf: 'patch' | 'primitive' | null;
  /** Its outputs are arrays with an element for each vertex or primitive, which all the invocations that make them share. */
  readonly sharesOutputs: boolean;
  /** The side that can have `patch` variables. */
  readonly patchSide: 'in' | 'out' | null;
  /** Its outputs leave at each `EmitVertex()`, and not when `main` returns. */
  readonly emitsVertices: boolean;
  /** It can be the last stage before the rasteriser. */
  readonly feedsRasterizer: boolean;
  /** It runs in workgroups, which have a size and `shared` memory. */
  readonly hasWorkgroups: boolean;
}

const GRAPHICS: StageInfo = {
  pipeline: 'graphics',
  primitivesFrom: 'vertices',
  sides: ['in', 'out'],
  inputsPerVertexOf: null,
  sharesOutputs: false,
  patchSide: null,
  emitsVertices: false,
  feedsRasterizer: false,
  hasWorkgroups: false,
};

const MESHES: StageInfo = { ...GRAPHICS, primitivesFrom: 'meshes', sides: [], hasWorkgroups: true };
const RAYS: StageInfo = { ...GRAPHICS, pipeline: 'ray-tracing', primitivesFrom: null, sides: [] };

/** In pipeline order. */
const ROWS = {
  vertex: { ...GRAPHICS, feedsRasterizer: true },
  'tess-control': { ...GRAPHICS, inputsPerVertexOf: 'patch', sharesOutputs: true, patchSide: 'out' },
  'tess-evaluation': { ...GRAPHICS, inputsPerVertexOf: 'patch', patchSide: 'in', feedsRasterizer: true },
  geometry: { ...GRAPHICS, inputsPerVertexOf: 'primitive', emitsVertices: true, feedsRasterizer: true },
  task: MESHES,
  mesh: { ...MESHES, sides: ['out'], sharesOutputs: true, feedsRasterizer: true },
  fragment: { ...GRAPHICS, primitivesFrom: null },
  compute: { ...RAYS, pipeline: 'compute', hasWorkgroups: true },
  'ray-generation': RAYS,
  intersection: RAYS,
  'any-hit': RAYS,
  'closest-hit': RAYS,
  miss: RAYS,
  callable: RAYS,
} satisfies Record<string, StageInfo>;

export type Stage = keyof typeof ROWS;

export const STAGE_INFO: Readonly<Record<Stage, StageInfo>> = ROWS;

/** In pipeline order. The cast only restores the keys' type. */
export const STAGES = Object.keys(ROWS) as readonly Stage[];

/** Whether one pipeline can have both. */
export function canLinkStages(first: Stage, second: Stage): boolean {
  const [a, b] = [STAGE_INFO[first], STAGE_INFO[second]];
  return a.pipeline === b.pipeline && (!a.primitivesFrom || !b.primitivesFrom || a.primitivesFrom === b.primitivesFrom);
}
