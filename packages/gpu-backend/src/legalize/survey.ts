import type { NirShader, Opcode, Texture } from '@tepui/nir';
import { forEachInShader } from '@tepui/nir';

/** What a shader holds, found in one walk, so that each lowering that it does not need can skip its own. */
export interface Survey {
  readonly opcodes: Set<Opcode>;
  /** Those that give a matrix somewhere. */
  readonly matrixOpcodes: Set<Opcode>;
  readonly lookups: Texture[];
}

export function surveyShader(shader: NirShader): Survey {
  const opcodes = new Set<Opcode>();
  const matrixOpcodes = new Set<Opcode>();
  const lookups: Texture[] = [];
  forEachInShader(shader, (instruction) => {
    opcodes.add(instruction.op);
    if (instruction.type.kind === 'matrix') matrixOpcodes.add(instruction.op);
    if (instruction.op === 'texture') lookups.push(instruction);
  });
  return { opcodes, matrixOpcodes, lookups };
}

export function hasFetches({ lookups }: Survey): boolean {
  return lookups.some(({ data }) => data.action === 'fetch');
}
