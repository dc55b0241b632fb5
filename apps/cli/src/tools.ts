// The command again, with the tools for people at a desk. It is a script of its own, so that builds never load them.
import { runCommandLine as runWith } from './command-line';
import type { ToolLoaders } from './tools/subcommands';

const LOADERS: ToolLoaders = {
  lint: () => import('./tools/lint/run'),
  fmt: () => import('./tools/fmt'),
  render: () => import('./tools/render'),
  probe: () => import('./tools/probe'),
  lsp: () => import('./tools/lsp/server'),
};

export function runCommandLine(args: readonly string[]): Promise<number> {
  return runWith(args, LOADERS);
}

export async function runPainter(): Promise<void> {
  await (await import('./tools/draw/threads')).servePainter();
}
