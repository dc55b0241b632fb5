/** Works out, from a module's text, the shaders that the engines' adapters will be asked for. */
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { MappedText } from '@tepui/base';
import { type Holder, recognizeDialects } from '@tepui/engines';
import { type FinalShader, predictFilter, predictMaterial } from '@tepui/engines/precompiler';
import { chunkAsker } from '@tepui/shader-build/files/chunks';
import { engineDirectory, installedRelease, projectDependencies } from '@tepui/shader-build/files/installed-engines';
import type { Reading, TextFile } from '@tepui/shader-build/files/read';
import { withImportedFiles } from '@tepui/shader-build/hosts/check/imported-files';
import {
  FILTERED,
  type Findings,
  HOLE,
  type HostedShader,
  UNKNOWN_NAME,
} from '@tepui/shader-build/hosts/hosted-program';
import { compileSettingsOf } from '@tepui/shader-build/program/settings';
import { includesFor } from './engine';
import { importedText } from './flatten';
import type { Options } from './options';

/** One use of a shader or of two, with a text for each stage that is known. */
interface Use {
  holder: Holder;
  vertex?: string;
  fragment?: string;
}

const PIXI_VERTEX = 'lib/filters/defaults/defaultFilter.vert.mjs';

/** It is read and not run, as the engines' chunks are. */
function defaultFilterVertex(host: string): string | undefined {
  const directory = engineDirectory('pixi.js', host);
  if (!directory || !existsSync(join(directory, PIXI_VERTEX))) return undefined;
  const text = /"(?:[^"\\\n]|\\.)*aPosition.*"/.exec(readFileSync(join(directory, PIXI_VERTEX), 'utf8'));
  return text ? JSON.parse(text[0]) : undefined;
}

/** A vertex shader that cannot be seen is taken for PixiJS's own. If it is another, the page will not find the filter. */
function filtersOf({ holder, vertex, fragment }: Use, host: string): FinalShader[] {
  const known = vertex ?? defaultFilterVertex(host);
  return known && fragment ? predictFilter({ vertex: known, fragment, options: holder.options }) : [];
}

function materialsOf(use: Use, isRaw: boolean, host: string, options: Options, reading: Reading): FinalShader[] {
  const { holder, vertex, fragment } = use;
  const release = installedRelease('three', host);
  if (release === undefined) return [];
  const include = includesFor(host, options, reading).resolve;
  return predictMaterial({
    isRaw,
    vertex: vertex ?? '#include <default_vertex>',
    fragment: fragment ?? '#include <default_fragment>',
    defines: holder.defines,
    options: holder.options,
    release,
    chunks: (name, engine) => include(name, chunkAsker(engine), true),
  });
}

function isWhole({ text: { text }, holder }: HostedShader): boolean {
  const macros = Object.values(holder?.defines ?? {}).join();
  return holder !== undefined && !text.includes(HOLE) && !text.includes(FILTERED) && !macros.includes(UNKNOWN_NAME);
}

function useOf(shaders: readonly HostedShader[], options: Options, reading: Reading): Use {
  const [settings, include] = [compileSettingsOf(options), includesFor(shaders[0].path, options, reading).resolve];
  const load = (file: TextFile): MappedText | undefined => importedText(file, options, include);
  const texts = shaders.map((shader) => [
    shader.stage,
    withImportedFiles(shader, { settings, include, link: false, load }).text.text,
  ]);
  return { holder: shaders[0].holder ?? {}, ...Object.fromEntries(texts) };
}

/** An object with `fragmentShader`, as for a `ShaderPass`, may be for either of three.js's materials, so both are given. */
export function predictShaders(
  { programs }: Findings,
  host: string,
  options: Options,
  reading: Reading,
): FinalShader[] {
  const whole = programs.flatMap(({ variants }) => variants).filter((shaders) => shaders.every(isWhole));
  return whole.flatMap((shaders) => {
    const authored = shaders.map(({ stage, text, holder }) => ({ stage, source: text, holder }));
    const use = useOf(shaders, options, reading);
    return recognizeDialects(authored, projectDependencies(host)).flatMap(({ name }) => {
      if (name === 'three' || name === 'three-raw')
        return materialsOf(use, name === 'three-raw', host, options, reading);
      return name === 'pixi' ? filtersOf(use, host) : [];
    });
  });
}
