#!/usr/bin/env node
import { loadBundle } from './load-bundle';

loadBundle(__dirname)
  .runCommandLine(['glslc', ...process.argv.slice(2)])
  .then((status) => {
    process.exitCode = status;
  });
