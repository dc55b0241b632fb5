/** The places where engines take shaders. */
import type { Unseen } from './hosted-program';
import type { LibraryName } from './script/callee';

/** The number of an argument, and then the properties that lead into it. */
export type Slot = readonly [number, ...string[]];

export interface Place {
  /** The end of the callee's name. */
  callee: string;
  /** The packages that it may be imported from. */
  from?: RegExp;
  /** What a host must mention for a callee of the project's own to be the engine's, as in a bundle or a copy of it. */
  ifLocal?: RegExp;
  /** The same for a common name that is neither declared nor imported. */
  ifGlobal?: RegExp;
  /** The engine, where the callee's name does not say. */
  engine?: string;
  vertex?: Slot;
  fragment?: Slot;
  /** For a shader of either stage. */
  either?: Slot;
  /** The object with `defines` and the other options. */
  options?: Slot;
  /** By default, only macros. `unfollowed` leaves it to how whole the shader looks. */
  unseen?: Unseen | 'unfollowed';
}

const THREE = /^three(?:-stdlib)?$/;
const PIXI = /^(?:pixi\.js|@pixi\/)/;
const BABYLON = /^(?:@babylonjs\/|babylonjs)/;
const TWGL = /^twgl/;

function named(vertex: string, fragment: string, ...at: Slot): Pick<Place, 'vertex' | 'fragment' | 'options'> {
  return { vertex: [...at, vertex], fragment: [...at, fragment], options: at };
}

const MATERIAL = named('vertexShader', 'fragmentShader', 0);
const PIXI_CALL = { from: PIXI, engine: 'pixi.js', ifGlobal: /pixi|GlProgram/i };
const IN_ORDER = { vertex: [0], fragment: [1] } as const;

/** A call is tried with each row that has its name, until one finds a shader. */
const PLACES: readonly Place[] = [
  { callee: 'ShaderMaterial', from: THREE, ifLocal: /three/i, ...MATERIAL },
  { callee: 'RawShaderMaterial', from: THREE, ifLocal: /three/i, ...MATERIAL },
  { callee: 'shaderMaterial', from: /^@(?:react-three|pmndrs)\//, ifLocal: /three/i, vertex: [1], fragment: [2] },
  // GPUComputationRenderer, which declares a sampler for each of its variables.
  { callee: 'addVariable', engine: 'three', fragment: [1], unseen: 'anything' },
  {
    callee: 'Effect',
    from: /^postprocessing$/,
    ifLocal: /\bmainImage\b/,
    vertex: [2, 'vertexShader'],
    fragment: [1],
    options: [2],
    unseen: 'engine',
  },
  { callee: 'setVertexShader', vertex: [0], unseen: 'engine' },
  { callee: 'setFragmentShader', fragment: [0], unseen: 'engine' },

  { callee: 'GlProgram.from', ...PIXI_CALL, ...named('vertex', 'fragment', 0) },
  { callee: 'GlProgram', ...PIXI_CALL, ...named('vertex', 'fragment', 0) },
  { callee: 'Filter.from', ...PIXI_CALL, ...named('vertex', 'fragment', 0, 'gl') },
  { callee: 'Shader.from', ...PIXI_CALL, ...named('vertex', 'fragment', 0, 'gl') },
  { callee: 'Shader.from', ...PIXI_CALL, ...IN_ORDER },
  { callee: 'Program.from', ...PIXI_CALL, ...IN_ORDER },
  { callee: 'Filter', ...PIXI_CALL, ...IN_ORDER },

  { callee: 'ShaderMaterial', from: BABYLON, ...named('vertexSource', 'fragmentSource', 2), options: [3] },

  // p5.js. WebGL's function of this name takes no text.
  {
    callee: 'createShader',
    from: /^p5$/,
    engine: 'p5',
    ifGlobal: /\b(?:p5|setup|createCanvas|createGraphics)\b/,
    ...IN_ORDER,
    unseen: 'engine',
  },
  { callee: 'createFilterShader', from: /^p5$/, engine: 'p5', fragment: [0] },

  { callee: 'shaderSource', either: [1], unseen: 'nothing' },
  { callee: 'createProgramInfo', from: TWGL, vertex: [1, '0'], fragment: [1, '1'] },
  { callee: 'createProgramFromSources', from: TWGL, vertex: [1, '0'], fragment: [1, '1'] },
  { callee: 'Program', from: /^ogl$/, ...named('vertex', 'fragment', 1) },
  // A helper of this name that cannot be followed, with or without a type.
  { callee: 'createShader', either: [2], unseen: 'unfollowed' },
  { callee: 'createShader', either: [1], unseen: 'unfollowed' },
];

/** The properties that hold the two stages in any object. Only the first pair says something of the engine. */
export const STAGE_PROPERTIES: readonly (readonly [vertex: string, fragment: string])[] = [
  ['vertexShader', 'fragmentShader'],
  ['vertexSource', 'fragmentSource'],
  ['vertexShaderSource', 'fragmentShaderSource'],
  ['vertex', 'fragment'],
  ['vert', 'frag'],
  ['vs', 'fs'],
];

/** Babylon.js's table of shaders by name. */
export const SHADER_STORE = {
  name: 'ShadersStore',
  from: '@babylonjs/core',
  key: /^(.*?)(?:(Vertex)|Fragment|Pixel)Shader$/,
};

/** The three.js material that an element stands for in React Three Fiber, Threlte or TresJS. */
export function materialOfElement(name: string): string | undefined {
  const match = /^(?:T\.|Tres)?(raw)?ShaderMaterial$/i.exec(name);
  return match ? `${match[1] ? 'Raw' : ''}ShaderMaterial` : undefined;
}

/** `source` is the host's text. */
export function placesOf({ path, from, isLocal }: LibraryName, source: string): Place[] {
  const name = `.${path.join('.')}`;
  const fits = (place: Place): boolean => {
    if (from) return place.from?.test(from) ?? true;
    // A method may be anyone's, whatever it is called on.
    if (isLocal) return place.ifLocal?.test(source) ?? (!place.from && path.length > 1);
    return place.ifGlobal?.test(source) ?? true;
  };
  return PLACES.filter((place) => name.endsWith(`.${place.callee}`) && fits(place));
}
