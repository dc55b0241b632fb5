#!/usr/bin/env node
import { loadBundle, loadTools } from './load-bundle';
import { TOOL_NAMES } from './tools/names';

const args = process.argv.slice(2);
const load = TOOL_NAMES.some((name) => name === args[0]) ? loadTools : loadBundle;

load(__dirname)
  .runCommandLine(args)
  .then((status) => {
    process.exitCode = status;
  });
