import type { Drawable, ShaderMaterial } from './engine';
import type { Clipping, View } from './view';

/** An object that is to be drawn with a material. */
export interface Subject {
  readonly view: View;
  readonly object: Drawable;
  readonly material: ShaderMaterial;
  readonly clipping: Clipping;
}
