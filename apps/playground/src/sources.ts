import type { Api } from '@tepui/compiler';

export const EDITED_STAGES = ['vertex', 'fragment'] as const;
export type EditedStage = (typeof EDITED_STAGES)[number];

/** The text of the two editors, and whose rules it is held to. In diagnostics, each has its stage for a path. */
export type Sources = Record<EditedStage, string> & { api: Api };

export const API_NAMES: Readonly<Record<Api, string>> = {
  webgl2: 'WebGL 2',
  webgl1: 'WebGL 1',
  gles: 'OpenGL ES',
  gl: 'OpenGL',
  vulkan: 'Vulkan',
};

export function isApi(name: unknown): name is Api {
  return typeof name === 'string' && Object.hasOwn(API_NAMES, name);
}
