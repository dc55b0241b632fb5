import { forEachInstruction, type NirShader, type Opcode } from '@tepui/nir';

/** What a shader holds, found in one walk, so that each lowering that it does not need can skip its own. */
export interface Survey {
  readonly opcodes: Set<Opcode>;
  /** Those that give a matrix somewhere. */
  readonly matrixOpcodes: Set<Opcode>;
}

export function surveyShader(shader: NirShader): Survey {
  const opcodes = new Set<Opcode>();
  const matrixOpcodes = new Set<Opcode>();
  for (const fn of shader.functions) {
    forEachInstruction(fn.body, ({ op, type }) => {
      opcodes.add(op);
      if (type.kind === 'matrix') matrixOpcodes.add(op);
    });
  }
  return { opcodes, matrixOpcodes };
}
