#!/usr/bin/env node
import { loadScript, loadTools } from './load-bundle';
import { TOOL_NAMES } from './tools/names';

const args = process.argv.slice(2);
const script = TOOL_NAMES.some((name) => name === args[0]) ? loadTools(__dirname) : loadScript(__dirname, 'bundle');

script.runCommandLine(args).then((status) => {
  process.exitCode = status;
});
