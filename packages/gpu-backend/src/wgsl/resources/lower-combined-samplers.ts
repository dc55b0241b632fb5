/** Splits each `sampler2D` and its kin, parameters too, into a texture and a sampler. */
import { SAMPLER, SAMPLER_SHADOW } from '@tepui/glsl-ir';
import { type Call, createNirVariable, type NirVariable, type Value } from '@tepui/nir';
import { findSampledResources } from '../../layout/find-texture-uses';
import type { SamplerBinding } from '../../layout/layout';
import type { Module } from '../module';

/** The sampler of each combined variable, which stays as the texture. */
export type Samplers = ReadonlyMap<Value, Value>;

export function splitCombinedSamplers(module: Module): Samplers {
  const samplers = new Map<Value, Value>();
  const byBinding = new Map<SamplerBinding, Value>();
  const sampled = findSampledResources(module.shader, module.options);
  const split = (variable: NirVariable): NirVariable[] => {
    if (variable.type.kind !== 'sampler' || !sampled.has(variable)) return [variable];
    const resource = module.resources.get(variable);
    const shared = resource && byBinding.get(resource.samplers[0]);
    if (shared) {
      samplers.set(variable.place, shared);
      return [variable];
    }
    const sampler = createNirVariable(
      `${variable.name}_sampler`,
      variable.type.shadow ? SAMPLER_SHADOW : SAMPLER,
      variable.mode,
    );
    if (resource) {
      module.resources.set(sampler, { buffers: [], textures: [], samplers: resource.samplers });
      byBinding.set(resource.samplers[0], sampler.place);
    }
    samplers.set(variable.place, sampler.place);
    return [variable, sampler];
  };
  module.shader.globals = module.shader.globals.flatMap(split);
  for (const fn of module.shader.functions) {
    fn.params = fn.params.flatMap<(typeof fn.params)[number]>((param) =>
      param.op === 'variable' ? split(param.data).map((part) => part.place) : param,
    );
  }
  return samplers;
}

/** The texture and, if it has one, the sampler that an operand stands for. */
export function halvesOf(operand: Value, samplers: Samplers): Value[] {
  if (operand.op === 'combine') return operand.args;
  const sampler = samplers.get(operand);
  return sampler ? [operand, sampler] : [operand];
}

/** A call's arguments, with a sampler for each parameter that has been given one. */
export function splitArguments(call: Call, samplers: Samplers): Value[] {
  const split: Value[] = [];
  for (const arg of call.args) {
    const count = samplers.has(call.data.params[split.length]) ? 2 : 1;
    split.push(...halvesOf(arg, samplers).slice(0, count));
  }
  return split;
}
