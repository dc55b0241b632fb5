/** What the commands share: choosing cases, and the exit status. */
import { Command, InvalidArgumentError } from 'commander';
import type { Selection } from './cases';

export interface CorpusOptions extends Selection {
  readonly min: number;
  readonly outDir: string;
}

export function parseNumber(text: string): number {
  if (!/^\d+(\.\d+)?$/.test(text)) throw new InvalidArgumentError('It must be a number.');
  return Number(text);
}

export function corpusCommand(name: string, description: string): Command {
  return new Command(name)
    .description(description)
    .argument('<files...>', 'corpus files (.jsonl.gz)')
    .option('--match <regex>', 'only the cases whose id, group or version matches', (text) => new RegExp(text))
    .option('--ids <file>', 'only the cases that this file lists, one id a line')
    .option('--sample <count>', 'a fixed sample of the cases', parseNumber)
    .option('--all', 'optional cases too')
    .option('--min <percent>', 'succeed if this share of the judged cases passes', parseNumber, 100)
    .option('--out-dir <directory>', 'where failed ids and pictures go', 'out/conformance');
}

/** Exits with what `action` gives, or with 2 if it could not be done at all. */
export async function execute<Options extends CorpusOptions>(
  command: Command,
  action: (files: string[], options: Options) => Promise<number>,
): Promise<void> {
  try {
    command.parse();
    process.exitCode = await action(command.args, command.opts<Options>());
  } catch (error) {
    console.error(`error: ${error instanceof Error ? error.message : error}`);
    process.exitCode = 2;
  }
}
