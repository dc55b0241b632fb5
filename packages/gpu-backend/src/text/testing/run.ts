/** Two interpreters of the int subset that `randomShader` writes: one for NIR, and one for statements. */
import type { NirShader } from '@tepui/nir';
import type { Statement } from '../statement';

const OPERATORS = {
  add: (a, b) => (a + b) | 0,
  sub: (a, b) => (a - b) | 0,
  mul: Math.imul,
  bitXor: (a, b) => a ^ b,
  bitAnd: (a, b) => a & b,
  lt: (a, b) => +(a < b),
  eq: (a, b) => +(a === b),
  ge: (a, b) => +(a >= b),
  not: (a) => +!a,
};

const allocate = (variable, value = 0) => ({ cells: Array(variable.type.components).fill(value), at: 0 });

/** What one instruction gives, from its operands' values. */
function compute(value, args, log, call) {
  const [first, second] = args;
  if (value.op === 'element') return { cells: first.cells, at: second };
  if (value.op === 'load') return first.cells[first.at];
  if (value.op === 'store') return first.cells.splice(first.at, 1, second);
  if (value.op === 'target') return log.push(first);
  return value.op === 'call' ? call(value.data, args) : OPERATORS[value.op](first, second);
}

export function runNir(shader: NirShader): number[] {
  const log = [];
  const globals = shader.globals.map((variable) => [variable.place, allocate(variable)]);
  const call = (fn, args) => {
    const known = new Map([...globals, ...fn.locals.map((variable) => [variable.place, allocate(variable)])]);
    const bind = (phis, values) => phis.map((phi, i) => known.set(phi, values[i]));
    bind(fn.params, args);
    const loop = ({ params, test, body, stepParams, step }, first) => {
      for (let next = first; ; ) {
        bind(params, next);
        const [more, ...results] = run(test).args;
        if (!more) return { op: 'break', args: results };
        const exit = run(body);
        if (exit.op !== 'continue') return exit;
        bind(stepParams, exit.args);
        next = run(step).args;
      }
    };
    const run = (block) => {
      for (const value of block) {
        const { op, data } = value;
        const args = value.args.map((arg) => (arg.op === 'const' ? arg.data[0] : known.get(arg)));
        if (value.info.effect === 'jump') return { op, args };
        let exit = null;
        if (op === 'if') exit = run(args[0] ? data.whenTrue : data.whenFalse);
        else if (op === 'loop') exit = loop(data, args);
        else if (op === 'switch') exit = run((data.cases[args[0]] ?? data.cases[1]).body);
        else known.set(value, compute(value, args, log, call));
        if (exit && exit.op !== (op === 'if' ? 'yield' : 'break')) return exit;
        if (exit) bind(data.results, exit.args);
      }
    };
    return run(fn.body).args[0];
  };
  call(shader.functions.at(-1), []);
  return log;
}

/** Holds the statements to their contract: scopes, `mutable` and `zeroed`. Operands run in the order given. */
export function runStatements(shader: NirShader, bodies: Statement[][], order: 'forward' | 'backward'): number[] {
  const log = [];
  const globals = shader.globals.map((variable) => [variable, allocate(variable)]);
  const call = (fn, args) => {
    const scopes = [new Map([...globals, ...fn.params.map((param, i) => [param.data, args[i]])])];
    const evaluate = (value) => {
      const [a, b, c] = value.args;
      if (value.op === 'const') return value.data[0];
      if (value.op === 'variable') return scopes.findLast((scope) => scope.has(value.data)).get(value.data);
      if (value.op === 'and') return evaluate(a) && evaluate(b);
      if (value.op === 'or') return evaluate(a) || evaluate(b);
      if (value.op === 'select') return evaluate(a) ? evaluate(b) : evaluate(c);
      const operands = order === 'forward' ? value.args.map(evaluate) : value.args.toReversed().map(evaluate).reverse();
      return compute(value, operands, log, call);
    };
    const loop = ({ init, condition, step, body }) => {
      if (init) execute(init);
      while (!condition || evaluate(condition)) {
        const exit = run(body);
        if (exit && exit.kind !== 'continue') return exit;
        run(step);
      }
    };
    const caught = (exit) => (exit?.kind === 'break' ? undefined : exit);
    const execute = (statement) => {
      const { kind, value, variable } = statement;
      if (kind === 'declare') {
        const memory = allocate(variable, value ? evaluate(value) : statement.zeroed ? 0 : 0xbad);
        if (!statement.mutable) Object.freeze(memory.cells);
        scopes.at(-1).set(variable, memory);
      } else if (kind === 'assign') evaluate({ op: 'store', args: [statement.place, value] });
      else if (kind === 'evaluate') evaluate(value);
      else if (kind === 'if') return run(evaluate(statement.condition) ? statement.whenTrue : statement.whenFalse);
      else if (kind === 'loop') return caught(scoped(() => loop(statement)));
      else if (kind !== 'switch') return { kind, result: value && evaluate(value) };
      else return caught(run((statement.cases[evaluate(statement.selector)] ?? statement.cases[1]).body));
    };
    const scoped = (action) => {
      scopes.push(new Map());
      const exit = action();
      scopes.pop();
      return exit;
    };
    const run = (statements) => scoped(() => statements.reduce((exit, item) => exit ?? execute(item), undefined));
    return run(bodies[shader.functions.indexOf(fn)])?.result;
  };
  call(shader.functions.at(-1), []);
  return log;
}
