import { INT, VOID } from '@tepui/glsl-ir';
import { DESKTOP_GPU_SHADER_5, IN_GEOMETRY } from '@tepui/glsl-parser/conditions';
import { impure, type ParameterPattern, type Table, when } from '../row';

/** GLSL 4.60 §8.13. */
export function defineGeometryStage({ define }: Table): void {
  define('EmitVertex EndPrimitive', VOID, [], when(IN_GEOMETRY), impure);
  const stream: ParameterPattern = { name: 'stream', pattern: INT, demand: 'constant' };
  define('EmitStreamVertex EndStreamPrimitive', VOID, [stream], when(IN_GEOMETRY, DESKTOP_GPU_SHADER_5), impure);
}
