import fc from 'fast-check';
import { goldenFiles } from './golden';

export const HEADER_SIZE = 20;
const binaries = goldenFiles().map(({ bytes }) => bytes);

/** A golden file with one to three of the bytes after its header changed. */
const mutants = fc
  .tuple(
    fc.constantFrom(...binaries),
    fc.array(fc.tuple(fc.nat(), fc.oneof(fc.constantFrom(1, 2, 4, 8), fc.integer({ min: 1, max: 255 }))), {
      minLength: 1,
      maxLength: 3,
    }),
  )
  .map(([original, flips]) => {
    const bytes = original.slice();
    for (const [place, bits] of flips) {
      const at = HEADER_SIZE + (place % (bytes.length - HEADER_SIZE));
      bytes[at] = original[at] ^ bits;
    }
    return bytes;
  });

export const seeded = (numRuns) => fc.sample(mutants, { seed: 7, numRuns, unbiased: true });
