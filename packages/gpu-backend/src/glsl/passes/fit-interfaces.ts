import { features, isPerVertexKeyword } from '@tepui/glsl-ir';
import type { NirProgram, NirShader, NirVariable } from '@tepui/nir';
import type { Target } from '../target';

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

const INVARIANCE_SOURCES = new Map([
  ['gl_FragCoord', 'gl_Position'],
  ['gl_PointCoord', 'gl_PointSize'],
]);

/** GLSL ES 1.00 section 4.6.4: these can be invariant only with their sources, which may have gone unused. */
function fitBuiltinInvariance(vertex: NirShader, fragment: NirShader): void {
  for (const input of fragment.globals) {
    const source = input.qualifiers.invariant && INVARIANCE_SOURCES.get(input.name);
    if (source && !vertex.globals.some(({ name }) => name === source))
      input.qualifiers = { ...input.qualifiers, invariant: false };
  }
}

/** Versions differ in which qualifiers the two sides of a varying must share, so they are made to share them all. */
export function fitInterfaces({ shaders }: NirProgram, targets: readonly Target[]): void {
  for (const [i, consumer] of shaders.entries()) {
    const target = targets[i];
    if (i > 0) fitBuiltinInvariance(shaders[i - 1], consumer);
    if (i === 0 || !(target.retargeted || shaders[i - 1].layout.invariantAll)) continue;
    for (const [output, input] of matchVaryings(shaders[i - 1], consumer)) {
      const { interpolation, sampling } = (isPerVertexKeyword(input.qualifiers.interpolation) ? output : input)
        .qualifiers;
      const invariant = output.qualifiers.invariant || input.qualifiers.invariant;
      output.qualifiers = { ...output.qualifiers, interpolation, sampling, invariant };
      input.qualifiers = {
        ...input.qualifiers,
        invariant: invariant && target.has(features.INVARIANT_INPUTS),
      };
    }
  }
}
