import { floatToBits, sameType } from '@tepui/glsl-ir';
import { STAGE_INFO } from '@tepui/glsl-parser';
import { createNode } from '../../ir/create';
import { Marks } from '../../ir/marks';
import type { NirShader, NirVariable, Value } from '../../ir/nir';
import { hasOrderedTextures, isReadOnly, rootVariable, sameValue } from '../../ir/query';

interface Entry {
  readonly hash: number;
  readonly computation: Value;
  /** For a load, when its variable last changed. */
  readonly version: number;
  readonly result: Value;
  readonly next: Entry | undefined;
}

/** Not linear, or all the terms `a[i] * b[n - i]` would collide. Small enough for the engine to keep as an integer. */
function mix(hash: number, item: number): number {
  const product = Math.imul(hash ^ item ^ (item >>> 16), 0x9e3779b1) + 1;
  return (product ^ (product >>> 15)) & 0x3fffffff;
}

function sameComputation(a: Value, b: Value): boolean {
  if (a.op !== b.op || a.args.length !== b.args.length || a.precision !== b.precision || !sameType(a.type, b.type))
    return false;
  if (
    a.op === 'swizzle' && b.op === 'swizzle'
      ? a.data.some((component, i) => component !== b.data[i])
      : a.data !== b.data
  )
    return false;
  if (a.args.every((arg, i) => sameValue(arg, b.args[i]))) return true;
  return a.info.commutative && sameValue(a.args[0], b.args[1]) && sameValue(a.args[1], b.args[0]);
}

/** What has been computed, loaded or stored on every path to the point that a walk has reached. */
export class KnownValues {
  private readonly table = new Map<number, Entry>();
  private readonly stack: Entry[] = [];
  private readonly versions = new Map<NirVariable, number>();
  private clock = 0;
  /** When something last happened that could change any variable. */
  private disturbed = 0;

  /** Of each operand so far: from a constant's scalars, or else from a count. */
  private readonly hashes = new Marks();
  private lastNumber = 0;
  private readonly keepsLookups: boolean;

  constructor(private readonly shader: NirShader) {
    this.keepsLookups = hasOrderedTextures(shader);
  }

  /** Starts a block. `leave` takes the result. */
  enter(): number {
    return this.stack.length;
  }

  leave(depth: number): void {
    if (depth === 0) this.table.clear();
    else
      for (let i = this.stack.length - 1; i >= depth; i--) {
        const { hash, next } = this.stack[i];
        if (next) this.table.set(hash, next);
        else this.table.delete(hash);
      }
    this.stack.length = depth;
  }

  forgetMemory(): void {
    this.disturbed = ++this.clock;
  }

  /** Gives an earlier value that equals the instruction, or else notes what it does. */
  visit(instruction: Value): Value | undefined {
    if (this.keepsLookups && instruction.op === 'texture') return undefined;
    if (instruction.info.effect === 'none') return this.earlier(instruction, 0);
    if (instruction.op === 'load') {
      const version = this.versionOf(instruction.args[0]);
      return version < 0 ? undefined : this.earlier(instruction, version);
    }
    if (instruction.op === 'store') this.store(instruction.args[0], instruction.args[1], instruction.data === null);
    else if (instruction.info.effect === 'write') this.forgetMemory();
    return undefined;
  }

  private hashOperand(value: Value): number {
    let hash = this.hashes.get(value);
    if (hash === 0) {
      if (value.op !== 'const') hash = mix(0, ++this.lastNumber);
      else for (const scalar of value.data) hash = mix(hash, floatToBits(Number(scalar)) + Number(scalar));
      this.hashes.set(value, hash);
    }
    return hash;
  }

  private hashOf({ op, args, data, info }: Value, version: number): number {
    let hash = op.charCodeAt(0) * 31 + op.length + version * 977;
    for (let i = 0; i < args.length; i++)
      hash = ((info.commutative ? hash : Math.imul(hash, 33)) + this.hashOperand(args[i])) | 0;
    if (typeof data === 'number') hash ^= Math.imul(data, 7919);
    return hash & 0x3fffffff;
  }

  /** Memory that other invocations can write has no version: -1. */
  private versionOf(place: Value): number {
    const variable = rootVariable(place);
    if (isReadOnly(variable)) return 0;
    const { mode } = variable;
    const isPrivate =
      mode === 'local' ||
      mode === 'global' ||
      mode === 'parameter' ||
      (mode === 'out' && !STAGE_INFO[this.shader.stage].sharesOutputs);
    return isPrivate ? Math.max(this.disturbed, this.versions.get(variable) ?? 0) : -1;
  }

  private remember(hash: number, computation: Value, version: number, result: Value): void {
    const entry = { hash, computation, version, result, next: this.table.get(hash) };
    this.table.set(hash, entry);
    this.stack.push(entry);
  }

  private earlier(instruction: Value, version: number): Value | undefined {
    const hash = this.hashOf(instruction, version);
    for (let entry = this.table.get(hash); entry; entry = entry.next) {
      if (entry.version === version && sameComputation(entry.computation, instruction)) return entry.result;
    }
    this.remember(hash, instruction, version, instruction);
    return undefined;
  }

  private store(place: Value, value: Value, isWhole: boolean): void {
    this.versions.set(rootVariable(place), ++this.clock);
    const version = this.versionOf(place);
    if (!isWhole || version < 0) return;
    const load = createNode('load', place.type, [place], null, place.precision);
    this.remember(this.hashOf(load, version), load, version, value);
  }
}
