import type { Pointer } from '../inputs/feeds';

/** A press that moves further than this share of the canvas is a drag, and no click. */
const STILL = 0.01;

/** Follows the pointer over the canvases as if they were one. Enter stands for a click in the middle. */
export function followPointer(
  canvases: readonly HTMLCanvasElement[],
  onMove: () => void,
  onClick: (at: Pointer['at']) => void,
): () => Pointer {
  let pointer: Pointer = { at: [0, 0], dragged: [0, 0], pressed: [0, 0], isDown: false };
  let beforePress = pointer;
  for (const canvas of canvases) {
    const placeOf = ({ offsetX, offsetY }: PointerEvent): Pointer['at'] => [
      offsetX / canvas.clientWidth,
      1 - offsetY / canvas.clientHeight,
    ];
    canvas.onpointerdown = (event) => {
      const at = placeOf(event);
      canvas.setPointerCapture(event.pointerId);
      beforePress = { ...pointer, at };
      pointer = { at, dragged: at, pressed: at, isDown: true };
      onMove();
    };
    canvas.onpointermove = (event) => {
      const at = placeOf(event);
      pointer = { ...pointer, at, dragged: pointer.isDown ? at : pointer.dragged };
      onMove();
    };
    canvas.onpointerup = canvas.onpointercancel = ({ type }) => {
      const { at, pressed } = pointer;
      const isClick = type === 'pointerup' && Math.hypot(at[0] - pressed[0], at[1] - pressed[1]) < STILL;
      // The pixel to explain is the one that was seen, before the press could move anything.
      pointer = isClick ? beforePress : { ...pointer, isDown: false };
      onMove();
      if (isClick) onClick(at);
    };
    canvas.onkeydown = ({ key }) => void (key === 'Enter' && onClick([0.5, 0.5]));
  }
  return () => pointer;
}
