import { join } from 'node:path';
import { reflectOnWebGl } from '../drivers/gl/chromium';
import { corpusCommand, execute } from '../harness/command';
import { checkWebGlPrograms } from '../harness/webgl-check';
import { buildProgram } from '../routes';
import { differences, factsOfReflection, factsOfWebGl } from './differences';

const command = corpusCommand(
  'conformance:reflection',
  "Compares the linker's reflection with what WebGL reports in Chromium.",
);

await execute(command, (files, options) =>
  checkWebGlPrograms(files, options, join(options.outDir, 'failed-reflection.txt'), async (test) =>
    differences(factsOfWebGl(await reflectOnWebGl(test)), factsOfReflection(buildProgram(test).reflection)),
  ),
);
