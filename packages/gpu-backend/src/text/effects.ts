import { isWorkgroupMemory } from '@tepui/glsl-ir';
import { STAGE_INFO } from '@tepui/glsl-parser';
import {
  forEachInstruction,
  hasDerivatives,
  hasOrderedTextures,
  isPlace,
  isReadOnly,
  type NirFunction,
  type NirShader,
  type NirVariable,
  rootVariable,
  type Value,
} from '@tepui/nir';

/** Reads or writes the variables of its place operands. */
export const READS_PLACES = 1;
export const WRITES_PLACES = 2;
/** Reads or writes any global that can change, or an image. */
export const READS_GLOBALS = 4;
export const WRITES_GLOBALS = 8;
/** Needs its neighbours to be running it too. */
export const CONVERGENT = 16;
/** Some invocations may not get past it. */
export const LEAVES = 32;
export const ACTS = WRITES_PLACES | WRITES_GLOBALS | LEAVES;

const OUTSIDE = READS_GLOBALS | WRITES_GLOBALS | CONVERGENT | LEAVES;

/** Whether something other than a store in plain sight can change it. */
export function isChangingGlobal(variable: NirVariable): boolean {
  return variable.mode !== 'local' && variable.mode !== 'parameter' && !isReadOnly(variable);
}

/** What each instruction of a shader does besides giving its result, as a set of the flags above. */
export class Effects {
  private readonly ofCalls = new Map<NirFunction, number>();
  private readonly derivative: number;
  private readonly lookup: number;

  constructor(private readonly shader: NirShader) {
    this.derivative = hasDerivatives(shader) ? CONVERGENT : 0;
    this.lookup = hasOrderedTextures(shader) ? READS_GLOBALS : 0;
    for (let i = 0; i < shader.functions.length - 1; i++)
      this.ofCalls.set(shader.functions[i], this.summarize(shader.functions[i]));
  }

  of(value: Value): number {
    switch (value.op) {
      case 'load':
        return READS_PLACES;
      case 'store':
      case 'modf':
      case 'frexp':
      case 'uaddCarry':
      case 'usubBorrow':
      case 'umulExtended':
      case 'imulExtended':
        return WRITES_PLACES;
      case 'call':
        return this.ofCalls.get(value.data) ?? READS_PLACES | WRITES_PLACES | OUTSIDE;
      case 'texture': {
        const { action, roles } = value.data;
        const implicit =
          action === 'query-lod' || (action === 'sample' && !roles.includes('lod') && !roles.includes('ddx'));
        return this.lookup | (implicit ? this.derivative : 0);
      }
      case 'discard':
      case 'demote':
        return WRITES_GLOBALS | LEAVES;
      case 'if':
      case 'loop':
      case 'switch':
        return 0;
      default: {
        const { effect, convergent } = value.info;
        const flags = convergent ? CONVERGENT : 0;
        if (effect === 'read') return flags | READS_PLACES | READS_GLOBALS;
        return effect === 'write' ? flags | READS_PLACES | READS_GLOBALS | WRITES_PLACES | WRITES_GLOBALS : flags;
      }
    }
  }

  /** Other invocations can write it, so two loads can differ. */
  isRacy({ mode, qualifiers }: NirVariable): boolean {
    if (mode === 'buffer') return !qualifiers.readonly;
    return isWorkgroupMemory(mode) || (mode === 'out' && STAGE_INFO[this.shader.stage].sharesOutputs);
  }

  private summarize(fn: NirFunction): number {
    let summary = 0;
    for (const param of fn.params)
      if (param.op === 'variable')
        summary |= param.data.direction === 'in' ? READS_PLACES : READS_PLACES | WRITES_PLACES;
    forEachInstruction(fn.body, (instruction) => {
      const flags = this.of(instruction);
      summary |= flags & OUTSIDE;
      if ((flags & (READS_PLACES | WRITES_PLACES)) === 0) return;
      for (const arg of instruction.args) {
        if (!isPlace(arg)) continue;
        const root = rootVariable(arg);
        if (flags & READS_PLACES && isChangingGlobal(root)) summary |= READS_GLOBALS;
        if (flags & WRITES_PLACES && root.mode !== 'local' && !root.type.hasOpaque)
          summary |= root.mode === 'parameter' ? WRITES_PLACES : WRITES_GLOBALS;
      }
    });
    return summary;
  }
}
