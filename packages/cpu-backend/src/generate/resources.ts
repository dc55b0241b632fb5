/** Lays out the uniforms and lists the storage blocks, which the stages share. */
import { getOrMake, times } from '@tepui/base';
import { blockLayout, blockOf, leastSize, type Type, type Variable } from '@tepui/glsl-ir';
import { interfaceName, type Program } from '@tepui/linker';
import type { NirProgram, NirVariable } from '@tepui/nir';
import type { Manifest, Port } from '../runtime/manifest';
import { allocateCommon, literal, type ProgramContext } from './context';
import { cellCount, shapeOf, unsupportedPart } from './shapes';

interface Resources extends Pick<Manifest, 'uniforms' | 'buffers'> {
  /** The statements that give uniforms their first values. */
  readonly initializers: string[];
}

const BUILTIN_VALUES: ReadonlyMap<string, readonly number[]> = new Map([
  ['gl_DepthRange', [0, 1, 1]],
  ['gl_NumSamples', [1]],
]);

/** Blocks have a name space of their own. */
export function uniformKey(variable: Variable | NirVariable): string {
  return `${blockOf(variable) ? 'block' : 'loose'} ${interfaceName(variable)}`;
}

function portsOf(variable: Variable | NirVariable, address: number): Port[] {
  const shape = shapeOf(variable.type);
  if (variable.name === '' && shape.kind === 'struct')
    return shape.fields.map((field) => ({ ...field, address: address + field.address }));
  return [{ name: interfaceName(variable), shape, address }];
}

function elementNames(name: string, type: Type): string[] {
  return type.kind === 'array' ? times(type.length, (i) => elementNames(`${name}[${i}]`, type.element)).flat() : [name];
}

function initialValue(variable: Variable | NirVariable): readonly number[] | undefined {
  const { initializer } = variable;
  if (!initializer) return BUILTIN_VALUES.get(variable.name);
  if ('op' in initializer) return initializer.data.map(Number);
  return initializer.kind === 'constant' ? initializer.values.map(Number) : undefined;
}

/** Those that no stage uses are here too, so that setting one is no mistake. */
export function planResources(cx: ProgramContext, program: Program, nir: NirProgram): Resources {
  const declared = [
    ...nir.shaders.flatMap((shader) => shader.globals),
    ...program.stages.flatMap((stage) => stage.globals.map(({ variable }) => variable)),
  ];
  const uniforms: Port[] = [];
  const instances: Port[] = [];
  const buffers: { name: string; size: number }[] = [];
  const initializers = new Map<string, string>();
  // Stages can give an implicitly sized array different lengths.
  for (const variable of declared.toSorted((a, b) => cellCount(b.type) - cellCount(a.type))) {
    const name = interfaceName(variable);
    if (variable.mode === 'buffer' && blockOf(variable) && !cx.buffers.has(name)) {
      cx.buffers.set(name, buffers.length);
      const size = leastSize(blockLayout(variable));
      buffers.push(...elementNames(name, variable.type).map((element) => ({ name: element, size })));
    }
    if (variable.mode !== 'uniform' || unsupportedPart(variable.type)) continue;
    const address = getOrMake(cx.uniforms, uniformKey(variable), () => allocateCommon(cx, cellCount(variable.type)));
    const ports = portsOf(variable, address.offset);
    uniforms.push(...ports);
    if (variable.name !== '' && variable.name !== name) instances.push({ ...ports[0], name: variable.name });
    const values = initialValue(variable);
    if (values) initializers.set(name, `C.set([${values.map(literal)}],${address.offset});`);
  }
  const byName = new Map([...uniforms, ...instances].reverse().map((port) => [port.name, port]));
  return { uniforms: [...byName.values()].reverse(), buffers, initializers: [...initializers.values()] };
}
