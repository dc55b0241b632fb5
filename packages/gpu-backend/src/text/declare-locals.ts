/** Declares each local in the innermost scope that keeps its meaning, with its first store if it can. */
import { appendTo } from '@tepui/base';
import { isPlace, type NirVariable, rootVariable, type Value } from '@tepui/nir';
import type { Dialect } from './dialect';
import { type Lifetime, reuseNames } from './reuse-names';
import { type Declare, exits, type If, type Loop, type Statement } from './statement';

interface Scope {
  readonly statements: Statement[];
  readonly parent: Scope | null;
  /** The statement of `parent` that it is a part of. */
  readonly owner: Statement | null;
  readonly inLoop: boolean;
  /** The statement being walked, or null once the scope is closed. */
  current: Statement | null;
}

interface Usage extends Lifetime {
  readonly variable: NirVariable;
  /** The innermost scope round all its references, and the first statement there that has one. */
  scope: Scope;
  first: Statement;
  /** The store of a whole value that is its very first reference. */
  readonly opening: Statement | null;
  /** The time of its second reference. */
  second: number;
  /** Wholly written on every path to here. */
  assigned: boolean;
  readsZero: boolean;
  mutable: boolean;
}

type Access = 'read' | 'overwrite' | 'write-part' | 'update';

/** How an operation other than a load or a store uses a place. */
function accessOf(user: Value, index: number): Access {
  if (user.op === 'call') {
    const param = user.data.params[index];
    return param.op === 'variable' && param.data.direction === 'out' ? 'overwrite' : 'update';
  }
  return user.op === 'modf' || user.op === 'frexp' ? 'overwrite' : 'update';
}

class Survey {
  readonly usages = new Map<NirVariable, Usage>();
  readonly extents = new Map<Loop, { start: number; end: number }>();
  private readonly assignments: Usage[] = [];
  private time = 0;

  /** Returns the variables that the statements are sure to assign, and leaves them unassigned again. */
  walk(statements: Statement[], parent: Scope | null, inLoop: boolean): Usage[] {
    const scope: Scope = { statements, parent, owner: parent?.current ?? null, inLoop, current: null };
    const { length } = this.assignments;
    for (const statement of statements) {
      scope.current = statement;
      this.statement(statement, scope);
    }
    scope.current = null;
    return this.retract(length);
  }

  private retract(length: number): Usage[] {
    const assigned = this.assignments.splice(length);
    for (const usage of assigned) usage.assigned = false;
    return assigned;
  }

  private assign(usage: Usage): void {
    if (usage.assigned) return;
    usage.assigned = true;
    this.assignments.push(usage);
  }

  private statement(statement: Statement, scope: Scope): void {
    this.time++;
    switch (statement.kind) {
      case 'assign':
        this.value(statement.value, scope);
        this.place(statement.place, statement.components ? 'write-part' : 'overwrite', scope, statement);
        break;
      case 'evaluate':
      case 'return':
        if (statement.value) this.value(statement.value, scope);
        break;
      case 'if':
        this.branch(statement, scope);
        break;
      case 'switch':
        this.value(statement.selector, scope);
        for (const { body } of statement.cases) this.walk(body, scope, scope.inLoop);
        break;
      case 'loop': {
        const start = this.time;
        if (statement.condition) this.value(statement.condition, scope);
        this.walk(statement.body, scope, true);
        const { length } = this.assignments;
        if (statement.continuing) this.walk(statement.step, scope, true);
        else for (const part of statement.step) this.statement(part, scope);
        this.retract(length);
        this.extents.set(statement, { start, end: this.time });
        break;
      }
    }
  }

  private branch({ condition, whenTrue, whenFalse }: If, scope: Scope): void {
    this.value(condition, scope);
    const first = this.walk(whenTrue, scope, scope.inLoop);
    if (whenFalse.length === 0) return;
    const second = this.walk(whenFalse, scope, scope.inLoop);
    const inSecond = new Set(second);
    const leaves = first.length > 0 && whenFalse[whenFalse.length - 1].kind !== 'if' && exits(whenFalse);
    for (const usage of first) if (leaves || inSecond.has(usage)) this.assign(usage);
  }

  private value(value: Value, scope: Scope): void {
    const { args } = value;
    if (value.op === 'load') {
      this.place(args[0], 'read', scope, null);
      return;
    }
    // Places last: what an operation writes is written after all its operands are read.
    for (const arg of args) if (!isPlace(arg)) this.value(arg, scope);
    for (let i = 0; i < args.length; i++) if (isPlace(args[i])) this.place(args[i], accessOf(value, i), scope, null);
  }

  private place(place: Value, access: Access, scope: Scope, store: Statement | null): void {
    let root = place;
    let dynamic = false;
    for (; root.op !== 'variable'; root = root.args[0]) {
      if (root.op !== 'element' || root.args[1].op === 'const') continue;
      dynamic = true;
      this.value(root.args[1], scope);
    }
    const variable = root.data;
    if (variable.mode !== 'local' || !scope.current) return;
    const whole = access === 'overwrite' && root === place;
    let usage = this.usages.get(variable);
    if (usage) {
      if (usage.second === 0) usage.second = this.time;
      if (access !== 'read') usage.mutable = true;
      while (!usage.scope.current && usage.scope.parent) widen(usage);
    } else {
      const opening = whole ? store : null;
      const first = scope.current;
      usage = {
        variable,
        scope,
        first,
        opening,
        start: this.time,
        second: 0,
        last: 0,
        assigned: false,
        readsZero: false,
        mutable: false,
      };
      this.usages.set(variable, usage);
    }
    usage.last = this.time;
    if (dynamic) usage.mutable = true;
    if (whole) this.assign(usage);
    else if (!usage.assigned && (access === 'read' || access === 'update')) usage.readsZero = true;
  }
}

function widen(usage: Usage): void {
  const { owner, parent } = usage.scope;
  if (!owner || !parent) throw new Error('a local is used outside its function');
  usage.first = owner;
  usage.scope = parent;
}

/** The variable that a loop steps, if its declaration can move into the loop's header. */
function counterOf(loop: Loop, survey: Survey): Usage | undefined {
  const step = loop.step.at(-1);
  const extent = survey.extents.get(loop);
  if (loop.continuing || step?.kind !== 'assign' || !extent) return undefined;
  const usage = survey.usages.get(rootVariable(step.place));
  if (!usage || usage.first !== usage.opening || usage.second < extent.start || usage.last > extent.end)
    return undefined;
  return usage;
}

function declareInScope(scope: Scope, usages: Usage[], survey: Survey): void {
  const declared = new Map<Statement, Usage[]>();
  for (const usage of usages) appendTo(declared, usage.first, usage);
  const out: (Statement | null)[] = [];
  const initialized = new Map<Usage, number>();
  for (const statement of scope.statements) {
    let merged: Usage | undefined;
    const counter = statement.kind === 'loop' ? counterOf(statement, survey) : undefined;
    const at = counter && initialized.get(counter);
    if (statement.kind === 'loop' && at !== undefined) {
      const init = out[at];
      if (init?.kind === 'declare' && (at === out.length - 1 || init.value?.op === 'const')) {
        statement.init = init;
        out[at] = null;
      }
    }
    for (const usage of declared.get(statement) ?? []) {
      if (usage.opening === statement) merged = usage;
      else out.push({ kind: 'declare', variable: usage.variable, value: null, mutable: true, zeroed: usage.readsZero });
    }
    if (merged && statement.kind === 'assign') {
      const { variable, mutable } = merged;
      const { value, pos } = statement;
      const declare: Declare = { kind: 'declare', variable, value, mutable, zeroed: false, pos };
      if (mutable) initialized.set(merged, out.length);
      out.push(declare);
    } else out.push(statement);
  }
  scope.statements.length = 0;
  for (const statement of out) if (statement) scope.statements.push(statement);
}

/** `written` are known never to be read before they are written. */
export function declareLocals(body: Statement[], written: ReadonlySet<NirVariable> | null, dialect: Dialect): void {
  const survey = new Survey();
  survey.walk(body, null, false);
  const byScope = new Map<Scope, Usage[]>();
  for (const usage of survey.usages.values()) {
    if (written?.has(usage.variable)) usage.readsZero = false;
    // It may carry a value from one round to the next.
    if (usage.readsZero) while (usage.scope.inLoop) widen(usage);
    appendTo(byScope, usage.scope, usage);
  }
  for (const [scope, usages] of byScope) declareInScope(scope, usages, survey);
  if (dialect.reusesNames) for (const scope of byScope.keys()) reuseNames(scope.statements, survey.usages);
}
