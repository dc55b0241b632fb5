// Stands in for the command's `main.js`, which would bring the script for builds with it.
import { loadTools } from '../../cli/src/load-bundle';

void loadTools(__dirname).runCommandLine(['lsp', '--stdio']);
