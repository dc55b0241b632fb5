/** How the linker tells globals apart and names them. */

import { type Variable, type VariableMode, withoutArrays } from '@tepui/glsl-ir';
import { blockOf } from '@tepui/glsl-ir/internal';

/** The name by which other shaders know a variable: a block goes by its own name, not its instance's. */
export function interfaceName(variable: Pick<Variable, 'name' | 'type'>): string {
  return blockOf(variable)?.name ?? variable.name;
}

/** Equal for the declarations of one global. Each kind of block has a name space of its own. */
export function linkKey(variable: Variable): string {
  const block = blockOf(variable);
  return block ? `${variable.mode} ${block.name}` : variable.name;
}

const MODE_NAMES: Readonly<Record<VariableMode, string>> = {
  local: 'variable',
  parameter: 'parameter',
  global: 'global',
  in: 'input',
  out: 'output',
  uniform: 'uniform',
  buffer: 'buffer',
  shared: 'shared variable',
  'system-value': 'input',
  'spec-constant': 'specialization constant',
};

export function describeMode(mode: VariableMode): string {
  return MODE_NAMES[mode];
}

/** "uniform 'time'", "output block 'Vertex'". */
export function describeVariable(variable: Variable): string {
  return `${MODE_NAMES[variable.mode]}${blockOf(variable) ? ' block' : ''} '${interfaceName(variable)}'`;
}

/** A uniform or a buffer that all stages share. Subroutine uniforms belong to one stage. */
export function isResource(variable: Variable): boolean {
  return (
    variable.mode === 'buffer' || (variable.mode === 'uniform' && withoutArrays(variable.type).kind !== 'subroutine')
  );
}
