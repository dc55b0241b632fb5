/** Leaves only inputs and outputs that WGSL can declare, each with its attributes, and inputs that only `main` reads. */
import { VEC4 } from '@tepui/glsl-ir';
import { mainOf, type NirVariable, rewriteFunction } from '@tepui/nir';
import { type Module, prependToMain } from '../module';
import { lowerBuiltinVariables } from './lower-builtin-variables';
import { lowerClipDistances } from './lower-clip-distances';
import { lowerLocations } from './lower-locations';
import type { Varyings } from './plan-varyings';
import { addPort, findUsedOutsideMain, internalize } from './variables';

function isPort({ mode }: NirVariable): boolean {
  return mode === 'in' || mode === 'out' || mode === 'system-value';
}

function addMissingPosition(module: Module): void {
  const { shader, context } = module;
  if (shader.stage !== 'vertex' || shader.globals.some(({ builtin, name }) => builtin && name === 'gl_Position'))
    return;
  addPort(module, 'out', 'gl_Position', VEC4, '@builtin(position)');
  const message = "WGSL needs a position, but this shader never writes 'gl_Position', so it draws nothing";
  context.reporter.warning('missing-position', message, mainOf(shader).pos);
}

/** Inputs are parameters of `main`, so one that another function reads is copied to a private variable. */
function shareInputs(module: Module): void {
  prependToMain(module.shader, (b) => {
    for (const [variable, attributes] of [...module.attributes]) {
      if (variable.mode === 'out' || !module.usedOutsideMain.has(variable)) continue;
      internalize(module, variable);
      b.store(variable.place, b.load(addPort(module, 'in', `${variable.name}_in`, variable.type, attributes).place));
    }
  });
}

export function lowerInterface(module: Module, varyings: Varyings): void {
  const { shader, attributes } = module;
  findUsedOutsideMain(module);
  addMissingPosition(module);
  lowerClipDistances(module, varyings);
  const copiesIn = [...lowerLocations(module, 'in', varyings), ...lowerBuiltinVariables(module, 'in')];
  const copiesOut = [...lowerLocations(module, 'out', varyings), ...lowerBuiltinVariables(module, 'out')];
  prependToMain(shader, (b) => {
    for (const copy of copiesIn) copy(b);
  });
  shareInputs(module);
  if (copiesOut.length > 0) {
    rewriteFunction(mainOf(shader), ({ op }, b) => {
      if (op === 'return') for (const copy of copiesOut) copy(b);
      return undefined;
    });
  }
  // What the linker gave no location connects to nothing.
  for (const variable of shader.globals)
    if (isPort(variable) && !attributes.has(variable)) internalize(module, variable);
  shader.globals = shader.globals.filter(({ mode }) => mode !== 'local');
}
