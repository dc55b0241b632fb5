import type { Api } from '@tepui/compiler';

export const EDITED_STAGES = ['vertex', 'fragment'] as const;
export type EditedStage = (typeof EDITED_STAGES)[number];

/** `auto` takes the rules from the text. */
export type Rules = Api | 'auto';

/** The text of the two editors, and whose rules it is held to. In diagnostics, each has its stage for a path. */
export type Sources = Record<EditedStage, string> & { api: Rules };

/** What the user has set in the controls. A key names the input, and also its declaration, so that an edit to that resets it. */
export type Settings = Map<string, string | number[]>;

export interface Work {
  readonly sources: Sources;
  readonly settings: Settings;
}

export const RULE_NAMES: Readonly<Record<Rules, string>> = {
  auto: 'As it looks',
  webgl2: 'WebGL 2',
  webgl1: 'WebGL 1',
  gles: 'OpenGL ES',
  gl: 'OpenGL',
  vulkan: 'Vulkan',
};

export function isRules(name: unknown): name is Rules {
  return typeof name === 'string' && Object.hasOwn(RULE_NAMES, name);
}
