import { UNSET, type Variable } from '@tepui/glsl-ir';
import { declarationFeatures } from '@tepui/glsl-ir/internal';
import { createConst, type NirProgram, type NirShader, type NirVariable } from '@tepui/nir';
import type { EmittableProgram } from '../../emit-options';
import type { Target } from '../target';

/** A uniform's initializer or location can be written in just one stage, which may turn out not to use it. */
export function restoreDeclarations(program: EmittableProgram, nir: NirProgram): void {
  if (program.kind === 'nir') return;
  const telling = new Map<string, Variable[]>();
  for (const { globals } of program.stages) {
    for (const { variable } of globals) {
      if (variable.mode === 'uniform' && (variable.initializer || variable.qualifiers.location !== UNSET))
        telling.set(variable.name, [...(telling.get(variable.name) ?? []), variable]);
    }
  }
  if (telling.size === 0) return;
  for (const uniform of nir.shaders.flatMap(({ globals }) => globals)) {
    for (const { initializer, qualifiers, type } of (uniform.mode === 'uniform' && telling.get(uniform.name)) || []) {
      if (initializer?.kind === 'constant') uniform.initializer ??= createConst(uniform.type, initializer.values);
      if (qualifiers.location === UNSET) continue;
      // Subroutine uniforms have locations of their own, which mean nothing for the plain uniforms that they become.
      const location = type.name === uniform.type.name ? qualifiers.location : UNSET;
      uniform.qualifiers = { ...uniform.qualifiers, location };
    }
  }
}

function slotOf({ location, component, qualifiers }: NirVariable): string {
  return `${location} ${Math.max(component, 0)} ${qualifiers.patch}`;
}

/** Each of the consumer's own inputs that has an output to feed it. */
export function matchVaryings(producer: NirShader, consumer: NirShader): [output: NirVariable, input: NirVariable][] {
  const outputs = new Map<string, NirVariable>();
  for (const output of producer.globals)
    if (output.mode === 'out' && !output.builtin) outputs.set(slotOf(output), output);
  return consumer.globals.flatMap((input) => {
    const output = input.mode === 'in' && !input.builtin ? outputs.get(slotOf(input)) : undefined;
    return output ? [[output, input]] : [];
  });
}

/** Versions differ in which qualifiers the two sides of a varying must share, so they are made to share them all. */
export function fitInterfaces({ shaders }: NirProgram, targets: readonly Target[]): void {
  for (const [i, consumer] of shaders.entries()) {
    const target = targets[i];
    if (i === 0 || !(target.retargeted || shaders[i - 1].layout.invariantAll)) continue;
    for (const [output, input] of matchVaryings(shaders[i - 1], consumer)) {
      const { interpolation, sampling } = input.qualifiers;
      const invariant = output.qualifiers.invariant || input.qualifiers.invariant;
      output.qualifiers = { ...output.qualifiers, interpolation, sampling, invariant };
      input.qualifiers = {
        ...input.qualifiers,
        invariant: invariant && target.has(declarationFeatures.INVARIANT_INPUTS),
      };
    }
  }
}
