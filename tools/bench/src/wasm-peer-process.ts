/**
 * Runs the WebAssembly pair in a process of its own, since it prints its complaints and can abort.
 * Arguments: `cold`, `accepts` or `warm`; a JSON file of programs; the JSON file for the result.
 */
import { readFileSync, writeFileSync } from 'node:fs';
import type { CorpusShader } from '@tepui/corpus';
import { warmMedians } from './timing';
import { loadWasmPeers } from './wasm-peers';

const [mode, input, output] = process.argv.slice(2);
const programs: CorpusShader[][] = JSON.parse(readFileSync(input, 'utf8'));
const start = performance.now();
const translate = await loadWasmPeers();

function accepts(shaders: CorpusShader[]): boolean {
  try {
    return shaders.every((shader) => translate(shader).includes(`@${shader.stage}`));
  } catch {
    return false;
  }
}

function measure(): unknown {
  if (mode === 'accepts') return programs.map(accepts);
  if (mode === 'warm') return warmMedians(programs, (shaders) => shaders.map(translate));
  for (const shaders of programs) shaders.map(translate);
  return performance.now() - start;
}

writeFileSync(output, JSON.stringify(measure()));
