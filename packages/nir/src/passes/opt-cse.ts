import { sameType } from '@tepui/glsl-ir';
import { STAGE_INFO } from '@tepui/glsl-parser';
import { createNode } from '../ir/create';
import { Marks } from '../ir/marks';
import type { Block, NirFunction, NirShader, NirVariable, Value } from '../ir/nir';
import { blocksOf, hasOrderedTextures, isControl, isReadOnly, phisOf, rootVariable, sameValue } from '../ir/query';
import { replaceUses, resolveArgs } from '../ir/rewrite';

interface Entry {
  readonly hash: number;
  readonly computation: Value;
  /** For a load, when its variable last changed. */
  readonly version: number;
  readonly result: Value;
  readonly next: Entry | undefined;
}

function hashOperand(marks: Marks, value: Value): number {
  return value.op === 'const'
    ? (Number(value.data[0]) * 8191 + Number(value.data[value.data.length - 1]) * 131) | 0
    : Math.imul(marks.get(value), 0x9e3779b1);
}

function hashOf(marks: Marks, instruction: Value, version: number): number {
  const { op, args, data, info } = instruction;
  let hash = op.charCodeAt(0) * 31 + op.length + version * 977;
  for (let i = 0; i < args.length; i++)
    hash = ((info.commutative ? hash : Math.imul(hash, 33)) + hashOperand(marks, args[i])) | 0;
  if (typeof data === 'number') hash ^= Math.imul(data, 7919);
  // Small enough for the engine to keep as an integer.
  return hash & 0x3fffffff;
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

/** Value numbering over the scopes of one function. A value's mark is its number. */
class Numbering {
  changed = false;
  private readonly table = new Map<number, Entry>();
  private readonly stack: Entry[] = [];
  private readonly versions = new Map<NirVariable, number>();
  private clock = 0;
  /** When something last happened that could change any variable. */
  private disturbed = 0;

  private readonly marks = new Marks();
  private lastNumber = 0;
  private readonly keepsLookups: boolean;

  constructor(private readonly shader: NirShader) {
    this.keepsLookups = hasOrderedTextures(shader);
    for (const variable of shader.globals) this.marks.set(variable.place, ++this.lastNumber);
  }

  function(fn: NirFunction): void {
    for (const param of fn.params) this.marks.set(param, ++this.lastNumber);
    for (const local of fn.locals) this.marks.set(local.place, ++this.lastNumber);
    this.block(fn.body);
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
    const hash = hashOf(this.marks, instruction, version);
    for (let entry = this.table.get(hash); entry; entry = entry.next) {
      if (entry.version === version && sameComputation(entry.computation, instruction)) return entry.result;
    }
    this.remember(hash, instruction, version, instruction);
    return undefined;
  }

  private store([place, value]: Value[], isWhole: boolean): void {
    this.versions.set(rootVariable(place), ++this.clock);
    const version = this.versionOf(place);
    if (!isWhole || version < 0) return;
    const load = createNode('load', place.type, [place], null, place.precision);
    this.remember(hashOf(this.marks, load, version), load, version, value);
  }

  private visit(instruction: Value): Value | undefined {
    if (this.keepsLookups && instruction.op === 'texture') return undefined;
    if (instruction.info.effect === 'none') return this.earlier(instruction, 0);
    if (instruction.op === 'load') {
      const version = this.versionOf(instruction.args[0]);
      return version < 0 ? undefined : this.earlier(instruction, version);
    }
    if (instruction.op === 'store') {
      this.store(instruction.args, instruction.data === null);
    } else if (isControl(instruction)) {
      for (const phi of phisOf(instruction)) this.marks.set(phi, ++this.lastNumber);
      // A later round sees the stores of an earlier one.
      if (instruction.op === 'loop') this.disturbed = ++this.clock;
      for (const block of blocksOf(instruction)) this.block(block);
    } else if (instruction.info.effect === 'write') {
      this.disturbed = ++this.clock;
    }
    return undefined;
  }

  private block(block: Block): void {
    const depth = this.stack.length;
    let kept = 0;
    for (let i = 0; i < block.length; i++) {
      const instruction = block[i];
      resolveArgs(instruction);
      this.marks.set(instruction, ++this.lastNumber);
      const earlier = this.visit(instruction);
      if (!earlier) {
        block[kept++] = instruction;
        continue;
      }
      if (instruction.exact && earlier.op !== 'const') earlier.exact = true;
      replaceUses(instruction, earlier);
      this.changed = true;
    }
    block.length = kept;
    for (let i = this.stack.length - 1; i >= depth; i--) {
      const { hash, next } = this.stack[i];
      if (next) this.table.set(hash, next);
      else this.table.delete(hash);
    }
    this.stack.length = depth;
  }
}

/** Reuses an earlier equal computation, load or stored value. Nothing moves, so nothing enters divergent control. */
export function optCse(shader: NirShader): boolean {
  const numbering = new Numbering(shader);
  for (const fn of shader.functions) numbering.function(fn);
  return numbering.changed;
}
