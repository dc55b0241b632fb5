import type { Inputs } from './inputs';
import type { Subject } from './subject';
import type { Translated } from './translations';
import type { Vertices } from './vertices';

/** A program on the device. */
export interface Brush {
  /** Into the pass that the renderer has open. */
  draw(subject: Subject, inputs: Inputs, vertices: Vertices): void;
  destroy(): void;
}

/** What differs between the renderer's two backends. */
export interface Painter {
  readonly featureLevel: 'core' | 'compatibility';
  createBrush(translation: Translated): Brush;
  /** When all passes have been submitted. */
  endFrame(): void;
  destroy(): void;
}
