/**
 * Gives a new local the variable of one that is no longer needed, which turns its declaration into an assignment. Minified
 * code does so wherever the types agree; readable code only under the same name, which brings back the author's `x += y`.
 */
import { isHandle, type Type, withoutArrays } from '@tepui/glsl-ir';
import type { NirVariable, Value } from '@tepui/nir';
import type { Declare, Statement } from '../../text/statement';
import { forEachRoot } from './walk';

interface Life {
  readonly variable: NirVariable;
  readonly loopDepth: number;
  /** The last statement that refers to it, and the loop that keeps it alive past that. */
  last: number;
  loop: { end: number } | null;
}

function measureLives(parameters: readonly NirVariable[], body: readonly Statement[]): Map<NirVariable, Life> {
  const lives = new Map<NirVariable, Life>();
  const loops: { end: number }[] = [];
  let time = 0;
  const declare = (variable: NirVariable): unknown =>
    lives.set(variable, { variable, loopDepth: loops.length, last: time, loop: null });
  const refer = (value: Value): void => {
    const life = value.op === 'variable' ? lives.get(value.data) : undefined;
    if (life) {
      life.last = time;
      if (life.loopDepth < loops.length) life.loop = loops[life.loopDepth];
    }
    for (const arg of value.args) refer(arg);
  };
  const walk = (statements: readonly Statement[]): void => {
    for (const statement of statements) {
      time++;
      const loop = statement.kind === 'loop' ? { end: 0 } : undefined;
      if (loop) loops.push(loop);
      forEachRoot(statement, refer);
      if (statement.kind === 'declare') declare(statement.variable);
      else if (statement.kind === 'switch') for (const item of statement.cases) walk(item.body);
      else if (statement.kind === 'if') {
        walk(statement.whenTrue);
        walk(statement.whenFalse);
      } else if (statement.kind === 'loop' && loop) {
        if (statement.init?.value) refer(statement.init.value);
        walk(statement.body);
        for (const part of statement.step) forEachRoot(part, refer);
        loop.end = ++time;
        loops.pop();
      }
    }
  };
  for (const parameter of parameters) if (parameter.mode === 'local') declare(parameter);
  walk(body);
  for (const life of lives.values()) life.last = Math.max(life.last, life.loop?.end ?? 0);
  return lives;
}

interface Scope {
  open: boolean;
  /** For each kind of variable, the names to declare beside the scope's first declaration of that kind. */
  readonly companions: Map<string, Declare[]>;
}

/** A declared variable, and the time until which its present tenant needs it. */
interface Home {
  readonly variable: NirVariable;
  readonly key: string;
  readonly scope: Scope;
  busyUntil: number;
}

class Reuse {
  private readonly homes = new Map<NirVariable, Home>();
  private readonly leaving = new Map<number, Home[]>();
  private readonly vacant = new Map<string, Home[]>();
  private readonly structs = new Map<Type, number>();
  private readonly scopes: Scope[] = [];
  private time = 0;

  constructor(
    private readonly lives: ReadonlyMap<NirVariable, Life>,
    private readonly minify: boolean,
  ) {}

  function(parameters: readonly NirVariable[], body: Statement[]): void {
    const scope: Scope = { open: true, companions: new Map() };
    for (const parameter of parameters) if (parameter.mode === 'local') this.settle(parameter, scope);
    this.vacate();
    this.block(body);
  }

  private keyOf({ name, type, precision, qualifiers }: NirVariable): string {
    const base = withoutArrays(type);
    if (isHandle(base)) return `${name} ${type.name} ${JSON.stringify(qualifiers)}`;
    if (base.kind === 'struct' && !this.structs.has(base)) this.structs.set(base, this.structs.size);
    return `${this.minify ? '' : name} ${type.name} ${this.structs.get(base) ?? precision} ${qualifiers.precise}`;
  }

  private settle(variable: NirVariable, scope: Scope): void {
    const home = { variable, key: this.keyOf(variable), scope, busyUntil: 0 };
    this.homes.set(variable, home);
    this.occupy(home, variable);
  }

  private occupy(home: Home, tenant: NirVariable): void {
    home.busyUntil = this.lives.get(tenant)?.last ?? Infinity;
    const others = this.leaving.get(home.busyUntil);
    if (others) others.push(home);
    else this.leaving.set(home.busyUntil, [home]);
  }

  private vacate(): void {
    for (const home of this.leaving.get(this.time) ?? []) {
      const others = this.vacant.get(home.key);
      if (others) others.push(home);
      else this.vacant.set(home.key, [home]);
    }
  }

  private isVacant(home: Home | undefined, key: string): home is Home {
    return home?.key === key && home.scope.open && home.busyUntil <= this.time;
  }

  /** Best is the variable that the value is made from, since `a = a * b` can be `a *= b`. */
  private findHome(key: string, value: Value | null): Home | undefined {
    for (const operand of value ? [value, ...value.args] : []) {
      const place = (operand.op === 'swizzle' ? operand.args[0] : operand).args[0];
      const home = place?.op === 'variable' ? this.homes.get(place.data) : undefined;
      if (this.isVacant(home, key)) return home;
    }
    const candidates = this.vacant.get(key) ?? [];
    while (candidates.length > 0) {
      const home = candidates.pop();
      if (this.isVacant(home, key)) return home;
    }
    return undefined;
  }

  /** Whether the declaration stays. If not, it was given a variable that is declared earlier. */
  private declare(
    declaration: Declare,
    previous: Statement | undefined,
    scope: Scope,
    beside: Map<Statement, Declare[]>,
  ): boolean {
    const { variable, value, zeroed } = declaration;
    const key = this.keyOf(variable);
    const home = zeroed || (!this.minify && variable.name === '') ? undefined : this.findHome(key, value);
    if (home) {
      this.occupy(home, variable);
      variable.place.data = home.variable;
      return false;
    }
    const joinsPrevious = previous?.kind === 'declare' && this.keyOf(previous.variable) === key;
    // `,b` in an earlier declaration is shorter than the name of a type.
    const host =
      this.minify && !zeroed && !joinsPrevious ? this.scopes.findLast((it) => it.companions.has(key)) : undefined;
    this.settle(variable, host ?? scope);
    if (host) host.companions.get(key)?.push({ kind: 'declare', variable, value: null, mutable: true, zeroed: false });
    else if (this.minify && !scope.companions.has(key)) {
      const companions: Declare[] = [];
      scope.companions.set(key, companions);
      beside.set(declaration, companions);
    }
    return !host;
  }

  private block(statements: Statement[]): void {
    const scope: Scope = { open: true, companions: new Map() };
    const beside = new Map<Statement, Declare[]>();
    const out: Statement[] = [];
    this.scopes.push(scope);
    for (const statement of statements) {
      this.time++;
      this.vacate();
      if (statement.kind === 'declare' && !this.declare(statement, out.at(-1), scope, beside)) {
        const { variable, value } = statement;
        if (value) out.push({ kind: 'assign', place: variable.place, components: null, value });
        continue;
      }
      out.push(statement);
      if (statement.kind === 'switch') for (const item of statement.cases) this.block(item.body);
      else if (statement.kind === 'if') {
        this.block(statement.whenTrue);
        this.block(statement.whenFalse);
      } else if (statement.kind === 'loop') {
        this.block(statement.body);
        this.time++;
        this.vacate();
      }
    }
    this.scopes.pop();
    scope.open = false;
    statements.length = 0;
    for (const statement of out) {
      for (const companion of beside.get(statement) ?? []) statements.push(companion);
      statements.push(statement);
    }
  }
}

export function reuseLocals(parameters: readonly NirVariable[], body: Statement[], minify: boolean): void {
  new Reuse(measureLives(parameters, body), minify).function(parameters, body);
}
