import { NO_QUALIFIERS, type Type } from '@tepui/glsl-ir';
import { createNirVariable, forEachAccess, mainOf, type NirVariable } from '@tepui/nir';
import type { Module } from '../module';

export function isInput({ mode }: NirVariable): boolean {
  return mode === 'in' || mode === 'system-value';
}

export function findUsedOutsideMain({ shader, usedOutsideMain }: Module): void {
  forEachAccess({ ...shader, functions: shader.functions.slice(0, -1) }, (variable) => usedOutsideMain.add(variable));
}

/** Adds an input or an output that WGSL can declare as it is. */
export function addPort(module: Module, mode: 'in' | 'out', name: string, type: Type, attributes: string): NirVariable {
  const port = createNirVariable(name, type, mode);
  module.shader.globals.push(port);
  module.attributes.set(port, attributes);
  return port;
}

/** Takes a variable out of the interface. It becomes a local of `main`, unless another function needs it. */
export function internalize(module: Module, variable: NirVariable): void {
  module.attributes.delete(variable);
  variable.qualifiers = NO_QUALIFIERS;
  variable.mode = module.usedOutsideMain.has(variable) ? 'global' : 'local';
  if (variable.mode === 'local') mainOf(module.shader).locals.push(variable);
}
