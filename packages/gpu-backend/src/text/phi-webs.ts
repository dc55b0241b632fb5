/** Chooses which phis, and which of the values that flow into them, share a variable. Any choice gives right code. */

import { present } from '@tepui/base';
import { higherPrecision, sameType } from '@tepui/glsl-ir';
import {
  type Block,
  blocksOf,
  type Control,
  isControl,
  jumpOf,
  type Loop,
  Marks,
  type NirVariable,
  type Phi,
  type Value,
} from '@tepui/nir';

export interface Web {
  parent: Web | null;
  name: string;
  readonly first: Phi;
  /** The phi lists that it has a phi in. One jump sets a whole list, so two phis of a list need two variables. */
  readonly lists: Set<Phi[]>;
  /** Set before its loop and then only by `break`, so that the loop's test stays a bare condition. */
  isolated: boolean;
  variable: NirVariable | null;
  /** While rewriting: the value that the variable is known to hold. */
  holds: Value | null;
}

/** A phi, or an instruction that a jump passes to one. Times count instructions in order. */
export interface Member {
  readonly value: Value;
  web: Web | null;
  time: number;
  loopDepth: number;
  readonly uses: number[];
  /** The outermost loop, of those that do not hold its definition, round its last use in one. */
  lastLoop: Span | null;
  /** While rewriting: the first of `uses` not yet passed, and for a phi the load that captured it. */
  nextUse: number;
  capture: Value | null;
}

/** A stretch of code, in times and in indices of `Webs.definitions`. */
export interface Span {
  start: number;
  end: number;
  from: number;
  to: number;
}

/** Instructions have whole times. A phi takes its value after the jump that feeds it, and before the next instruction. */
const PHI_DELAY = 0.5;

/**
 * A construct ends after its last jump, so that a value which each round of a loop needs outlives the `repeat`, and
 * before its results are set, so that such a value can still share a variable with one of them.
 */
const CONSTRUCT_END_DELAY = PHI_DELAY / 2;

interface Edge {
  readonly phi: Phi;
  readonly value: Value;
  readonly jump: Value['op'];
  readonly owner: Control;
}

function union(a: Web, b: Web): void {
  if (a === b || a.isolated || b.isolated) return;
  if (a.first.precision !== b.first.precision || !sameType(a.first.type, b.first.type)) return;
  const [large, small] = a.lists.size >= b.lists.size ? [a, b] : [b, a];
  for (const list of small.lists) if (large.lists.has(list)) return;
  for (const list of small.lists) large.lists.add(list);
  small.parent = large;
  large.name = b.name || a.name;
}

export class Webs {
  /** In order of definition. */
  readonly definitions: Member[] = [];
  readonly spans = new Map<Control | Block, Span>();
  private readonly members: Member[] = [];
  /** Each value's index in `members`. */
  private readonly marks = new Marks();
  private readonly edges: Edge[] = [];
  private readonly loops: Span[] = [];
  private time = 0;

  constructor(body: Block, keepNames: boolean) {
    this.collect(body, null, null, null);
    this.measure(body);
    this.coalesce(keepNames);
  }

  memberOf(value: Value): Member | undefined {
    const member = this.members.at(this.marks.get(value));
    return member?.value === value ? member : undefined;
  }

  spanOf(code: Control | Block): Span {
    return present(this.spans.get(code), 'code was added after its phis were planned');
  }

  lastUse({ uses, lastLoop }: Member): number {
    return Math.max(uses.at(-1) ?? 0, lastLoop?.end ?? 0);
  }

  /** Whether a value that a loop's test can see is the same in every round. */
  isInvariant(value: Value, loop: Loop): boolean {
    return (this.memberOf(value)?.time ?? 0) <= this.spanOf(loop).start;
  }

  private add(value: Value, web: Web | null): void {
    this.marks.set(value, this.members.length);
    this.members.push({ value, web, time: 0, loopDepth: 0, uses: [], lastLoop: null, nextUse: 0, capture: null });
  }

  private addPhis(list: Phi[]): void {
    for (const first of list) {
      const lists = new Set([list]);
      this.add(first, { parent: null, name: first.name, first, lists, isolated: false, variable: null, holds: null });
    }
  }

  private connect(phis: Phi[], from: Value, owner: Control): void {
    for (const [index, phi] of phis.entries()) {
      const value = from.args[from.op === 'while' ? index + 1 : index];
      if (value.op !== 'const' && value.op !== 'param' && !this.memberOf(value)) this.add(value, null);
      this.edges.push({ phi, value, jump: from.op, owner });
    }
  }

  private collect(block: Block, parent: Control | null, broken: Control | null, loop: Loop | null): void {
    for (const instruction of block) {
      if (!isControl(instruction)) continue;
      this.addPhis(instruction.data.results);
      if (instruction.op === 'loop') {
        this.addPhis(instruction.data.params);
        this.addPhis(instruction.data.stepParams);
        this.connect(instruction.data.params, instruction, instruction);
      }
      for (const inner of blocksOf(instruction))
        this.collect(
          inner,
          instruction,
          instruction.op === 'if' ? broken : instruction,
          instruction.op === 'loop' ? instruction : loop,
        );
    }
    const jump = jumpOf(block);
    if (parent && (jump.op === 'yield' || jump.op === 'while')) this.connect(parent.data.results, jump, parent);
    else if (broken && jump.op === 'break') this.connect(broken.data.results, jump, broken);
    else if (loop && jump.op === 'continue') this.connect(loop.data.stepParams, jump, loop);
    else if (loop && jump.op === 'repeat') this.connect(loop.data.params, jump, loop);
  }

  private define(value: Value): void {
    const member = this.memberOf(value);
    if (!member) return;
    member.time = value.op === 'phi' ? this.time + PHI_DELAY : this.time;
    member.loopDepth = this.loops.length;
    this.definitions.push(member);
  }

  private open(code: Control | Block): Span {
    const span = { start: this.time, end: 0, from: this.definitions.length, to: 0 };
    this.spans.set(code, span);
    return span;
  }

  private measure(block: Block): void {
    const span = this.open(block);
    for (const instruction of block) {
      this.time++;
      for (const arg of instruction.args) {
        const member = this.memberOf(arg);
        if (!member) continue;
        member.uses.push(this.time);
        if (member.loopDepth < this.loops.length) member.lastLoop = this.loops[member.loopDepth];
      }
      if (isControl(instruction)) this.measureConstruct(instruction);
      else this.define(instruction);
    }
    span.end = this.time;
    span.to = this.definitions.length;
  }

  private measureConstruct(control: Control): void {
    const span = this.open(control);
    if (control.op !== 'loop') {
      for (const block of blocksOf(control)) this.measure(block);
    } else {
      this.loops.push(span);
      for (const phi of control.data.params) this.define(phi);
      this.measure(control.data.test);
      this.measure(control.data.body);
      for (const phi of control.data.stepParams) this.define(phi);
      this.measure(control.data.step);
      this.loops.pop();
    }
    span.end = this.time + CONSTRUCT_END_DELAY;
    span.to = this.definitions.length;
    for (const phi of control.data.results) this.define(phi);
  }

  webOf(phi: Value): Web {
    let web = present(this.memberOf(phi)?.web, 'a phi belongs to no construct');
    while (web.parent) web = web.parent;
    return web;
  }

  /** Whether nothing needs the edge's value once its phi has taken over. */
  private diesAt(edge: Edge, member: Member): boolean {
    if (edge.jump === 'repeat') return this.lastUse(member) <= this.spanOf(edge.owner).end - CONSTRUCT_END_DELAY;
    return this.lastUse(member) <= present(this.memberOf(edge.phi), 'a phi belongs to no construct').time;
  }

  private coalesce(keepNames: boolean): void {
    for (const { phi, value, jump, owner } of this.edges) {
      if (jump !== 'while' || owner.op !== 'loop') continue;
      if (this.isInvariant(value, owner)) this.webOf(phi).isolated = true;
      else if (value.op === 'phi') union(this.webOf(phi), this.webOf(value));
    }
    // A copy costs most in a loop's step, and one name is the best sign of one variable.
    const joinPhis = (accepts: (edge: Edge, a: Web, b: Web) => boolean): void => {
      for (const edge of this.edges) {
        const member = edge.value.op === 'phi' ? this.memberOf(edge.value) : undefined;
        if (!member || !this.diesAt(edge, member)) continue;
        const [a, b] = [this.webOf(edge.phi), this.webOf(edge.value)];
        if (accepts(edge, a, b)) union(a, b);
      }
    };
    joinPhis((edge) => edge.jump === 'repeat');
    joinPhis((_, a, b) => a.name === b.name);
    joinPhis((_, a, b) => !keepNames || a.name === '' || b.name === '');
    for (const member of this.members) if (member.web) member.web = this.webOf(member.value);

    for (const edge of this.edges) {
      const { value } = edge;
      const member = this.memberOf(value);
      if (!member || member.web || !this.diesAt(edge, member)) continue;
      const web = this.webOf(edge.phi);
      if (web.isolated && edge.jump !== 'while') continue;
      if (keepNames && value.name !== '' && web.name !== '' && value.name !== web.name) continue;
      // Its other uses would get it back from the variable, with fewer bits.
      const { precision } = web.first;
      if (member.uses.length > 1 && higherPrecision(precision, value.precision) !== precision) continue;
      member.web = web;
      web.name ||= value.name;
    }
  }
}
