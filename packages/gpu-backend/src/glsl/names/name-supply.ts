import { Namer } from '../../text/namer';
import { withoutReservedPrefix } from './reserved';
import { ShortNames } from './short-names';

/** Gives out names for which `isTaken` is false. Those given since `enter` come free at `leave`. */
export interface NameSupply {
  claim(wanted: string): string;
  enter(): void;
  leave(): void;
}

/** With a suffix, it is still within the 256 characters that WebGL 1 allows. */
const LONGEST_STEM = 240;

export function readableSupply(isTaken: (name: string) => boolean, prefix = ''): NameSupply {
  const namer = new Namer(isTaken);
  return {
    claim: (wanted) => namer.claim(withoutReservedPrefix(prefix + wanted).slice(0, LONGEST_STEM)),
    enter: () => namer.enter(),
    leave: () => namer.leave(),
  };
}

export function shortSupply(kind: 'local' | 'global', isTaken: (name: string) => boolean): NameSupply {
  const names = new ShortNames(kind);
  const scopes: number[] = [];
  let next = 0;
  return {
    claim: () => {
      while (isTaken(names.at(next))) next++;
      return names.at(next++);
    },
    enter: () => void scopes.push(next),
    leave: () => {
      next = scopes.pop() ?? 0;
    },
  };
}
