import { INT, VOID } from '@tepui/glsl-ir';
import { NEVER, since } from '@tepui/glsl-parser/internal';
import { inGeometry } from '../predicates';
import { impure, type ParameterPattern, type Table, when } from '../row';

/** GLSL 4.60 §8.13. */
export function defineGeometryStage({ define }: Table): void {
  define('EmitVertex EndPrimitive', VOID, [], when(inGeometry), impure);
  const stream: ParameterPattern = { name: 'stream', pattern: INT, demand: 'constant' };
  define(
    'EmitStreamVertex EndStreamPrimitive',
    VOID,
    [stream],
    when(inGeometry, since(400, NEVER, 'GL_ARB_gpu_shader5')),
    impure,
  );
}
