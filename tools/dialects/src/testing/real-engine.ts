/** Has a real engine hand its shaders to Chromium, and has Tepui read the same sources as their author wrote them. */
import { mkdirSync, realpathSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { formatDiagnostics } from '@tepui/compiler';
import { launchChromium } from '@tepui/conformance/chromium';
import type { Holder } from '@tepui/engines';
import { createIncludes } from '@tepui/shader-build/files/includes';
import { linkFiles } from '@tepui/shader-build/program/link-files';
import { createProject } from '@tepui/shader-build/testing/project';
import { build } from 'esbuild';
import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';

export interface Sources {
  name: string;
  vertex?: string;
  fragment: string;
}

/** The last program that was linked while an action ran. If there was none, the engine itself refused the shaders. */
export interface Capture {
  ok: boolean;
  log: string;
  vertex?: string;
  fragment?: string;
}

export const packageDirectory = (name: string) => realpathSync(join(import.meta.dirname, '../../node_modules', name));

/** Runs in the page. Nothing is drawn, since SwiftShader's code generation would be most of the cost. */
function watchWebGl() {
  const prototype = WebGL2RenderingContext.prototype;
  const { linkProgram, compileShader } = prototype;
  let last: Capture;
  prototype.compileShader = function (shader) {
    compileShader.call(this, shader);
    if (!this.getShaderParameter(shader, this.COMPILE_STATUS)) last = { ok: false, log: this.getShaderInfoLog(shader) };
  };
  prototype.linkProgram = function (program) {
    linkProgram.call(this, program);
    last = { ok: this.getProgramParameter(program, this.LINK_STATUS), log: this.getProgramInfoLog(program) };
    for (const shader of this.getAttachedShaders(program)) {
      const isVertex = this.getShaderParameter(shader, this.SHADER_TYPE) === this.VERTEX_SHADER;
      last[isVertex ? 'vertex' : 'fragment'] = this.getShaderSource(shader);
      last.log += this.getShaderInfoLog(shader);
    }
  };
  for (const name of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced'])
    prototype[name] = () => {};
  globalThis.capture = async (action) => {
    last = undefined;
    try {
      await action();
    } catch (error) {
      last ??= { ok: false, log: `${error}` };
    }
    if (!last) throw new Error('the engine made no program');
    return last;
  };
}

/** Gives a way to open a page that has run a module. `alias` says which copy of a package its name means. */
export function useChromium() {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser.close());
  return async (contents: string, alias: Record<string, string> = {}): Promise<Page> => {
    const stdin = { contents, resolveDir: import.meta.dirname };
    const { outputFiles } = await build({ stdin, alias, bundle: true, write: false, logLevel: 'error' });
    const page = await browser.newPage();
    onTestFinished(() => page.close());
    await page.evaluate(watchWebGl);
    await page.addScriptTag({ content: outputFiles[0].text });
    return page;
  };
}

/** Gives Tepui's verdicts in a project that has one package installed, with no options. */
export function projectWith(name: string, installed = name) {
  const project = createProject({ 'package.json': JSON.stringify({ dependencies: { [name]: '*' } }) });
  const link = project.path(`node_modules/${name}`);
  mkdirSync(dirname(link), { recursive: true });
  symlinkSync(packageDirectory(installed), link);
  return (sources: Sources, holder?: Holder) => {
    const stages = (['vertex', 'fragment'] as const).filter((stage) => sources[stage] !== undefined);
    const files = stages.map((stage) => ({ stage, path: project.path(`a.${stage}`), source: sources[stage], holder }));
    const { ok, diagnostics } = linkFiles(files, {}, createIncludes({}, files[0].path).resolve);
    return { ok, log: formatDiagnostics(diagnostics) };
  };
}

/** Names each case on which the two differ, and requires that both verdicts are common. */
export function expectSameVerdicts(rows: { name: string; theirs: Capture; ours: { ok: boolean; log: string } }[]) {
  const differing = rows.filter(({ theirs, ours }) => theirs.ok !== ours.ok);
  expect(
    differing.map(({ name, theirs, ours }) => `${name}: ${ours.ok ? `Chromium: ${theirs.log}` : ours.log}`),
  ).toEqual([]);
  for (const ok of [true, false])
    expect(rows.filter(({ theirs }) => theirs.ok === ok).length).toBeGreaterThan(rows.length / 6);
}
