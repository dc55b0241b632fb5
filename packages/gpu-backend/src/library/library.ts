import type { SourceMapV3 } from '../text/source-map';

export interface LibraryParameter {
  /** As in the source. */
  name: string;
  /** GLSL's. */
  type: string;
  /** As the emitted function declares it: `ptr<function, vec3f>`. */
  emittedType: string;
  direction: 'in' | 'out' | 'inout';
  /** The function's own parameters come first. The others stand for globals that it uses, built-in ones too. */
  source: 'parameter' | 'uniform' | 'input' | 'output';
  /** In WGSL, of a combined sampler: its texture, which its sampler follows if the function samples it. */
  part?: 'texture' | 'sampler';
}

export interface LibraryFunction {
  /** As in the source. */
  name: string;
  /** Tells overloads apart, and is what `exports` takes to choose one: `snoise(vec2)`. */
  signature: string;
  /** What to call. */
  emittedName: string;
  /** One for each argument of the call. */
  parameters: LibraryParameter[];
  /** GLSL's, and the emitted function's. Both are `void` if there is no result. */
  returnType: string;
  emittedReturnType: string;
}

/** Plain JSON. */
export interface Library {
  /** Declarations alone, which can be joined to other code. */
  code: string;
  /** The lines that the code needs at the top of its shader, such as `#extension`. */
  directives: string[];
  /** In the order of `exports`. */
  functions: LibraryFunction[];
  /** Of `code`, if WGSL's `sourceMap` option asked for one. */
  sourceMap?: SourceMapV3;
}
