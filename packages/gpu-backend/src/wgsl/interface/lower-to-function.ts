/** For a host that owns the entry point: `main` is handed what it reads, and returns what it writes. */

import { NO_POSITION } from '@tepui/base';
import { createField, structOf } from '@tepui/glsl-ir';
import { interfaceName } from '@tepui/linker';
import { lowerGlobalsToParameters, mainOf, type NirVariable, rewriteFunction } from '@tepui/nir';
import type { GpuContext } from '../../legalize/context';
import type { Module } from '../module';
import { findUsedOutsideMain, internalize, isInput } from './variables';

/** Each is a parameter of its own, so none goes in a buffer. */
export function keepUniformsLoose({ looseBlocks, resources }: GpuContext): void {
  for (const { uniforms } of looseBlocks.splice(0))
    for (const variable of uniforms.flatMap(({ declarations }) => declarations)) resources.delete(variable);
}

function hand({ shader, handed }: Module, isHanded: (variable: NirVariable) => boolean): void {
  handed.push(...(lowerGlobalsToParameters(shader, isHanded).get(mainOf(shader)) ?? []));
}

export function handUniforms(module: Module): void {
  hand(module, ({ mode, type }) => mode === 'uniform' && !type.hasOpaque);
}

function returnOutputs(module: Module): void {
  const { shader } = module;
  const outputs = shader.globals.filter(({ mode }) => mode === 'out');
  if (outputs.length === 0) return;
  const main = mainOf(shader);
  const fields = outputs.map((output) => createField(interfaceName(output), output.type));
  main.returnType = structOf(shader.stage === 'vertex' ? 'VertexOutput' : 'FragmentOutput', fields, NO_POSITION);
  findUsedOutsideMain(module);
  for (const output of outputs) internalize(module, output);
  shader.globals = shader.globals.filter(({ mode }) => mode !== 'local');
  rewriteFunction(main, (instruction, b) => {
    if (instruction.op !== 'return') return undefined;
    instruction.args = [
      b.construct(
        main.returnType,
        outputs.map(({ place }) => b.load(place)),
      ),
    ];
    return instruction;
  });
}

/** Images and storage buffers keep their bindings: WGSL passes the latter only with an optional feature. */
export function lowerToFunction(module: Module): void {
  hand(module, (variable) => isInput(variable) || (variable.mode === 'uniform' && variable.type.kind !== 'image'));
  returnOutputs(module);
}
