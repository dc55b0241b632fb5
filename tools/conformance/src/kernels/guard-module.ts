/** Gives what is undefined in a SPIR-V module another result than lavapipe does, so that a run that depends on it shows. */
import { spawnSync } from 'node:child_process';
import { spirvOptPath } from '../drivers/installation';

const [BOUND_WORD, HEADER_WORDS] = [3, 5];
const OP = { extInstImport: 11, extInst: 12, typeInt: 21, typeVector: 23, constant: 43, constantComposite: 44 };
/** `OpUDiv`, `OpSDiv`, `OpUMod`, `OpSRem` and `OpSMod`. */
const DIVISIONS = [134, 135, 137, 138, 139];
const UNSIGNED_MAX = 41;

function instruction(opcode: number, ...operands: number[]): number[] {
  return [((operands.length + 1) << 16) | opcode, ...operands];
}

/** An integer divisor of 0 becomes 1. */
function guardDivisions(code: Uint32Array): Uint32Array {
  const instructions: number[][] = [[...code.subarray(0, HEADER_WORDS)]];
  /** The constant 1 of each integer type. */
  const ones = new Map<number, number>();
  let [nextId, standardSet] = [code[BOUND_WORD], 0];
  for (let at = HEADER_WORDS; at < code.length; at += code[at] >>> 16) {
    const words = code.slice(at, at + (code[at] >>> 16));
    const [opcode, type] = [words[0] & 0xffff, words[1]];
    if (opcode === OP.extInstImport && Buffer.from(words.buffer).includes('GLSL.std.450')) standardSet = words[1];
    const one = ones.get(type);
    if (one && DIVISIONS.includes(opcode)) {
      instructions.push(instruction(OP.extInst, type, nextId, standardSet, UNSIGNED_MAX, words[4], one));
      words[4] = nextId++;
    }
    instructions.push([...words]);
    const component = opcode === OP.typeVector && ones.get(words[2]);
    if (component)
      instructions.push(instruction(OP.constantComposite, type, nextId, ...Array(words[3]).fill(component)));
    // A module that only stores narrower integers cannot have constants of them.
    else if (opcode === OP.typeInt && words[2] === 32) instructions.push(instruction(OP.constant, type, nextId, 1));
    else continue;
    ones.set(type, nextId++);
  }
  instructions[0][BOUND_WORD] = nextId;
  return Uint32Array.from(instructions.flat());
}

function clampIndices(code: Uint32Array): Uint32Array {
  const args = ['--graphics-robust-access', '--skip-validation', '-o', '-', '-'];
  const { error, status, stdout, stderr } = spawnSync(spirvOptPath(), args, { input: code, maxBuffer: 1 << 26 });
  if (error || status !== 0) throw error ?? new Error(`spirv-opt: ${stderr}`);
  return new Uint32Array(Uint8Array.from(stdout).buffer);
}

/** Neighbours in a workgroup swap their work, so that a race between two has another winner. */
export function swapInvocations(source: string, workgroupSize: readonly number[]): string {
  const [x, y, z] = workgroupSize.map((size) => (size & -size) - 1);
  const [width, height] = workgroupSize;
  const local = `(gl_LocalInvocationID ^ uvec3(${x}, ${y}, ${z}))`;
  const swapped: Readonly<Record<string, string>> = {
    gl_LocalInvocationID: local,
    gl_GlobalInvocationID: `(gl_GlobalInvocationID - gl_LocalInvocationID + ${local})`,
    gl_LocalInvocationIndex: `(${local}.x + ${width}u * (${local}.y + ${height}u * ${local}.z))`,
  };
  return source.replace(/\bgl_\w+/g, (name) => swapped[name] ?? name);
}

export function guardModule(code: Uint32Array): Uint32Array {
  return clampIndices(guardDivisions(code));
}
