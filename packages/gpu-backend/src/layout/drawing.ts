/** What `layout` says of GL's ways of drawing that WebGPU lacks. `createProgram` acts on all of it. */

/**
 * Points with a size. Draw each as an instance: a strip of four vertices that is not culled, with `frontFace: 'ccw'`
 * and attributes that step by instance. `gl_VertexID` is the instance's index, and `gl_InstanceID` a quarter of the
 * first vertex's.
 */
export interface PointEntries {
  /**
   * To append to the vertex stage's code. It is apart so that the module keeps one vertex entry point, which a
   * pipeline need not name.
   */
  code: string;
  entryPoint: string;
  /** Takes `gl_VertexID`, and a number to add to `gl_InstanceID`, from `idsLocation`. An id of 0xffffffff draws nothing. */
  indexedEntryPoint: string;
  /** Of a float attribute that both take: the viewport's width and height. */
  viewportLocation: number;
  idsLocation: number;
}

export interface FeedbackBuffer {
  /** GL's. */
  index: number;
  stride: number;
  varyings: { name: string; offset: number; size: number }[];
}

/**
 * Transform feedback: a compute entry point in the vertex stage's code, with an invocation for each vertex of each
 * instance, numbered along rows of workgroups of 64. In `group` it has:
 *
 * 0. A uniform buffer of eight `u32`: the first vertex, the vertices of one instance, the vertices in all, one that is
 *    unused, and for each of `buffers` the word at which to start.
 * 1. A read-only storage buffer: for each invocation, four 32-bit components for each of `locations`.
 * 2. From here on, a storage buffer for each of `buffers`.
 */
export interface FeedbackEntry {
  entryPoint: string;
  group: number;
  locations: number[];
  /** The loose uniforms that the vertex stage uses. */
  uniforms: string[];
  buffers: FeedbackBuffer[];
}
