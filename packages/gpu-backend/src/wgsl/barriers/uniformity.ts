/** Finds the conditions that decide whether a barrier is reached, and what WGSL can know of each (its section 15.2). */

import { appendTo } from '@tepui/base';
import { builtinFacts } from '@tepui/glsl-ir';
import {
  type Block,
  blocksOf,
  forEachIncoming,
  isControl,
  isPlace,
  mainOf,
  type NirFunction,
  type NirShader,
  rootVariable,
  type Value,
} from '@tepui/nir';

export interface Premises {
  /** Whether GLSL lets a part of the workgroup reach this barrier alone. */
  isWidened(barrier: Value): boolean;
  /** It waits for the workgroup, and gives all the same answer. */
  readonly vote?: NirFunction;
  /** Invocations that `continue` meet the others at the loop's step. They do, but WGSL does not count on it. */
  readonly meetAtSteps?: boolean;
}

export interface Uniformity {
  /** Whether this `if`, `switch` or `while` decides about a barrier. */
  decides(branch: Value): boolean;
  /** Whether invocations may go different ways there, for all that GLSL promises. */
  mayPart(branch: Value): boolean;
  /** Whether its condition comes from writable memory, which WGSL takes to differ between invocations. */
  isUnproven(branch: Value): boolean;
}

class Graph {
  private readonly edges = new Map<object, object[]>();

  add(from: object, to: object): void {
    appendTo(this.edges, from, to);
  }

  reachedFrom(start: object): Set<object> {
    const reached = new Set([start]);
    for (const node of reached) for (const next of this.edges.get(node) ?? []) reached.add(next);
    return reached;
  }
}

/** Where control stands. A point is a function, a construct, or what follows a construct that may return. */
interface Site {
  point: object;
  readonly loop?: Value;
  readonly breakable?: Value;
}

const [INVOCATION, MEMORY, BARRIER, WIDENED_BARRIER] = [{}, {}, {}, {}];

class Analysis {
  /** From each value, variable or point to those that can differ between invocations if it does. */
  readonly influence = new Graph();
  /** From each point to those that decide whether control gets there. */
  readonly deciders = new Graph();
  /** The functions that have a barrier or write a private global, so that it matters how they are called. */
  private readonly sensitive = new Set<NirFunction>();

  constructor(
    private readonly main: NirFunction,
    private readonly premises: Premises,
  ) {}

  /** Returns the points at which the block returns. */
  walk(fn: NirFunction, block: Block, site: Site): object[] {
    const returns: object[] = [];
    for (const instruction of block) {
      const { op, args } = instruction;
      if (op === 'return') {
        returns.push(site.point);
        for (const source of [site.point, ...args]) this.influence.add(source, fn.body);
      } else if (instruction.info.effect === 'jump') {
        this.influence.add(site.point, instruction);
        const leavesRound = op === 'continue' && !this.premises.meetAtSteps;
        const left = op === 'break' ? site.breakable : leavesRound ? site.loop : undefined;
        if (left) this.decide(site.point, left);
        if (op === 'while') {
          this.influence.add(args[0], site.point);
          this.deciders.add(site.point, instruction);
        }
      } else if (isControl(instruction)) {
        this.decide(site.point, instruction);
        if (op !== 'loop') this.influence.add(args[0], instruction);
        const loop = op === 'loop' ? instruction : site.loop;
        const breakable = op === 'if' ? site.breakable : instruction;
        const inner = blocksOf(instruction).flatMap((arm) =>
          this.walk(fn, arm, { point: instruction, loop, breakable }),
        );
        forEachIncoming(instruction, (phi, value, source) => {
          this.influence.add(source, phi);
          this.influence.add(value, phi);
        });
        if (inner.length === 0) continue;
        site.point = op === 'loop' ? instruction : {};
        for (const point of inner) this.decide(point, site.point);
        returns.push(site.point);
      } else this.operation(fn, instruction, site.point);
    }
    return returns;
  }

  private decide(decider: object, point: object): void {
    this.influence.add(decider, point);
    this.deciders.add(point, decider);
  }

  private operation(fn: NirFunction, instruction: Value, point: object): void {
    const { influence, sensitive } = this;
    const { op, args } = instruction;
    if (op === 'call' && instruction.data === this.premises.vote) {
      this.deciders.add(WIDENED_BARRIER, point);
      return;
    }
    if (instruction.info.atomic) influence.add(INVOCATION, instruction);
    // WGSL does not know that all subgroups may come to the same result.
    if (instruction.info.subgroup) influence.add(MEMORY, instruction);
    if (op === 'barrier') {
      this.deciders.add(this.premises.isWidened(instruction) ? WIDENED_BARRIER : BARRIER, point);
      sensitive.add(fn);
    }
    if (instruction.op === 'call') {
      const callee = instruction.data;
      influence.add(callee.body, instruction);
      for (const param of callee.params) if (param.op === 'variable') influence.add(param, instruction);
      if (sensitive.has(callee)) {
        sensitive.add(fn);
        this.decide(point, callee);
        for (const [i, param] of callee.params.entries()) influence.add(args[i], param);
      }
    }
    for (const arg of args) {
      influence.add(arg, instruction);
      if (!isPlace(arg) || isPlace(instruction) || op === 'arrayLength') continue;
      const { mode, name, place, isConst, qualifiers, type } = rootVariable(arg);
      const isWritable = mode === 'buffer' || type.kind === 'image' ? !qualifiers.readonly : mode === 'shared';
      // Outside `main`, an input is a private global.
      if (isWritable || (mode === 'global' && !isConst) || (mode === 'system-value' && fn !== this.main))
        influence.add(MEMORY, instruction);
      if (mode === 'system-value' && builtinFacts(name).variesByInvocation) influence.add(INVOCATION, instruction);
      if (instruction.info.effect !== 'write' || isWritable || type.hasOpaque) continue;
      influence.add(instruction, place);
      influence.add(point, place);
      if (mode === 'global') sensitive.add(fn);
    }
  }
}

export function analyzeUniformity(shader: NirShader, premises: Premises): Uniformity {
  const analysis = new Analysis(mainOf(shader), premises);
  for (const fn of shader.functions) if (fn !== premises.vote) analysis.walk(fn, fn.body, { point: fn });
  const [deciding, decidingWidened] = [BARRIER, WIDENED_BARRIER].map((sink) => analysis.deciders.reachedFrom(sink));
  const [differs, unproven] = [INVOCATION, MEMORY].map((source) => analysis.influence.reachedFrom(source));
  const isUnproven = (branch: Value): boolean => unproven.has(branch.args[0]);
  return {
    decides: (branch) => branch.op !== 'loop' && (deciding.has(branch) || decidingWidened.has(branch)),
    mayPart: (branch) => differs.has(branch.args[0]) || (isUnproven(branch) && !deciding.has(branch)),
    isUnproven,
  };
}
