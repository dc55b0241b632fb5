import { times } from '@tepui/base';
import type { NirVariable } from '@tepui/nir';
import { entryFor, refuseInterface } from '../../layout/host-entries';
import type { Module } from '../module';

/** The name that the host wants at each location, by the attribute that a port there starts with. */
function portNames({ shader, context: { layout, options } }: Module, mode: 'in' | 'out'): [string, string][] {
  const isVarying = (shader.stage === 'vertex') === (mode === 'out');
  if (!isVarying && mode === 'out') return [];
  const [slots, places] = isVarying ? [layout.varyings, options.varyings] : [layout.attributes, options.attributes];
  return slots.flatMap(({ name: key, location, locationCount }) => {
    const name = entryFor(places, key)?.name;
    return times(name ? locationCount : 0, (i): [string, string] => [
      `@location(${location + i})`,
      `${name}${locationCount > 1 ? `_${i}` : ''}`,
    ]);
  });
}

/** Fills `module.fixedNames`, once each binding and each location has a variable of its own. */
export function fixNames(module: Module): void {
  const { shader, context, fixedNames } = module;
  const { hostNames, layout, options } = context;
  if (hostNames.size === 0 && !options.attributes && !options.varyings) return;
  const ports = { in: portNames(module, 'in'), out: portNames(module, 'out') };
  // An output is a member of a struct, so it hides nothing.
  const owners = new Map(Object.values(layout.entryPoints).map((name) => [name, 'an entry point']));
  const fix = (variable: NirVariable, name: string | undefined, owner: string): void => {
    if (!name) return;
    const key = variable.mode === 'out' ? `out.${name}` : name;
    if (owners.has(key)) refuseInterface(`${owners.get(key)} and ${owner} are both named '${name}'`);
    owners.set(key, owner);
    fixedNames.set(variable, name);
  };
  for (const variable of shader.globals) {
    const resource = module.resources.get(variable);
    const binding = resource && (resource.buffers[0] ?? resource.textures[0] ?? resource.samplers[0]);
    if (binding) fix(variable, hostNames.get(binding), `'${binding.name}'`);
    if (variable.mode !== 'in' && variable.mode !== 'out') continue;
    const port = ports[variable.mode].find(([start]) => module.attributes.get(variable)?.startsWith(start));
    if (port) fix(variable, port[1], `the ${variable.mode}put at ${port[0]}`);
  }
}
