/** What a user would try first. Each step waits for what should come of it, and fails if that does not. */
import assert from 'node:assert/strict';
import type { Workbench } from './workbench';

const HOVER = ['Control+k', 'Control+i'];

async function tourShader(bench: Workbench): Promise<void> {
  await bench.open('wave.frag');
  await bench.seeErrorAt('smoothstop', 'smoothstop');
  assert.notEqual((await bench.lookOf('exp')).opacity, '1');
  await bench.goTo('smooth|stop');
  await bench.press(...HOVER);
  await bench.see('.monaco-hover', "did you mean 'smoothstep'");
  await bench.shoot('error-and-inactive-code');

  await bench.press('Escape', 'Control+.');
  await bench.see('.action-widget', "Change to 'smoothstep'");
  await bench.press('Enter');
  await bench.squiggles.waitFor({ state: 'detached' });

  await bench.goTo('lam|bert');
  await bench.press(...HOVER);
  await bench.see('.monaco-hover', 'matt surface');
  await bench.shoot('hover');
  await bench.goTo('tex|ture(');
  await bench.press(...HOVER);
  await bench.see('.monaco-hover', 'Built in');
  await bench.shoot('hover-built-in');

  await bench.goTo('* edge|;');
  await bench.page.keyboard.type(' * mix(sun.');
  await bench.see('.suggest-widget', 'direction');
  await bench.see('.parameter-hints-widget', 'mix');
  await bench.shoot('completion');
  await bench.page.keyboard.type('power, 1.0, 0.5)');

  await bench.goTo('in vec3 nor|mal');
  await bench.press('Control+d');
  await bench.page.keyboard.type('facing');
  await bench.goTo('(sun, nor|mal');
  await bench.press('Escape', 'Control+d');
  await bench.page.keyboard.type('facing');
  await bench.press('Escape', 'Control+Shift+m');
  await bench.see('.markers-panel', /'facing'.*vertex/);
  await bench.shoot('link-error');
  await bench.press('Control+j');

  await bench.goTo('lam|bert');
  await bench.press('F12');
  await bench.see('.tab.active', 'light.glsl');
  await bench.see('.breadcrumbs-control', 'lambert');
  await bench.press('F2');
  await bench.page.locator('.rename-input:visible').fill('diffuse');
  await bench.press('Enter');
  await bench.see('.view-line', 'diffuse');
  await bench.open('wave.frag');
  await bench.see('.view-line', /diffuse\(sun/);
}

async function tourHosts(bench: Workbench): Promise<void> {
  await bench.open('material.ts');
  await bench.squiggles.waitFor();
  await bench.goTo('facing.|w');
  await bench.press(...HOVER);
  await bench.see('.monaco-hover', 'invalid-swizzle');
  assert.notEqual((await bench.lookOf('varying')).color, (await bench.lookOf('three')).color);
  await bench.shoot('template-literal');
  await bench.goTo('* normal|;');
  await bench.page.keyboard.type(' + ');
  // A space asks TypeScript for its own offers, and letters that come before its answer ask nobody else.
  await bench.press('Escape');
  await bench.page.keyboard.type('camera', { delay: 200 });
  await bench.see('.suggest-widget', 'cameraPosition');
  await bench.shoot('template-literal-completion');
  await bench.press('Escape');

  await bench.open('page.html');
  await bench.seeErrorAt('xyz', 'gl_FragColor');
  await bench.shoot('script-element');
}

export async function tour(bench: Workbench): Promise<void> {
  await tourShader(bench);
  await tourHosts(bench);
}
