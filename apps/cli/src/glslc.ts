#!/usr/bin/env node
import { loadScript } from './load-bundle';

process.exitCode = loadScript(__dirname, 'drop-ins').runGlslc(process.argv.slice(2));
