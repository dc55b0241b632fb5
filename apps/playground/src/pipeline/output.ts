export interface Output {
  /** Each compiles by itself. A lone part has no name. */
  parts: { name: string; text: string }[];
  /** Absent where the output is a by-product of another step. */
  milliseconds?: number;
}

export function timed<T>(step: () => T): [result: T, milliseconds: number] {
  const start = performance.now();
  return [step(), performance.now() - start];
}

export function whole(text: string, milliseconds?: number): Output {
  return { parts: [{ name: '', text }], milliseconds };
}
