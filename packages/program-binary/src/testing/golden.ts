/** Binaries that releases have written. Each must load for ever, so none is ever replaced or removed. */
import { readdirSync, readFileSync } from 'node:fs';
import { printShader } from '@tepui/glsl-ir';

export const GOLDEN_DIRECTORY = new URL('golden/', import.meta.url);

export function goldenFiles() {
  const names = readdirSync(GOLDEN_DIRECTORY).filter((name) => name.endsWith('.tepui'));
  return names.map((name) => ({ name, bytes: new Uint8Array(readFileSync(new URL(name, GOLDEN_DIRECTORY))) }));
}

/** A program in words, so that a number of the format that changed its meaning shows up. */
export function listingOf({ stages, separable, reflection }) {
  const code = stages.map(({ stage, path, language: { api, version, extensions }, globals, functions }) => {
    const shown = globals.filter(({ active, variable }) => active || !['global', 'shared'].includes(variable.mode));
    const heading = ['//', stage, path, api, version, ...extensions.keys()].join(' ');
    return `${heading}\n${printShader({ globals: shown.map(({ variable }) => variable), functions })}`;
  });
  const records = Object.entries(reflection).flatMap(([key, list]) =>
    list.map((record) => `${key} ${JSON.stringify(record)}\n`),
  );
  return `${code.join('\n')}\n// ${separable ? 'separable ' : ''}program\n${records.join('')}`;
}
