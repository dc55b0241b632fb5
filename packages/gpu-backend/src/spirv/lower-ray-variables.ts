/** The variables of ray tracing that SPIR-V has in another form. */

import { baseKind, FLOAT, numericType, type Type } from '@tepui/glsl-ir';
import { createNirVariable, mainOf, type NirShader, type NirVariable, prependTo } from '@tepui/nir';
import { makePrivate } from '../legalize/stage-boundaries';

/** Each built-in that is another one, or its transpose. */
const SOURCES: Readonly<Record<string, string>> = {
  gl_HitTEXT: 'gl_RayTmaxEXT',
  gl_ObjectToWorld3x4EXT: 'gl_ObjectToWorldEXT',
  gl_WorldToObject3x4EXT: 'gl_WorldToObjectEXT',
};

function systemValue(shader: NirShader, name: string, type: Type): NirVariable {
  let variable = shader.globals.find((global) => global.name === name);
  if (!variable) {
    variable = createNirVariable(name, type, 'system-value');
    variable.builtin = true;
    shader.globals.push(variable);
  }
  return variable;
}

function deriveBuiltin(shader: NirShader, variable: NirVariable): void {
  const isMatrix = variable.type.kind === 'matrix';
  const source = systemValue(shader, SOURCES[variable.name], isMatrix ? numericType('float', 3, 4) : FLOAT);
  makePrivate(variable);
  prependTo(mainOf(shader), (b) => {
    const value = b.load(source.place);
    b.store(variable.place, isMatrix ? b.op('transpose', value) : value);
  });
}

/** Nothing recurses, so a local can as well be a global. */
function hoistRayQueries({ functions, globals }: NirShader): void {
  for (const fn of functions) {
    for (const local of fn.locals) {
      if (baseKind(local) !== 'ray-query') continue;
      local.mode = 'global';
      globals.push(local);
    }
    fn.locals = fn.locals.filter(({ mode }) => mode === 'local');
  }
}

export function lowerRayVariables(shader: NirShader): void {
  if (shader.language.extensions.size === 0) return;
  for (const variable of shader.globals)
    if (variable.builtin && Object.hasOwn(SOURCES, variable.name)) deriveBuiltin(shader, variable);
  hoistRayQueries(shader);
}
