/** Arrays whose length only the whole program decides. */

import { arrayOf, isPerVertex, type Shader, type Type, type Variable, verticesIn } from '@tepui/glsl-ir';
import { STAGE_INFO } from '@tepui/glsl-parser';
import { at, type LinkContext, report } from '../context';
import { describeVariable } from '../variables';

/** GLSL 4.60 sections 4.4.1 and 4.4.2: the layout of the stage sizes its per-vertex arrays, in whichever shader. */
export function sizePerVertexArrays(context: LinkContext, shader: Shader, newTypes: Map<Variable, Type>): void {
  const { inputsPerVertexOf, sharesOutputs } = STAGE_INFO[shader.stage];
  const isGeometry = inputsPerVertexOf === 'primitive';
  if (!isGeometry && !sharesOutputs) return;
  for (const variable of shader.globals) {
    const { type } = variable;
    const key = isGeometry ? 'inputPrimitive' : variable.qualifiers.perPrimitive ? 'primitivesOut' : 'verticesOut';
    const length = key === 'inputPrimitive' ? verticesIn(shader.layout) : shader.layout[key];
    const count = `${length} ${key === 'primitivesOut' ? 'primitives' : 'vertices'}`;
    if (variable.mode !== (isGeometry ? 'in' : 'out') || !isPerVertex(shader.stage, variable.mode, variable.qualifiers))
      continue;
    if (length === undefined || type.kind !== 'array' || type.length === length) continue;
    if (type.length === 0 || (variable.implicitlySized && type.length < length)) {
      newTypes.set(variable, arrayOf(type.element, length));
      continue;
    }
    report(context, {
      code: 'array-size-mismatch',
      message: `${describeVariable(variable)} must have an element for each of ${count}`,
      here: at(
        shader,
        variable.pos,
        variable.implicitlySized ? `used up to index ${type.length - 1}` : `${type.length} elements here`,
      ),
      there: at(shader, shader.layoutPositions[key] ?? variable.pos, `${count} here`),
    });
  }
}
