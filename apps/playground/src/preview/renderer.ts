import type { Artifacts } from '../pipeline/build';
import type { Sources } from '../sources';
import type { Geometry } from './geometry';
import type { Parameter } from './uniforms';

export interface Scene {
  readonly sources: Sources;
  readonly artifacts: Artifacts;
  readonly geometry: Geometry;
}

export type Values = ReadonlyMap<Parameter, readonly number[]>;
export type Draw = (values: Values) => void | Promise<void>;

/** What to release when a scene is replaced, or could not be made ready. */
export type Cleanup = (() => void)[];

/** Makes a scene ready to draw, or throws an Error that says why it cannot. */
export type Renderer = (scene: Scene, cleanup: Cleanup) => Draw | Promise<Draw>;

/** Throws if the browser lacks the API. `onLost` is called if the browser later takes the device away. */
export type RendererStarter = (canvas: HTMLCanvasElement, onLost: () => void) => Renderer | Promise<Renderer>;

export const BACKGROUND = [0.055, 0.07, 0.09, 1] as const;
