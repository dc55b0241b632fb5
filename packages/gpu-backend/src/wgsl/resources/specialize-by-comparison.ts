/**
 * In WGSL a depth texture and a comparison sampler have types of their own, and in Vulkan GLSL they need not. A function
 * that takes a texture or a sampler, and could not be inlined, gets a copy for each set of types that it is given.
 */
import { getOrMake } from '@tepui/base';
import { type Type, withBase, withoutArrays } from '@tepui/glsl-ir';
import {
  type Call,
  cloneFunction,
  forEachInstruction,
  isPlace,
  type NirFunction,
  type NirShader,
  retypeVariable,
  rootVariable,
} from '@tepui/nir';

export function isSeparate(type: Type): boolean {
  const { kind } = withoutArrays(type);
  return kind === 'texture' || kind === 'sampler-state';
}

export function takesSeparate(fn: NirFunction): boolean {
  return fn.params.some((param) => isSeparate(param.type));
}

function compares(type: Type | undefined): boolean {
  return type !== undefined && 'shadow' in type && type.shadow;
}

/** The globals must have their final types. */
export function specializeByComparison(shader: NirShader): void {
  const copies = new Map<NirFunction, Map<string, NirFunction>>();

  const copyFor = ({ data: callee, args }: Call): NirFunction => {
    const types = args.map((arg) =>
      isPlace(arg) && isSeparate(arg.type) ? withoutArrays(rootVariable(arg).type) : undefined,
    );
    const versions = getOrMake(copies, callee, () => new Map<string, NirFunction>());
    return getOrMake(versions, types.map(compares).join(), () => {
      const copy = cloneFunction(callee);
      for (const [i, param] of copy.params.entries()) {
        const type = types[i];
        if (type && param.op === 'variable') retypeVariable(param.data, withBase(param.type, type));
      }
      redirectCalls(copy);
      return copy;
    });
  };
  const redirectCalls = (fn: NirFunction): void =>
    forEachInstruction(fn.body, (instruction) => {
      if (instruction.op === 'call' && takesSeparate(instruction.data)) instruction.data = copyFor(instruction);
    });

  const exported = new Set(shader.exports?.map((each) => each.function));
  const stays = (fn: NirFunction): boolean => !takesSeparate(fn) || exported.has(fn);
  // Callers first, so that a function is copied before its own calls are redirected.
  for (const fn of shader.functions.filter(stays).reverse()) redirectCalls(fn);
  shader.functions = shader.functions.flatMap((fn) => [
    ...(copies.get(fn)?.values() ?? []),
    ...(stays(fn) ? [fn] : []),
  ]);
}
