import { copyFileSync, writeFileSync } from 'node:fs';
import { defineConfig } from 'tsup';
import { GLSL } from './src/grammar/glsl';
import { HOLE, LITERAL, SCRIPT } from './src/grammar/injections';

/** The server is the command's own script, copied and not built again. */
async function addServerAndGrammars(): Promise<void> {
  copyFileSync('../cli/dist/tools.js', 'dist/tools.js');
  copyFileSync('../cli/config.schema.json', 'dist/config.schema.json');
  copyFileSync('../../LICENSE', 'dist/LICENSE');
  for (const [name, grammar] of Object.entries({ glsl: GLSL, literal: LITERAL, hole: HOLE, script: SCRIPT }))
    writeFileSync(`dist/${name}.tmLanguage.json`, JSON.stringify(grammar));
}

export default defineConfig({
  entry: ['src/extension.ts', 'src/server.ts'],
  format: 'cjs',
  platform: 'node',
  target: 'node20',
  external: ['vscode'],
  clean: true,
  onSuccess: addServerAndGrammars,
});
