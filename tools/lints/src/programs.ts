import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readCases } from '@tepui/corpus';
import type { FileReader, ProgramSetup } from '@tepui/language-service';

export interface Sample {
  readonly setup: ProgramSetup;
  readonly readFile: FileReader;
}

function ofCorpus(file: string): Sample[] {
  return readCases(file).map(({ id, shaders, api, extensions, link }) => {
    const named = shaders.map(({ stage, source }, index) => ({ stage, source, path: `${id}#${index}` }));
    const options = { api, extensions: api.startsWith('webgl') ? extensions : undefined };
    return {
      setup: {
        shaders: named.map(({ path, stage }) => ({ path, stage })),
        dialect: { name: 'none' },
        options,
        link: link ? {} : { separable: true },
      },
      readFile: (path) => named.find((each) => each.path === path)?.source,
    };
  });
}

/** Each file is a library, as an editor takes it when it is opened alone. */
function ofLibrary(directory: string): Sample[] {
  const readFile: FileReader = (path) => (existsSync(path) ? readFileSync(path, 'utf8') : undefined);
  return readdirSync(directory, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.glsl'))
    .sort()
    .map((name) => ({
      setup: { shaders: [{ path: join(directory, name), stage: 'fragment' }], options: { library: true } },
      readFile,
    }));
}

export function samplesOf(input: string): Sample[] {
  return input.endsWith('.jsonl.gz') ? ofCorpus(input) : ofLibrary(input);
}
