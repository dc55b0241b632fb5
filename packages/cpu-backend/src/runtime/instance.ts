import { InputError } from '@tepui/base';
import { type Buffers, dispatch, setBuffers } from './dispatch';
import { draw } from './draw/draw';
import type { DrawCall, Picture, PixelFormat } from './draw/draw-call';
import {
  type FragmentResult,
  type Neighbours,
  runFragment,
  runVertex,
  startInvocation,
  writeInputs,
} from './invocations';
import { libraryFunctions, type ShaderFunction } from './library';
import { Machine, type StageFactory } from './machine';
import type { Manifest } from './manifest';
import { type Inputs, readPorts, type Value, writePorts } from './values';

/** What every instance has. None of its functions needs a `this`. */
export interface Resources {
  /** Textures and the members of uniform blocks too. What is not named keeps its value, at first its initializer or zero. */
  setUniforms(uniforms: Inputs): void;
  setBuffers(buffers: Buffers): void;
}

/** All calls of a library's functions belong to one invocation, so its globals keep their values. */
export interface LibraryInstance extends Resources {
  readonly functions: Readonly<Record<string, ShaderFunction>>;
  /** The global inputs that the functions read, such as `gl_FragCoord`. */
  setInputs(inputs: Inputs): void;
  /** The global outputs that they have written. */
  getOutputs(): Record<string, Value>;
  /** Starts a new invocation. Uniforms and buffers stay. */
  reset(): void;
}

export interface ProgramInstance extends Resources {
  /** Gives the outputs by name. An input that is not named is zero. */
  runVertex(inputs?: Inputs): Record<string, Value>;
  runFragment(inputs?: Inputs, neighbours?: Neighbours): FragmentResult;
  /** Runs this many workgroups. */
  dispatch(x: number, y?: number, z?: number): void;
  draw<Format extends PixelFormat = 'rgba8'>(call: DrawCall<Format>): Picture<Format>;
}

/** A wrong argument throws a `TypeError`, and a shader that cannot finish a `ShaderError`. */
export interface Instance extends LibraryInstance, ProgramInstance {}

export function instanceOf(machine: Machine): Instance {
  const [first] = machine.stages;
  const uniforms = machine.destination(machine.common, true, (path) => `uniform '${path}'`);
  return {
    functions: libraryFunctions(machine),
    setUniforms: (values) => writePorts(uniforms, machine.manifest.uniforms, values),
    setBuffers: (buffers) => setBuffers(machine, buffers),
    setInputs: (inputs) => writeInputs(machine, first, inputs),
    getOutputs: () => readPorts(first.memory, first.plan.outputs, 0),
    reset() {
      first.code.startGroup();
      startInvocation(first, 0);
    },
    runVertex: (inputs = {}) => runVertex(machine, inputs),
    runFragment: (inputs = {}, neighbours = {}) => runFragment(machine, inputs, neighbours),
    dispatch: (x, y = 1, z = 1) => dispatch(machine, [x, y, z]),
    draw: (call) => draw(machine, call),
  };
}

/** Goes up with any change to what `manifest.ts` and `Environment` describe. */
export const MODULE_FORMAT = 2;

/** What a module from `emitJs` calls. */
export function loadModule(format: number, manifest: string, stages: readonly StageFactory[]): Instance {
  if (format !== MODULE_FORMAT)
    throw new InputError(
      'invalid-input',
      'this shader was built by another release of @tepui/cpu-backend; build it again',
    );
  const parsed: Manifest = JSON.parse(manifest);
  return instanceOf(new Machine(parsed, stages));
}
