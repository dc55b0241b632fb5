import { isAggregate, sameType } from '@tepui/glsl-ir';
import { type Builder, constantIndex, rootVariable, type Value } from '@tepui/nir';
import { sameTree } from '../../text/compound';

/** A uniform struct or array was taken apart in case its layout changed its type. Where it did not, one load will do. */
export function joinUniformLoads({ op, type, args }: Value, b: Builder): Value | undefined {
  if (op !== 'construct' || !isAggregate(type) || args[0].op !== 'load') return undefined;
  const [first] = args[0].args;
  const [whole] = first.args;
  if (!whole || !sameType(whole.type, type) || rootVariable(whole).mode !== 'uniform') return undefined;
  const isPart = (arg: Value, i: number): boolean => {
    const place = arg.op === 'load' ? arg.args[0] : undefined;
    return !!place && place.op !== 'variable' && constantIndex(place) === i && sameTree(place.args[0], whole);
  };
  return args.every(isPart) ? b.load(whole) : undefined;
}
