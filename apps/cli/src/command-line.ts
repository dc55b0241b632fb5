import { present, printable } from '@tepui/base';
import { InputError } from '@tepui/shader-build/files/input-error';
import { Command, CommanderError, Option } from 'commander';
import { version } from '../package.json';
import {
  buildOptions,
  cacheDirOption,
  type Flags,
  optimizeOption,
  outputOption,
  reportOptions,
  runOptions,
  sourceOptions,
} from './flags';
import { print, printError } from './output';
import { printInputError } from './report';
import { Status } from './status';
import type { Subcommand } from './subcommand';
import { listTools, type ToolLoaders } from './tools/subcommands';

function listSubcommands(): Subcommand[] {
  const reading = (): Option[] => [...sourceOptions(), ...reportOptions()];
  const json = (): Option => new Option('--json', 'print JSON instead of a table');
  const output = (): Option => outputOption('write to this file instead of standard output');
  return [
    {
      usage: 'check [inputs...]',
      description: 'compile and link shaders, and report their errors',
      options: [
        ...reading(),
        new Option('--no-link', 'compile each file by itself'),
        new Option('--json', "short for '--diagnostics json'").implies({ diagnostics: 'json' }),
        ...runOptions(),
      ],
      examples: [
        'check shaders/',
        'check src/ index.html',
        'check wave.vert wave.frag --api webgl2 -DFOG',
        'check --link mesh.vert lit.frag',
        'check src/ --dialect three',
        'check - --stage frag < wave.glsl',
      ],
      load: () => import('./commands/check'),
    },
    {
      usage: 'build [inputs...]',
      description: 'write WGSL, SPIR-V, GLSL or a program binary',
      options: [...buildOptions(), ...reading(), ...runOptions()],
      examples: [
        'build shaders/ --target wgsl --out-dir out',
        'build wave.vert wave.frag --target glsl --minify --out-dir out',
        'build blur.comp --api vulkan -o blur.spv --depfile blur.d',
        'build --watch    # the programs of tepui.config.json',
      ],
      load: () => import('./commands/build'),
    },
    {
      usage: 'reflect [inputs...]',
      description: "list a program's inputs, outputs, uniforms and blocks",
      options: [json(), output(), ...reading()],
      examples: ['reflect wave.vert wave.frag', 'reflect out/wave.tepui --json'],
      load: () => import('./commands/reflect'),
    },
    {
      usage: 'types [inputs...]',
      description: 'write TypeScript declarations for shaders imported through a bundler',
      options: [output(), ...reading()],
      examples: ['types src/ -o src/shaders.d.ts'],
      load: () => import('./commands/types'),
    },
    {
      usage: 'preprocess [inputs...]',
      description: 'print shaders with their directives obeyed and macros expanded',
      options: [output(), ...reading()],
      examples: ['preprocess wave.frag -DLIGHTS=4 -I lib'],
      load: () => import('./commands/preprocess'),
    },
    {
      usage: 'dump [inputs...]',
      description: "print one of the compiler's intermediate forms",
      options: [
        new Option('--form <form>', 'which form').choices(['ast', 'ir', 'nir']).default('nir'),
        optimizeOption(),
        output(),
        ...reading(),
      ],
      examples: ['dump --form ast wave.frag', 'dump --form nir -O0 wave.vert wave.frag'],
      load: () => import('./commands/dump'),
    },
    {
      usage: 'inspect <binary>',
      description: 'describe a .tepui file',
      options: [json()],
      examples: ['inspect out/wave.tepui'],
      load: () => import('./commands/inspect'),
    },
    {
      usage: 'cache <stats|clear>',
      description: 'measure or empty the program cache',
      options: [cacheDirOption(), json()],
      examples: ['cache stats', 'cache clear --cache-dir .cache'],
      load: () => import('./commands/cache'),
    },
  ];
}

/** They have other tools' flags and exit statuses, so commander only lists them. */
const DROP_INS = [
  { name: 'glslc', tool: 'glslc', load: () => import('./drop-in/glslc') },
  { name: 'glslang', tool: 'glslangValidator', load: () => import('./drop-in/glslang') },
];

const OVERVIEW = `
Inputs are files, directories, globs, or '-' for standard input. Files that share a base name form a program.
Settings come from tepui.config.json, if there is one, and so do the programs if no inputs are named.
Exit status: 0 fine, 1 errors in shaders, 2 wrong usage or a file that cannot be read or written.
`;

function describeExamples(examples: readonly string[]): string {
  return `\nExamples:\n${examples.map((example) => `  tepui ${example}`).join('\n')}`;
}

/** glslc's spellings that commander cannot take as they are. */
function translateHabit(argument: string): string {
  return argument === '-O' ? '-O1' : argument.replace(/^-fshader-stage=/, '--stage=');
}

export async function runCommandLine(args: readonly string[], tools?: ToolLoaders): Promise<number> {
  const dropIn = DROP_INS.find(({ name }) => name === args[0]);
  if (dropIn) return (await dropIn.load()).run(args.slice(1));

  let status = Status.Fine;
  const subcommands = [...listSubcommands(), ...listTools(tools)];
  const tepui = new Command('tepui')
    .description('Checks and links GLSL, and translates it to WGSL, SPIR-V or minified GLSL.')
    .version(version, '-v, --version')
    .exitOverride()
    .configureOutput({
      writeOut: print,
      writeErr: printError,
      outputError: (text, write) => write(text.split('\n').map(printable).join('\n')),
    })
    .showHelpAfterError("(add '--help' for the options and some examples)")
    .addHelpText('after', OVERVIEW + describeExamples(subcommands.slice(0, 3).map(({ examples }) => examples[0])));
  for (const { usage, description, options, examples, load } of subcommands) {
    const command = tepui.command(usage).description(description).addHelpText('after', describeExamples(examples));
    for (const option of options) command.addOption(option);
    // Only `build` caches, but a script can give every command the same flag.
    if (options.every(({ long }) => long !== '--no-cache')) command.addOption(new Option('--no-cache').hideHelp());
    command.action(async (): Promise<void> => {
      status = await (await present(load, 'this script lacks the subcommand')()).run(
        command.args,
        command.opts<Flags>(),
      );
    });
  }
  for (const { name, tool } of DROP_INS)
    tepui.command(name).description(`stand in for ${tool}, with the flags that 'tepui ${name} --help' lists`);

  try {
    await tepui.parseAsync(args.map(translateHabit), { from: 'user' });
    return status;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? Status.Fine : Status.BadInput;
    if (!(error instanceof InputError)) throw error;
    printInputError(error.message);
    return Status.BadInput;
  }
}
