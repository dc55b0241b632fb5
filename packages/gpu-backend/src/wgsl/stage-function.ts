/** A scalar, a vector or a matrix inside a struct, or an array of them. */
export interface StageMember {
  /** As in `layout`: `lights[1].color`. */
  name: string;
  /** What follows the whole to reach it in WGSL: `[1].color`. */
  path: string;
  emittedType: string;
}

export interface StageValue {
  /** GLSL's, as in `layout`. Built-in variables have theirs too: `gl_FragCoord`. */
  name: string;
  emittedType: string;
  /** If there is a struct in it. */
  members?: StageMember[];
}

export interface StageParameter extends StageValue {
  /** `uniform` is a loose one, and `block` a whole uniform block. */
  source: 'input' | 'uniform' | 'block' | 'texture' | 'sampler';
  /** Of a varying, if it is not the default: `@interpolate(flat)`. */
  interpolation?: string;
}

export interface StageOutput extends StageValue {
  /** Its name in the struct that the function returns. */
  member: string;
}

/** How to call a stage that is a plain function. Plain JSON. */
export interface StageFunction {
  emittedName: string;
  /** One for each argument of the call. */
  parameters: StageParameter[];
  /** A struct of the outputs, or `void` if there are none. */
  emittedReturnType: string;
  outputs: StageOutput[];
  /** The lines that the code needs at the top of its module, such as `enable`. */
  directives: string[];
}
