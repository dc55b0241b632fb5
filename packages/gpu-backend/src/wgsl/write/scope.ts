import { Namer } from '../../text/namer';
import type { Module } from '../module';
import { isReserved } from './reserved-words';

/** The names of one WGSL text, which may hold several stages. */
export class Scope {
  readonly lateNames = new Set<string>();
  readonly namer = new Namer((name) => isReserved(name) || this.lateNames.has(name));
  /** If there are several stages: the names of the structs and resources that they can share, by their declarations. */
  readonly shared: Map<string, string> | undefined;

  constructor(modules: readonly Module[]) {
    this.shared = modules.length > 1 ? new Map() : undefined;
    for (const { shader, context, fixedNames } of modules) {
      const entryPoint = context.layout.entryPoints[shader.stage];
      if (entryPoint) this.namer.reserve(entryPoint);
      for (const [{ mode }, name] of fixedNames) if (mode !== 'out') this.namer.reserve(name);
    }
  }
}
