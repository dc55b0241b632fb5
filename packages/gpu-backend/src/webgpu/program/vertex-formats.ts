/** The formats of `vertexAttribPointer`, spelt as WebGPU spells the ones that it has. */

export const KINDS = ['uint', 'sint', 'unorm', 'snorm', 'float'] as const;

export interface VertexFormat {
  readonly name: string;
  readonly kind: (typeof KINDS)[number];
  /** Of a component. 10 stands for 10, 10, 10 and 2. */
  readonly bits: number;
  readonly components: number;
  readonly isBgra: boolean;
  /** In bytes. */
  readonly size: number;
  readonly isNative: boolean;
}

export const FOUR_WORDS: VertexFormat = {
  name: 'uint32x4',
  kind: 'uint',
  bits: 32,
  components: 4,
  isBgra: false,
  size: 16,
  isNative: true,
};

const SPELLING = /^(?:([a-z]+)(8|16|32)(?:x([234]))?|([a-z]+)10-10-10-2|unorm8x4-bgra)$/;

export function parseFormat(name: string): VertexFormat | undefined {
  const match = SPELLING.exec(name);
  if (!match) return undefined;
  const [, plain, width, count = 1, packed] = match;
  const kind = KINDS.find((known) => known === (plain ?? packed ?? 'unorm'));
  const bits = packed ? 10 : Number(width ?? 8);
  if (!kind || (kind === 'float' && bits < 16)) return undefined;
  const components = plain ? Number(count) : 4;
  const isNative = packed ? kind === 'unorm' : bits === 32 ? kind !== 'unorm' && kind !== 'snorm' : components !== 3;
  const size = packed ? 4 : (bits / 8) * components;
  return { name, kind, bits, components, isBgra: !plain && !packed, size, isNative };
}
