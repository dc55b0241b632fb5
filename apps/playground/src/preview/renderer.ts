import type { Inputs, Values } from '../inputs/inputs';

export type Draw = (values: Values) => void | Promise<void>;

/** What to release when a scene is replaced, or could not be made ready. */
export type Cleanup = (() => void)[];

/** Makes a scene ready to draw, or throws an Error that says why it cannot. */
export type Renderer = (inputs: Inputs, cleanup: Cleanup) => Draw | Promise<Draw>;

/** Throws if the browser lacks the API. `onLost` is called if the browser later takes the device away. */
export type RendererStarter = (canvas: HTMLCanvasElement, onLost: () => void) => Renderer | Promise<Renderer>;

export const BACKGROUND = [0.055, 0.07, 0.09, 1] as const;
