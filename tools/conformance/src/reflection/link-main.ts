import { join } from 'node:path';
import { reflectOnWebGl } from '../drivers/gl/chromium';
import { type CorpusOptions, corpusCommand, execute } from '../harness/command';
import { checkWebGlPrograms } from '../harness/webgl-check';
import { type EmitOptions, emitGlslSource } from '../routes';
import { differences, factsOfWebGl } from './differences';

interface LinkOptions extends CorpusOptions {
  readonly optimize: boolean;
  readonly minify?: boolean;
  readonly glslVersion?: NonNullable<EmitOptions>['version'];
}

const command = corpusCommand(
  'conformance:link',
  "Links the compiler's GLSL in Chromium, and checks that a host sees the interface of the source.",
)
  .option('--no-optimize', 'emit with the optimiser off')
  .option('--minify', 'emit minified GLSL')
  .option('--glsl-version <version>', "emit this version of GLSL, such as '300 es'");

await execute<LinkOptions>(command, (files, options) =>
  checkWebGlPrograms(files, options, join(options.outDir, 'failed-link.txt'), async (test) => {
    const { optimize, minify, glslVersion } = options;
    const ours = await reflectOnWebGl(emitGlslSource(test, { emit: { optimize, minify, version: glslVersion } }));
    // Only what can affect the result has to stay, so it is the output's facts that the source must share.
    return differences(factsOfWebGl(ours), factsOfWebGl(await reflectOnWebGl(test)));
  }),
);
