/** Applies the `bindings` option. */

import type { BindingPlace, ResourcePlace } from '../host-options';
import type { GpuContext } from '../legalize/context';
import type { Claim } from './binding-numbers';
import { entryFor, refuseInterface } from './host-entries';
import type { NamedBinding, Resource, ResourceNames } from './resource';

/** An array's elements follow one another from the array's place. */
function placeOfElement<Place extends BindingPlace>(place: Place, index: number): Place {
  const { binding, name } = place;
  return { ...place, binding: binding === undefined ? binding : binding + index, name: name && `${name}_${index}` };
}

/** `names` are those of one of the variables that have this resource. */
export function placeResource(
  { options: { bindings }, capabilities, hostNames }: GpuContext,
  claims: Map<NamedBinding, Claim>,
  { buffers, textures, samplers, accelerationStructure }: Resource,
  { name, elements }: ResourceNames,
): void {
  const place = (record: NamedBinding, { group = record.group, binding, name: exact }: BindingPlace): void => {
    const claim = claims.get(record);
    if (claim === 'host' && (group !== record.group || (binding ?? record.binding) !== record.binding))
      refuseInterface(`'${record.name}' and '${name}' are one resource, so they cannot have two places`);
    // Only in the author's own set can a number be meant as an alias.
    if (claim === 'fixed' && group !== record.group) claims.set(record, 'declared');
    if (binding !== undefined) claims.set(Object.assign(record, { binding }), 'host');
    if (exact) hostNames.set(record, exact);
    record.group = group;
  };
  const whole = entryFor(bindings, name);
  const isSplit = elements.length > 0 && !capabilities.bindingArrays;
  const single = !whole && !isSplit && elements.find((element) => element !== name && entryFor(bindings, element));
  if (single) refuseInterface(`'${single}' cannot be placed alone, since all of '${name}' is one binding`);

  if (accelerationStructure && whole) place(accelerationStructure, whole);
  const records = [buffers, textures, samplers].find(({ length }) => length > 0) ?? [];
  for (const [i, record] of records.entries()) {
    const isElement = isSplit && elements[i] !== name;
    const given: ResourcePlace | undefined = isElement
      ? (entryFor(bindings, elements[i]) ??
        (whole && { ...placeOfElement(whole, i), sampler: whole.sampler && placeOfElement(whole.sampler, i) }))
      : whole;
    if (!given) continue;
    place(record, given);
    if (records === textures && samplers[i])
      place(samplers[i], { ...given.sampler, group: given.sampler?.group ?? record.group });
  }
}
