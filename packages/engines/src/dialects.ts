import type { Dialect, DialectChoice, DialectName } from './dialect';
import { babylon } from './dialects/babylon';
import { glTransitions } from './dialects/gl-transitions';
import { glslCanvas, glslViewer } from './dialects/glsl-canvas';
import { isf } from './dialects/isf';
import { p5 } from './dialects/p5';
import { pixi } from './dialects/pixi';
import { postprocessing } from './dialects/postprocessing';
import { shadertoy } from './dialects/shadertoy';
import { three, threeRaw } from './three/material';

const DIALECTS: Readonly<Record<DialectName, Dialect | undefined>> = {
  none: undefined,
  three,
  'three-raw': threeRaw,
  postprocessing,
  pixi,
  babylon,
  p5,
  shadertoy,
  'glsl-canvas': glslCanvas,
  'glsl-viewer': glslViewer,
  'gl-transitions': glTransitions,
  isf,
};

export function dialectNamed(name: DialectName): Dialect | undefined {
  return DIALECTS[name];
}

/** As in "three.js r165". */
export function describeDialect({ name, release }: DialectChoice): string {
  const { title = 'plain GLSL', engine } = DIALECTS[name] ?? {};
  if (release === undefined) return title;
  if (engine !== 'three') return `${title} ${release}`;
  return name === 'postprocessing' ? `${title} on three.js r${release}` : `${title} r${release}`;
}
