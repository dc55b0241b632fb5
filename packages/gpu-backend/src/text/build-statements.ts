import type { Position } from '@tepui/base';
import { createNirVariable, createNode, type NirVariable, resolveArgs, type Value } from '@tepui/nir';
import type { Dialect } from './dialect';
import { negate } from './negate';
import { isLive } from './nesting';
import type { Slot } from './slots';
import { type Assign, exits, type If, type Loop, type Statement } from './statement';

export function loadOf(variable: NirVariable): Value {
  return createNode('load', variable.type, [variable.place], null, variable.precision, variable.pos);
}

export function assign(variable: NirVariable, value: Value): Assign {
  return { kind: 'assign', place: variable.place, components: null, value };
}

export function mayAct(value: Value): boolean {
  return value.info.effect === 'write' || value.args.some(mayAct);
}

function addIf(
  out: Statement[],
  condition: Value,
  whenTrue: Statement[],
  whenFalse: Statement[],
  { pos, hints }: Pick<If, 'pos' | 'hints'>,
): void {
  if (whenTrue.length > 0) out.push({ kind: 'if', condition, whenTrue, whenFalse, pos, hints });
  else if (whenFalse.length > 0)
    out.push({ kind: 'if', condition: negate(condition), whenTrue: whenFalse, whenFalse: [], pos, hints });
  else if (mayAct(condition)) out.push({ kind: 'evaluate', value: condition });
}

/** Drops the jumps that go where falling off the end would, and counts them. */
function trimEnd(statements: Statement[], kind: 'continue' | 'break' | 'return'): number {
  const last = statements.at(-1);
  if (last?.kind === kind && !(last.kind === 'return' && last.value)) {
    statements.pop();
    return 1 + trimEnd(statements, kind);
  }
  if (last?.kind !== 'if') return 0;
  const count = trimEnd(last.whenTrue, kind) + trimEnd(last.whenFalse, kind);
  statements.pop();
  addIf(statements, last.condition, last.whenTrue, last.whenFalse, last);
  return count;
}

function isSimple(statement: Statement): boolean {
  return (
    statement.kind === 'assign' ||
    (statement.kind === 'evaluate' && statement.value.op !== 'demote' && !statement.value.info.terminates)
  );
}

/** Reads planned slots in order. Named values become assignments, which are made declarations later. */
export class StatementBuilder {
  /** Some loop's step was moved ahead of its body, so a variable can now be read above where it is written. */
  rotated = false;
  private cursor = 0;
  private continues = 0;
  /** Of the last `while`. */
  private condition: Value | null = null;

  constructor(
    private readonly slots: readonly Slot[],
    private readonly dialect: Dialect,
  ) {}

  buildFunction(): Statement[] {
    const body = this.buildBlock([]);
    trimEnd(body, 'return');
    return body;
  }

  private buildBlock(out: Statement[]): Statement[] {
    for (;;) {
      const slot = this.slots[this.cursor++];
      const { value } = slot;
      resolveArgs(value);
      if (slot.nested || !isLive(slot)) continue;
      const { args, pos } = value;
      switch (value.op) {
        case 'store':
          out.push({ kind: 'assign', place: args[0], components: value.data, value: args[1], pos });
          break;
        case 'if':
          this.buildIf(args[0], { pos, hints: value.data.hints }, out);
          break;
        case 'loop':
          this.buildLoop(pos, value.data.hints, out);
          break;
        case 'switch': {
          const cases = value.data.cases.map(({ labels, isDefault }) => ({
            labels,
            isDefault,
            body: this.buildBlock([]),
          }));
          for (const { body } of cases) trimEnd(body, 'break');
          out.push({ kind: 'switch', selector: args[0], cases, pos, hints: value.data.hints });
          break;
        }
        case 'return':
          out.push({ kind: 'return', value: args[0] ?? null, pos });
          return out;
        case 'break':
        case 'continue':
        case 'discard':
          if (value.op === 'continue') this.continues++;
          out.push({ kind: value.op, pos });
          return out;
        case 'while':
          this.condition = args[0].op === 'const' && args[0].data[0] ? null : args[0];
          return out;
        case 'yield':
        case 'repeat':
        case 'unreachable':
          return out;
        default:
          if (slot.copies === 0) out.push({ kind: 'evaluate', value });
          else {
            const variable = createNirVariable(value.name, value.type, 'local', value.precision, value.pos);
            value.replacement = loadOf(variable);
            out.push(assign(variable, value));
          }
      }
    }
  }

  private buildIf(condition: Value, source: Pick<If, 'pos' | 'hints'>, out: Statement[]): void {
    const whenTrue = this.buildBlock([]);
    // With no `else` after a jump, a chain of early exits stays flat.
    if (exits(whenTrue)) {
      addIf(out, condition, whenTrue, [], source);
      this.buildBlock(out);
    } else addIf(out, condition, whenTrue, this.buildBlock([]), source);
  }

  private buildLoop(pos: Position, hints: Loop['hints'], out: Statement[]): void {
    const outerContinues = this.continues;
    this.continues = 0;
    const test = this.buildBlock([]);
    const loop: Loop = {
      kind: 'loop',
      init: null,
      condition: this.condition,
      step: [],
      body: [],
      continuing: false,
      pos,
      hints,
    };
    const rounds = this.buildBlock([]);
    const continues = this.continues - trimEnd(rounds, 'continue');
    let step = this.buildBlock([]);
    this.continues = outerContinues;

    if (continues === 0) {
      const kept = step.length > 0 && isSimple(step[step.length - 1]) ? step.splice(-1) : [];
      if (!exits(rounds)) for (const statement of step) rounds.push(statement);
      step = kept;
    }
    const fits = step.every(isSimple) && (step.length <= 1 || this.dialect.rotateLoop !== undefined);
    if (loop.condition && (test.length > 0 || !fits)) {
      addIf(test, negate(loop.condition), [{ kind: 'break' }], [], { pos });
      loop.condition = null;
    }
    loop.body = test.concat(rounds);
    if (fits || !this.dialect.rotateLoop) {
      loop.step = step;
      loop.continuing = !fits;
    } else {
      this.dialect.rotateLoop(loop, step, out);
      this.rotated = true;
    }
    out.push(loop);
  }
}
