import { Option } from 'commander';
import { reportOptions } from '../flags';
import type { Loader, Subcommand } from '../subcommand';
import type { ToolName } from './names';

export type ToolLoaders = Readonly<Record<ToolName, Loader>>;

export function listTools(loaders?: ToolLoaders): Subcommand[] {
  return [
    {
      usage: 'fmt <inputs...>',
      description: 'format shader files in place, as .editorconfig says',
      options: [
        new Option('--check', 'write nothing, and list the files that would change'),
        new Option('--stdin-path <file>', 'the file that standard input stands for'),
        ...reportOptions(),
      ],
      examples: ['fmt shaders/', 'fmt --check .', 'fmt - --stdin-path shaders/wave.frag < wave.frag'],
      load: loaders?.fmt,
    },
  ];
}
