/** Unwinds from the first rule of the IR that is broken. */
export class InvalidIr extends Error {}

export function invalid(reason: string): never {
  throw new InvalidIr(reason);
}
