/** GL_KHR_vulkan_glsl: `layout(constant_id = 31) gl_MaxClipDistances;` makes a declared constant specialisable. */

import type { ast } from '@tepui/glsl-parser';
import { UNSET } from '../../../types/qualifiers';
import { type Context, error } from '../../context';
import { lookUp } from '../../look-up';
import { checkConstantId } from '../resources/specialization-constants';
import { GLOBAL } from './places';
import type { LayoutEntry } from './written';
import { readQualifiers } from './written-qualifiers';

function addsConstantId({ qualifiers }: ast.QualifierDeclaration): boolean {
  return qualifiers.every(
    (qualifier) => qualifier.kind === 'layout-qualifier' && qualifier.items.every(({ name }) => name === 'constant_id'),
  );
}

/** Returns false if the declaration is of another kind. */
export function checkAddedConstantId(cx: Context, node: ast.QualifierDeclaration): boolean {
  if (!addsConstantId(node)) return false;
  const id = readQualifiers(cx, node.qualifiers, GLOBAL).layout.get('constant_id');
  if (id) addConstantId(cx, node, id);
  return true;
}

/** Earlier uses have been folded, and keep the default. */
function addConstantId(cx: Context, node: ast.QualifierDeclaration, id: LayoutEntry): void {
  for (const name of node.names) {
    const wasRead = cx.limitsRead.has(name.name);
    const symbol = lookUp(cx, name.name, name);
    // The pipeline gives this limit, so no value of a device's is folded.
    if (!wasRead) cx.limitsRead.delete(name.name);
    if (symbol?.kind !== 'variable') {
      error(cx, 'undeclared-identifier', `there is no constant named '${name.name}' to give an id`, name);
    } else if (cx.scope.depth > 0) {
      error(cx, 'misplaced-layout', "'constant_id' can only be added to a constant at global scope", id);
    } else if (symbol.variable.qualifiers.constantId !== UNSET) {
      error(cx, 'conflicting-layout', `'${name.name}' has a constant_id already`, id, 'declared here', symbol.pos);
    } else {
      checkConstantId(cx, symbol.variable, id);
      symbol.variable.qualifiers = { ...symbol.variable.qualifiers, constantId: id.value };
    }
  }
}
