/** What is asked for one stage. It imports no compiler. */
import type { Origin } from '@tepui/base';
import type { Stage } from '@tepui/compiler';

export interface StageRequest {
  readonly adapter: 'glslang';
  /** Vulkan GLSL, as the engine has rewritten it. */
  readonly source: string;
  readonly stage: Stage;
  /** The texts that the engine made it from, for errors. */
  readonly authored?: () => readonly Origin[];
}

/** Both engines put the material's name in a macro. Babylon.js starts it with the stage. */
export function pathOf({ source, stage }: Pick<StageRequest, 'source' | 'stage'>): string {
  const name = /^[ \t]*#define SHADER_NAME (?:\w+:)?([\w./-]{1,80})[ \t]*$/m.exec(source)?.[1];
  return `<${name ? `${name} ` : ''}${stage} shader>`;
}
