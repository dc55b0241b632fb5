/** Adds the golden files that the current format lacks. Run it with `tsx --conditions @tepui/source`. */
import { existsSync, writeFileSync } from 'node:fs';
import { emitGlsl, emitSpirv } from '@tepui/compiler';
import { FORMAT_VERSION } from '../container/container';
import { saveProgram } from '../index';
import { GOLDEN_DIRECTORY, listingOf } from './golden';
import { programOf, SAMPLES } from './samples';

for (const [name, sample] of Object.entries(SAMPLES)) {
  const file = (extension) => new URL(`${FORMAT_VERSION}-${name}.${extension}`, GOLDEN_DIRECTORY);
  if (existsSync(file('tepui'))) continue;
  const program = programOf(sample);
  const emitted = name === 'legacy' ? { glsl: emitGlsl(program), spirv: emitSpirv(program) } : {};
  writeFileSync(file('tepui'), saveProgram(program, { emitted }));
  writeFileSync(file('txt'), listingOf(program));
}
