import { BOOL, type Type } from '@tepui/glsl-ir';
import { createConst, createNirVariable, type NirShader, type NirVariable } from '@tepui/nir';

/** A loose uniform of the back end's own, made on first use. Its name starts with `gl_`, so it is no author's. */
export function addUniform(shader: NirShader, name: string, type: Type, initializer?: readonly number[]): NirVariable {
  const known = shader.globals.find((variable) => variable.name === name && variable.mode === 'uniform');
  if (known) return known;
  const variable = createNirVariable(name, type, 'uniform', shader.language.es && type !== BOOL ? 'highp' : 'none');
  if (initializer) variable.initializer = createConst(type, initializer);
  shader.globals.push(variable);
  return variable;
}
