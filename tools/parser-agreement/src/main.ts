import { isDeepStrictEqual, parseArgs } from 'node:util';
import { readCases } from '@tepui/corpus';
import { type ParseOptions, parse } from '@tepui/glsl-parser';
import { parseWithOhm } from '@tepui/glsl-parser/ohm';

const USAGE = `Usage: pnpm conformance:parsers [--match REGEX] FILE.jsonl.gz...

Parses each shader of the corpus files with both parsers, and lists those whose verdicts or trees differ.`;

function findDifference(source: string, options: ParseOptions): string | undefined {
  const byHand = parse(source, options);
  const byOhm = parseWithOhm(source, options);
  const fault = [...byHand.diagnostics, ...byOhm.diagnostics].find(({ code }) => code === 'internal-error');
  if (fault) return fault.message;
  if (byHand.ok && byOhm.ok) return isDeepStrictEqual(byHand.ast, byOhm.ast) ? undefined : 'the trees differ';
  if (byHand.ok === byOhm.ok) return undefined;
  const error = (byHand.ok ? byOhm : byHand).diagnostics.find(({ severity }) => severity === 'error');
  return `only ${byHand.ok ? 'Ohm' : 'the hand-written parser'} refuses it: ${error?.message}`;
}

/** Gives the number of shaders on which the parsers differ. */
function compareFile(path: string, wanted: RegExp): number {
  // Many cases share a shader, and Ohm is slow.
  const seen = new Set<string>();
  let differing = 0;
  // A case that is not GLSL has no shaders.
  for (const { id, api, extensions, shaders = [] } of readCases(path)) {
    if (!wanted.test(id)) continue;
    for (const { stage, source } of shaders) {
      const options = { stage, api, extensions: api.startsWith('webgl') ? extensions : undefined };
      const key = JSON.stringify([options, source]);
      if (seen.has(key)) continue;
      seen.add(key);
      const difference = findDifference(source, options);
      if (!difference) continue;
      differing++;
      console.log(`${id} (${stage}): ${difference}`);
    }
  }
  console.log(`${path}: the parsers agree on ${seen.size - differing} of ${seen.size} distinct shaders`);
  return differing;
}

const { values, positionals } = parseArgs({ options: { match: { type: 'string' } }, allowPositionals: true });
if (positionals.length === 0) {
  console.error(USAGE);
  process.exitCode = 2;
} else {
  const counts = positionals.map((path) => compareFile(path, new RegExp(values.match ?? '')));
  process.exitCode = counts.some((count) => count > 0) ? 1 : 0;
}
