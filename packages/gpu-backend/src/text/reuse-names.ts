/** SSA gives each value of a variable a name of its own. This puts them back in one variable, as the author had them. */
import { sameType } from '@tepui/glsl-ir';
import type { NirVariable, Value } from '@tepui/nir';
import type { Declare, Statement } from './statement';

/** Walks backwards, so that what it has seen is what is still needed. */
class Reuse {
  /** Each variable with the one that takes its place, the latest first. */
  readonly merged: [later: NirVariable, earlier: NirVariable][] = [];
  /** The time of each variable's last use, counted from the end. */
  private readonly lastUses = new Map<NirVariable, number>();
  private time = 0;

  block(statements: Statement[]): void {
    const later = new Map<string, { index: number; time: number; declare: Declare }>();
    for (let index = statements.length - 1; index >= 0; index--) {
      const declare = statements[index];
      const time = ++this.time;
      this.statement(declare);
      if (declare.kind !== 'declare' || declare.variable.name === '') continue;
      const next = later.get(declare.variable.name);
      const value = next?.declare.value;
      if (
        value &&
        sameType(value.type, declare.variable.type) &&
        (this.lastUses.get(declare.variable) ?? time) >= next.time
      ) {
        const { place } = next.declare.variable;
        this.merged.push([next.declare.variable, declare.variable]);
        statements[next.index] = { kind: 'assign', place, components: null, value };
        declare.mutable = true;
      }
      later.set(declare.variable.name, { index, time, declare });
    }
  }

  private statement(statement: Statement): void {
    switch (statement.kind) {
      case 'if':
        this.block(statement.whenFalse);
        this.block(statement.whenTrue);
        this.value(statement.condition);
        break;
      case 'switch':
        for (const arm of statement.cases) this.block(arm.body);
        this.value(statement.selector);
        break;
      case 'loop':
        this.block(statement.step);
        this.block(statement.body);
        this.value(statement.condition);
        this.value(statement.init?.value);
        break;
      case 'assign':
        this.value(statement.place);
        this.value(statement.value);
        break;
      default:
        if ('value' in statement) this.value(statement.value);
    }
  }

  private value(value: Value | null | undefined): void {
    if (!value) return;
    if (value.op !== 'variable') for (const arg of value.args) this.value(arg);
    else if (!this.lastUses.has(value.data)) this.lastUses.set(value.data, this.time);
  }
}

export function reuseNames(body: Statement[]): void {
  const reuse = new Reuse();
  reuse.block(body);
  // Every use of a variable holds its one place, so changing that redirects them all.
  for (const [later, earlier] of reuse.merged.reverse()) later.place.data = earlier.place.data;
}
