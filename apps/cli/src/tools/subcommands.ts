import { Option } from 'commander';
import { jobsOption, outputOption, reportOptions, sourceOptions } from '../flags';
import type { Loader, Subcommand } from '../subcommand';
import { probeOptions, renderOptions, sceneOptions } from './draw-flags';
import { lintOptions } from './lint/flags';
import type { ToolName } from './names';

export type ToolLoaders = Readonly<Record<ToolName, Loader>>;

export function listTools(loaders?: ToolLoaders): Subcommand[] {
  const drawing = (): Option[] => [...sceneOptions(), ...sourceOptions(), ...reportOptions()];
  return [
    {
      usage: 'lint [inputs...]',
      description: 'check shaders, and report slips and what differs between devices',
      options: [...lintOptions(), ...sourceOptions(), ...reportOptions()],
      examples: ['lint src/', 'lint src/ --fix', 'lint . --rule not-in-webgpu', 'lint . --sarif tepui.sarif'],
      load: loaders?.lint,
    },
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
    {
      usage: 'render <inputs...>',
      description: 'draw a fragment shader or a program to PNG, with no GPU',
      options: [
        outputOption("the PNG, with %04d for a frame's number (default: the program's name)"),
        ...renderOptions(),
        jobsOption(),
        ...drawing(),
      ],
      examples: [
        'render toy.glsl --size 1280x720 --time 2.5',
        'render blur.frag --texture map=photo.jpg -u radius=4 -o blurred.png',
        'render mesh.vert lit.frag --mesh sphere --frames 0..59 -o frames/%04d.png',
        'render wave.frag --compare mobile',
        'render wave.frag --compare expected/wave.png',
      ],
      load: loaders?.render,
    },
    {
      usage: 'probe <inputs...>',
      description: "explain one pixel: each variable's values, and where a NaN came from",
      options: [...probeOptions(), ...drawing()],
      examples: ['probe wave.frag --pixel 320,180', 'probe toy.glsl --pixel 10,20 --time 2.5 --json'],
      load: loaders?.probe,
    },
    {
      usage: 'lsp',
      description: 'serve an editor over the Language Server Protocol',
      options: [
        new Option('--stdio', 'talk on standard input and output, which is the only way'),
        // Some clients add it. The protocol's library reads it, and ends the server with that process.
        new Option('--clientProcessId <pid>').hideHelp(),
      ],
      examples: ['lsp --stdio'],
      load: loaders?.lsp,
    },
  ];
}
