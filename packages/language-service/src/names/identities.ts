/** Which declarations of a shader are of the same thing, and which things other stages know by name. */
import type { Position } from '@tepui/base';
import { type NameSymbol, type StructType, type Type, type Variable, withoutArrays } from '@tepui/glsl-ir';
import { STAGE_INFO, type Stage } from '@tepui/glsl-parser';
import type { Facts } from '../reading/facts';
import { structBehind } from './meaning';

export interface Identity {
  /** Equal for one thing throughout a reading. A name declared twice in a scope, as in two branches, is one thing. */
  readonly key: string;
  /** Whether the key holds in the other readings of the stage too, as that of a global does. */
  readonly isGlobal: boolean;
  /** Equal for one thing throughout a program, if it is part of an interface. */
  readonly sharedKey?: string;
  /** The key of what a local hides. */
  readonly hides?: string;
}

export function globalIdentity(key: string): Identity {
  return { key, isGlobal: true };
}

function isInInterface({ mode }: Variable, stage: Stage): boolean {
  if (mode === 'in') return stage !== 'vertex';
  if (mode === 'out') return STAGE_INFO[stage].feedsRasterizer || STAGE_INFO[stage].sharesOutputs;
  return mode === 'uniform' || mode === 'buffer';
}

/** All that one macro call declares has the same position. */
function declarationKey(name: string, pos: Position): string {
  return `${name}@${pos}`;
}

export class Identities {
  private readonly bySymbol = new Map<NameSymbol, Identity>();
  private readonly symbols = new Map<string, NameSymbol>();
  private readonly structs = new Map<Position, StructType>();
  private readonly sharedStructs = new Set<string>();

  constructor({ declarations }: Facts, stage: Stage) {
    for (const { symbol } of declarations) {
      if (symbol.kind === 'struct') this.noteStructs(structBehind(symbol.type) ?? symbol.type, false);
      else if ('variable' in symbol) this.noteStructs(symbol.variable.type, isInInterface(symbol.variable, stage));
    }
    for (const { name, symbol, isGlobal, earlier, isRepeated } of declarations) {
      this.symbols.set(declarationKey(name, symbol.pos), symbol);
      const earlierKey = earlier && this.bySymbol.get(earlier)?.key;
      if (isGlobal || symbol.kind === 'functions')
        this.bySymbol.set(symbol, { key: name, isGlobal: true, sharedKey: this.sharedKeyOf(name, symbol, stage) });
      else if (isRepeated && earlierKey) this.bySymbol.set(symbol, { key: earlierKey, isGlobal: false });
      else this.bySymbol.set(symbol, { key: declarationKey(name, symbol.pos), isGlobal: false, hides: earlierKey });
    }
  }

  /** Undefined for a built-in. */
  of(symbol: NameSymbol): Identity | undefined {
    return this.bySymbol.get(symbol);
  }

  declaredAt(name: string, pos: Position): NameSymbol | undefined {
    return this.symbols.get(declarationKey(name, pos));
  }

  structAt(pos: Position): StructType | undefined {
    return this.structs.get(pos);
  }

  ofField(owner: Pick<StructType, 'name' | 'pos' | 'isBlock'>, name: string): Identity {
    const symbol = this.declaredAt(owner.name, owner.pos);
    const struct = owner.isBlock ? globalIdentity(owner.name) : symbol && this.of(symbol);
    const key = `${struct?.key ?? declarationKey('', owner.pos)}.${name}`;
    const isShared = owner.isBlock || this.sharedStructs.has(owner.name);
    return { key, isGlobal: struct?.isGlobal ?? false, sharedKey: isShared ? `${owner.name}.${name}` : undefined };
  }

  private sharedKeyOf(name: string, symbol: NameSymbol, stage: Stage): string | undefined {
    if (symbol.kind === 'member') return `${symbol.variable.type.name}.${name}`;
    if (symbol.kind === 'block' || (symbol.kind === 'struct' && this.sharedStructs.has(name))) return name;
    if (symbol.kind !== 'variable' || !isInInterface(symbol.variable, stage)) return undefined;
    // Each stage has its own name for the instance of a block.
    const base = withoutArrays(symbol.variable.type);
    return base.kind === 'struct' && base.isBlock ? undefined : name;
  }

  private noteStructs(type: Type, isShared: boolean): void {
    const base = withoutArrays(type);
    if (base.kind !== 'struct') return;
    if (this.structs.get(base.pos) === base && (!isShared || this.sharedStructs.has(base.name))) return;
    this.structs.set(base.pos, base);
    if (isShared) this.sharedStructs.add(base.name);
    for (const field of base.fields) this.noteStructs(field.type, isShared);
  }
}
