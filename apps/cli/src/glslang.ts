#!/usr/bin/env node
import { loadScript } from './load-bundle';

process.exitCode = loadScript(__dirname, 'drop-ins').runGlslang(process.argv.slice(2));
