/** Uniforms that the preview fills by itself, known by their customary names. */
import { mat3, mat4 } from 'gl-matrix';
import type { Shape } from './shape';

export interface Frame {
  /** In seconds. */
  time: number;
  width: number;
  height: number;
}

export type Feed = (frame: Frame) => number[];

const EYE = [0, 0, 2.9] as const;

function model({ time }: Frame): mat4 {
  const tilted = mat4.fromXRotation(mat4.create(), -0.9 + 0.3 * time);
  return mat4.rotateY(tilted, tilted, 0.4 + 0.45 * time);
}

/** The product of the matrices that a name such as `modelViewProjection` or `u_mvp` mentions. */
function transformNamed(name: string, frame: Frame): mat4 {
  const words = name.replace(/mvp/i, 'model view proj');
  const result = /proj/i.test(words)
    ? mat4.perspective(mat4.create(), 0.8, frame.width / frame.height, 0.1, 100)
    : mat4.create();
  if (/view/i.test(words)) mat4.translate(result, result, [-EYE[0], -EYE[1], -EYE[2]]);
  // The camera does not turn and the model does not stretch, so normals turn as the model does.
  if (/model|world|normal/i.test(words)) mat4.multiply(result, result, model(frame));
  return result;
}

export function sceneFeed(name: string, { scalar, rows, columns }: Shape): Feed | undefined {
  if (scalar !== 'float') return undefined;
  if (rows === 4 && columns === 4) return (frame) => Array.from(transformNamed(name, frame));
  if (rows === 3 && columns === 3)
    return (frame) => Array.from(mat3.fromMat4(mat3.create(), transformNamed(name, frame)));
  if (columns > 1)
    return () => Array.from({ length: rows * columns }, (_, i) => Number(i % rows === Math.floor(i / rows)));
  if (rows === 1 && /time$/i.test(name)) return ({ time }) => [time];
  if (rows > 1 && /resolution$/i.test(name)) return ({ width, height }) => [width, height, 1, 1].slice(0, rows);
  if (rows > 2 && /(camera|eye|view)_?pos(ition)?$/i.test(name)) return () => [...EYE, 1].slice(0, rows);
  return undefined;
}
