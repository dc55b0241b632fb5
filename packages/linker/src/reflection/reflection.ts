/** The program as GL's program interface queries describe it. Plain JSON. */
export interface Reflection {
  inputs: { name: string; type: string }[];
}
