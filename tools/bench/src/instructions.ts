const HEADER_WORDS = 5;
const OP_FUNCTION = 54;
const OP_FUNCTION_END = 56;

/** The instructions between each OpFunction and its OpFunctionEnd. */
export function countBodyInstructions(module: Uint32Array): number {
  let count = 0;
  let inside = false;
  for (let at = HEADER_WORDS; at < module.length; at += module[at] >>> 16) {
    const opcode = module[at] & 0xffff;
    if (opcode === OP_FUNCTION || opcode === OP_FUNCTION_END) inside = opcode === OP_FUNCTION;
    else if (inside) count++;
  }
  return count;
}
