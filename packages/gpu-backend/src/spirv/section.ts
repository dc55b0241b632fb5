/** One part of a module, as words. Plain arrays, since allocating a typed array costs more than a small shader does. */
export class Section {
  readonly words: number[] = [];

  add(opcode: number, operands: readonly number[]): void {
    const { words } = this;
    words.push(((operands.length + 1) << 16) | opcode);
    for (const operand of operands) words.push(operand);
  }

  addResult(opcode: number, type: number, id: number, operands: readonly number[]): void {
    const { words } = this;
    words.push(((operands.length + 3) << 16) | opcode, type, id);
    for (const operand of operands) words.push(operand);
  }
}

/** Appends a literal string, which is ended and padded with zeros. */
export function withBytes(operands: number[], bytes: ArrayLike<number>): number[] {
  for (let i = 0; i <= bytes.length; i += 4) {
    let word = 0;
    for (let j = Math.min(i + 3, bytes.length - 1); j >= i; j--) word = (word << 8) | bytes[j];
    operands.push(word);
  }
  return operands;
}

/** The same for text, as UTF-8. */
export function withString(operands: number[], text: string): number[] {
  const { length } = operands;
  // Nearly every string is a GLSL identifier, which is ASCII and needs no encoder.
  let word = 0;
  for (let i = 0; i < text.length; i++) {
    const char = text.charCodeAt(i);
    if (char > 127) return withBytes(operands.slice(0, length), new TextEncoder().encode(text));
    word |= char << ((i & 3) * 8);
    if ((i & 3) < 3) continue;
    operands.push(word);
    word = 0;
  }
  operands.push(word);
  return operands;
}
