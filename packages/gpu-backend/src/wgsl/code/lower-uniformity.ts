/**
 * WGSL refuses a barrier unless it can prove that the whole workgroup gets there (its section 15.2), and takes all
 * writable memory to differ between invocations. GLSL only asks that it be so. A condition that reads such memory and
 * decides about a barrier is passed through `workgroupUniformLoad`, which gives the proof.
 */

import { appendTo } from '@tepui/base';
import { builtinFacts, INT, numericTypeOf, UINT } from '@tepui/glsl-ir';
import {
  type Block,
  Builder,
  blocksOf,
  createNirFunction,
  createNirVariable,
  createParam,
  forEachIncoming,
  isControl,
  isPlace,
  mainOf,
  type NirFunction,
  optVarsToSsa,
  rewriteShader,
  rootVariable,
  type Value,
} from '@tepui/nir';
import { builtinInput } from '../interface/lower-builtin-variables';
import { type Module, refuse } from '../module';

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
    private readonly widenedBarriers: ReadonlySet<Value>,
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
        const left = op === 'break' ? site.breakable : op === 'continue' ? site.loop : undefined;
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
    if (instruction.info.atomic) influence.add(INVOCATION, instruction);
    // WGSL does not know that all subgroups may come to the same result.
    if (instruction.info.subgroup) influence.add(MEMORY, instruction);
    if (op === 'barrier') {
      this.deciders.add(this.widenedBarriers.has(instruction) ? WIDENED_BARRIER : BARRIER, point);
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

function addBroadcast(module: Module): NirFunction {
  const value = createParam('value', INT);
  const fn = createNirFunction('uniformInWorkgroup', INT, [value]);
  const shared = createNirVariable('broadcast', INT, 'shared');
  const b = new Builder(fn);
  const index = b.load(builtinInput(module, 'local_invocation_index', UINT).place);
  b.if(b.op('eq', index, b.uint(0)), () => b.store(shared.place, value));
  b.jump('return', [b.target('workgroupUniformLoad', INT, [shared.place])]);
  module.shader.globals.push(shared);
  module.shader.functions.unshift(fn);
  module.sharedMemorySize += 16;
  return fn;
}

export function lowerUniformity(module: Module): void {
  // The analysis has one answer for a variable, and WGSL's has one for each value that it holds.
  optVarsToSsa(module.shader);
  const analysis = new Analysis(mainOf(module.shader), module.widenedBarriers);
  for (const fn of module.shader.functions) analysis.walk(fn, fn.body, { point: fn });
  const [deciding, decidingWidened] = [BARRIER, WIDENED_BARRIER].map((sink) => analysis.deciders.reachedFrom(sink));
  const [differs, unproven] = [INVOCATION, MEMORY].map((source) => analysis.influence.reachedFrom(source));
  let broadcast: NirFunction | undefined;
  rewriteShader(module.shader, (instruction, b) => {
    const [condition] = instruction.args;
    if (instruction.op === 'loop') return undefined;
    if (!deciding.has(instruction)) {
      // Here GLSL does not promise that the condition is the same for all, so it must be proven.
      if (!decidingWidened.has(instruction) || !(differs.has(condition) || unproven.has(condition))) return undefined;
      const message = "WGSL's only barriers are for the whole workgroup, but this condition can vary within it";
      refuse(module.context, 'unsupported-divergent-barrier', message, instruction.pos);
    }
    if (differs.has(condition)) {
      const message = 'in WGSL every invocation must reach a barrier, but this condition can vary';
      refuse(module.context, 'unsupported-divergent-barrier', message, instruction.pos);
    }
    if (!unproven.has(condition)) return undefined;
    broadcast ??= addBroadcast(module);
    instruction.args[0] = b.convert(b.call(broadcast, [b.convert(condition, 'int')]), numericTypeOf(condition).scalar);
    return instruction;
  });
}
