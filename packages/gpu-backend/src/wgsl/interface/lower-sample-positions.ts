/**
 * WGSL has neither `gl_SamplePosition` nor the `interpolateAt` functions. WebGPU has one sample or four, at standard
 * positions, and an input can be followed from the pixel's centre along its slopes.
 */

import { getOrMake } from '@tepui/base';
import {
  arrayOf,
  BOOL,
  childCount,
  INT,
  isFloat,
  isScalarOrVector,
  type Qualifiers,
  type Type,
  VEC2,
  VEC3,
  VEC4,
} from '@tepui/glsl-ir';
import {
  type Builder,
  createConst,
  createNirVariable,
  filledConst,
  mainOf,
  type NirFunction,
  type NirShader,
  type NirVariable,
  type Opcode,
  type Piece,
  pathOf,
  piecesOf,
  prependTo,
  rewriteShader,
  rootVariable,
  someInstruction,
  type Value,
} from '@tepui/nir';
import { assumeState } from '../../layout/required';
import type { GpuContext } from '../../legalize/context';
import { followSteps } from '../../legalize/rewrite-places';
import { makePrivate } from '../../legalize/stage-boundaries';
import { samplesOffCenter } from './detect-multisampling';

/** The standard four samples of WebGPU's section "Rasterization", measured here from the pixel's centre. */
const SAMPLE_OFFSETS = [-0.125, -0.375, 0.375, -0.125, -0.375, 0.125, 0.125, 0.375];
const ALL_SAMPLES = 0b1111;

const INTERPOLATING: readonly Opcode[] = ['interpolateAtCentroid', 'interpolateAtSample', 'interpolateAtOffset'];

function addGlobal(shader: NirShader, name: string, type: Type): NirVariable {
  const variable = createNirVariable(name, type, 'global');
  shader.globals.push(variable);
  return variable;
}

function builtinPlace(shader: NirShader, name: string, type: Type): Value {
  const known = findGlobal(shader, name);
  if (known) return known.place;
  const variable = addGlobal(shader, name, type);
  variable.mode = 'system-value';
  variable.builtin = true;
  return variable.place;
}

/** The names of the globals that this pass shares between its parts. No author's name starts as they do. */
const [OFFSETS, MULTISAMPLED] = ['gl_SampleOffsets', 'gl_Multisampled'];

function findGlobal(shader: NirShader, name: string): NirVariable | undefined {
  return shader.globals.find((variable) => variable.name === name);
}

/** A lone sample is at the centre. */
function sampleOffset(shader: NirShader, b: Builder, index: Value): Value {
  const table = findGlobal(shader, OFFSETS) ?? addGlobal(shader, OFFSETS, arrayOf(VEC2, 4));
  table.initializer ??= createConst(table.type, SAMPLE_OFFSETS);
  table.isConst = true;
  const multisampled = findGlobal(shader, MULTISAMPLED) ?? addGlobal(shader, MULTISAMPLED, BOOL);
  return b.select(b.load(multisampled.place), b.load(b.element(table.place, index)), filledConst(VEC2, 0));
}

function coverage(shader: NirShader, b: Builder): Value {
  return b.load(b.child(builtinPlace(shader, 'gl_SampleMaskIn', arrayOf(INT, 1)), 0));
}

/** Any point that the primitive covers will do. As on most GPUs, it is the centre, or else the first covered sample. */
function centroidOffset(shader: NirShader, b: Builder): Value {
  const covered = coverage(shader, b);
  const first = sampleOffset(shader, b, b.op('max', b.op('findLSB', covered), b.int(0)));
  return b.select(b.op('eq', covered, b.int(ALL_SAMPLES)), filledConst(VEC2, 0), first);
}

/** Each member of a block has its own. */
function qualifiersOf(input: Value): Qualifiers {
  for (const step of pathOf(input)) {
    const { type } = step.args[0];
    if (step.op === 'field' && type.kind === 'struct' && type.isBlock) return type.fields[step.data].qualifiers;
  }
  return rootVariable(input).qualifiers;
}

/** Derivatives are undefined in a branch, where the functions can be called, so they are taken as `main` starts. */
class Slopes {
  /** For each input, how it changes along x and along y. Under perspective, times 1 / w. */
  private readonly ofInputs = new Map<NirVariable, NirVariable[]>();
  /** 1 / w, which is linear across the screen, and its own two slopes. */
  private weight: NirVariable | undefined;

  constructor(private readonly shader: NirShader) {}

  follow(b: Builder, input: Value, offset: Value): Value {
    const { shader } = this;
    const root = rootVariable(input);
    const slopes = getOrMake(this.ofInputs, root, () =>
      ['dx', 'dy'].map((axis) => addGlobal(shader, `${root.name || root.type.name}_${axis}`, root.type)),
    );
    const [x, y] = slopes.map(({ place }, axis) =>
      b.op('mul', b.load(followSteps(b, place, pathOf(input))), b.extract(offset, axis)),
    );
    const change = b.op('add', x, y);
    if (qualifiersOf(input).interpolation === 'noperspective') return b.op('add', b.load(input), change);
    this.weight ??= addGlobal(shader, 'perspective', VEC3);
    const weight = b.op('dot', b.load(this.weight.place), b.construct(VEC3, [offset, b.float(1)]));
    return b.op('add', b.load(input), b.op('div', change, weight));
  }

  measure(b: Builder): void {
    const w = this.weight && b.extract(b.load(builtinPlace(this.shader, 'gl_FragCoord', VEC4)), 3);
    const ofW = w ? [b.op('dFdx', w), b.op('dFdy', w)] : [];
    if (this.weight && w) b.store(this.weight.place, b.construct(VEC3, [...ofW, w]));
    const measurePart = (input: Value, slopes: Value[]): void => {
      if (!isScalarOrVector(input.type)) {
        for (let i = 0; i < childCount(input.type); i++)
          measurePart(b.child(input, i), [b.child(slopes[0], i), b.child(slopes[1], i)]);
        return;
      }
      if (!isFloat(input.type)) return;
      const value = b.load(input);
      const weighted = w && qualifiersOf(input).interpolation !== 'noperspective' && b.op('mul', value, w);
      for (const [axis, op] of (['dFdx', 'dFdy'] as const).entries()) {
        const slope = b.op(op, weighted || value);
        b.store(slopes[axis], weighted ? b.op('sub', slope, b.op('mul', value, ofW[axis])) : slope);
      }
    };
    for (const [input, [dx, dy]] of this.ofInputs) measurePart(input.place, [dx.place, dy.place]);
  }
}

function lowerInterpolation(shader: NirShader, context: GpuContext): void {
  const slopes = new Slopes(shader);
  rewriteShader(shader, ({ op, args }, b) => {
    if (!INTERPOLATING.includes(op)) return undefined;
    const [input, where] = args;
    const { interpolation, sampling } = qualifiersOf(input);
    if (interpolation === 'flat' || (op === 'interpolateAtCentroid' && sampling !== 'center')) return b.load(input);
    // With several samples, such an input's own value is from somewhere other than the centre.
    if (sampling === 'centroid') assumeState(context.layout, { sampleCount: 1 });
    let offset = where;
    if (op === 'interpolateAtCentroid') offset = centroidOffset(shader, b);
    if (op === 'interpolateAtSample') offset = sampleOffset(shader, b, where);
    if (sampling === 'sample') offset = b.op('sub', offset, ownOffset(shader, b));
    return slopes.follow(b, input, offset);
  });
  prependTo(mainOf(shader), (b) => slopes.measure(b));
}

/** Reading the sample's index is also what makes the shader run for each sample. */
function ownOffset(shader: NirShader, b: Builder): Value {
  return sampleOffset(shader, b, b.load(builtinPlace(shader, 'gl_SampleID', INT)));
}

function runsForEachSample(shader: NirShader): boolean {
  const isPerSample = ({ qualifiers }: Piece): boolean => qualifiers.sampling === 'sample';
  return findGlobal(shader, 'gl_SampleID') !== undefined || piecesOf(shader, 'in').some(isPerSample);
}

/** A shader that runs once for each pixel has either several samples, or one that a centroid is drawn towards. */
function isMultisampled(shader: NirShader, context: GpuContext, b: Builder): Value {
  const { separable, shaders } = context.program;
  const vertex = separable ? undefined : shaders.find(({ stage }) => stage === 'vertex');
  if (!runsForEachSample(shader))
    return b.op('or', samplesOffCenter(b, vertex, shader, 'centroid'), b.op('gt', coverage(shader, b), b.int(1)));
  // Vulkan may move every input to the sample, but then it moves the fragment's position too.
  const x = b.op('fract', b.extract(b.load(builtinPlace(shader, 'gl_FragCoord', VEC4)), 0));
  return b.op('or', samplesOffCenter(b, vertex, shader, 'sample'), b.op('ne', x, b.float(0.5)));
}

export function lowerSamplePositions(shader: NirShader, context: GpuContext): void {
  const interpolates = (fn: NirFunction): boolean => someInstruction(fn.body, ({ op }) => INTERPOLATING.includes(op));
  const { version, extensions } = shader.language;
  if ((version > 300 || extensions.size > 0) && shader.functions.some(interpolates))
    lowerInterpolation(shader, context);
  const position = findGlobal(shader, 'gl_SamplePosition');
  if (position) {
    makePrivate(position);
    prependTo(mainOf(shader), (b) => b.store(position.place, b.op('add', ownOffset(shader, b), b.float(0.5))));
  }
  const multisampled = findGlobal(shader, MULTISAMPLED);
  if (multisampled) prependTo(mainOf(shader), (b) => b.store(multisampled.place, isMultisampled(shader, context, b)));
}
