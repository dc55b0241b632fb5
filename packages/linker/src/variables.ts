/** How the linker tells globals apart and names them. */
import { type StructType, type Type, type Variable, type VariableMode, withoutArrays } from '@tepui/glsl-ir';
import { isPerVertex, layOut, type MemoryLayout } from '@tepui/glsl-ir/internal';
import type { Stage } from '@tepui/glsl-parser';

export function blockOf(variable: Variable): StructType | undefined {
  const type = withoutArrays(variable.type);
  return type.kind === 'struct' && type.isBlock ? type : undefined;
}

/** The name by which other shaders know a variable: a block goes by its own name, not its instance's. */
export function interfaceName(variable: Variable): string {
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
  'spec-constant': 'specialisation constant',
};

export function describeMode(mode: VariableMode): string {
  return MODE_NAMES[mode];
}

/** "uniform 'time'", "output block 'Vertex'". */
export function describeVariable(variable: Variable): string {
  return `${MODE_NAMES[variable.mode]}${blockOf(variable) ? ' block' : ''} '${interfaceName(variable)}'`;
}

/** The type of an input or an output for one vertex. */
export function exchangedType(stage: Stage, { type, mode, qualifiers }: Variable): Type {
  return type.kind === 'array' && isPerVertex(stage, mode, qualifiers) ? type.element : type;
}

/** How many values of the innermost element type there are. */
export function elementCount(type: Type): number {
  let count = 1;
  for (let inner = type; inner.kind === 'array'; inner = inner.element) count *= inner.length;
  return count;
}

/** A uniform or a buffer that all stages share. Subroutine uniforms belong to one stage. */
export function isResource({ mode, type }: Variable): boolean {
  return mode === 'buffer' || (mode === 'uniform' && withoutArrays(type).kind !== 'subroutine');
}

/** The layout of one instance of a uniform or buffer block. `shared` and `packed` are laid out as std140. */
export function blockLayout({ type, qualifiers }: Variable): MemoryLayout {
  return layOut(withoutArrays(type), qualifiers.packing === 'std430' ? 'std430' : 'std140', false);
}
