import type { NirFunction } from '@tepui/nir';
import type { Library, LibraryParameter } from '../../library/library';
import type { Prototype } from '../../library/open-library';
import type { Statement } from '../../text/statement';
import type { Module } from '../module';
import { globalDeclaration } from './globals';
import { typeName } from './types';
import { declareGlobals, joinSections, parameterType, writeFunction } from './write-module';
import { Writer } from './writer';

function describeParameters(w: Writer, { params }: NirFunction, { parameters }: Prototype): LibraryParameter[] {
  let index = -1;
  return params.map((param) => {
    const { kind } = param.type;
    // A sampler was added after the texture that it was split from.
    if (kind !== 'sampler-state') index++;
    const part = kind === 'sampler' ? 'texture' : kind === 'sampler-state' ? 'sampler' : undefined;
    return { ...parameters[index], emittedType: parameterType(w, param), ...(part && { part }) };
  });
}

/** Prints all but `main`, with the prefix on every name at module scope. */
export function writeLibrary(
  module: Module,
  bodies: readonly Statement[][],
  prototypes: readonly Prototype[],
): Library {
  const { globals, functions, exports = [] } = module.shader;
  const w = new Writer(module, module.options.prefix);
  // First, so that no other name can displace one of theirs.
  for (const { function: fn, uniqueName } of exports) w.declareGlobal(fn, uniqueName);
  declareGlobals(w, globals);
  const written = functions.slice(0, -1);
  for (const fn of written) if (!w.names.has(fn)) w.declareGlobal(fn);

  const variables = globals.map((variable) => w.mark(variable.pos) + globalDeclaration(w, variable));
  const texts = written.map((fn, i) => writeFunction(w, fn, bodies[i]));
  return {
    code: joinSections([...w.declarations, variables.join('\n'), ...texts]),
    directives: [...module.directives],
    functions: exports.map(({ function: fn }, i) => ({
      ...prototypes[i],
      emittedName: w.nameOf(fn),
      parameters: describeParameters(w, fn, prototypes[i]),
      emittedReturnType: fn.returnType.kind === 'void' ? 'void' : typeName(w, fn.returnType),
    })),
  };
}
