/** How the linker tells globals apart and names them. */

import type { Variable, VariableMode } from '@tepui/glsl-ir';
import { baseKind, blockOf } from '@tepui/glsl-ir';

/** The name by which other shaders know a variable: a block goes by its own name, not its instance's. */
export function interfaceName(variable: Pick<Variable, 'name' | 'type'>): string {
  return blockOf(variable)?.name ?? variable.name;
}

/** Equal for the declarations of one global. Each kind of block has a name space of its own. */
export function linkKey(variable: Variable): string {
  const block = blockOf(variable);
  return block ? `${variable.mode} ${block.name}` : variable.name;
}

const MODE_NAMES: Readonly<Partial<Record<VariableMode, string>>> = {
  in: 'input',
  out: 'output',
  shared: 'shared variable',
  'system-value': 'input',
  taskPayloadSharedEXT: 'task payload',
  'spec-constant': 'specialisation constant',
};

export function describeMode(mode: VariableMode): string {
  return MODE_NAMES[mode] ?? mode;
}

/** "uniform 'time'", "output block 'Vertex'". */
export function describeVariable(variable: Variable): string {
  return `${describeMode(variable.mode)}${blockOf(variable) ? ' block' : ''} '${interfaceName(variable)}'`;
}

/** A uniform or a buffer that all stages share. Subroutine uniforms belong to one stage. */
export function isResource(variable: Variable): boolean {
  return variable.mode === 'buffer' || (variable.mode === 'uniform' && baseKind(variable) !== 'subroutine');
}
