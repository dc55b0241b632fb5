/** Adds the golden files that the current format lacks. Run it with `tsx --conditions @tepui/source`. */
import { existsSync, writeFileSync } from 'node:fs';
import { saveProgram } from '@tepui/program-binary';
import { FORMAT_VERSION } from '../../../program-binary/src/container/container';
import { GOLDEN_DIRECTORY, listingOf } from '../../../program-binary/src/testing/golden';
import { programOf, SAMPLES } from '../../../program-binary/src/testing/samples';
import { emitGlsl, emitSpirv } from '../index';

for (const [name, sample] of Object.entries(SAMPLES)) {
  const file = (extension) => new URL(`${FORMAT_VERSION}-${name}.${extension}`, GOLDEN_DIRECTORY);
  if (existsSync(file('tepui'))) continue;
  const program = programOf(sample);
  const emitted = name === 'legacy' ? { glsl: emitGlsl(program), spirv: emitSpirv(program) } : {};
  writeFileSync(file('tepui'), saveProgram(program, { emitted }));
  writeFileSync(file('txt'), listingOf(program));
}
