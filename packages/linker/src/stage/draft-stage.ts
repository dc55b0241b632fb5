/** Finds what `main` can reach, and starts a stage from it. */
import { type Expression, type IrFunction, type Shader, UNSET, type Variable } from '@tepui/glsl-ir';
import { walkExpression, walkStatements } from '@tepui/glsl-ir/internal';
import { NO_POSITION } from '@tepui/glsl-parser/internal';
import { at, type Global, type LinkContext, report, type StageDraft } from '../context';
import { findCallees, implementationsOf, reportUndefined, sortFunctions } from './call-graph';

const NONE: readonly never[] = [];

interface Reach {
  readonly functions: Set<IrFunction>;
  readonly globals: Set<Variable>;
}

function hasSideEffects(initializer: Expression): boolean {
  let found = false;
  walkExpression(initializer, ({ kind }) => {
    found ||= kind === 'call' || kind === 'subroutine-call' || kind === 'assign' || kind === 'update';
  });
  return found;
}

function findReach(context: LinkContext, shader: Shader, main: IrFunction): Reach {
  const functions = new Set([main]);
  const globals = new Set<Variable>();
  const pendingFunctions = [main];
  const pendingInitializers: Expression[] = [];
  const reachFunction = (callee: IrFunction): void => {
    if (functions.has(callee)) return;
    functions.add(callee);
    pendingFunctions.push(callee);
  };
  const reachGlobal = (variable: Variable): void => {
    if (globals.has(variable)) return;
    globals.add(variable);
    if (variable.initializer) pendingInitializers.push(variable.initializer);
  };
  const visit = (node: Expression): void => {
    if (node.kind === 'variable') {
      const { mode } = node.variable;
      if (mode !== 'local' && mode !== 'parameter') reachGlobal(node.variable);
    } else if (node.kind === 'call') {
      if (!node.callee.body && !functions.has(node.callee)) reportUndefined(context, shader, node.callee, node.pos);
      reachFunction(node.callee);
    } else if (node.kind === 'subroutine-call') {
      implementationsOf(shader.functions, node.prototype.name).forEach(reachFunction);
    }
  };
  for (const variable of shader.globals) {
    const { initializer } = variable;
    if (initializer && initializer.kind !== 'constant' && hasSideEffects(initializer)) reachGlobal(variable);
  }
  while (pendingFunctions.length + pendingInitializers.length > 0) {
    walkStatements(pendingFunctions.pop()?.body ?? NONE, visit);
    const initializer = pendingInitializers.pop();
    if (initializer) walkExpression(initializer, visit);
  }
  return { functions, globals };
}

function draftGlobal(variable: Variable, active: boolean): Global {
  return {
    variable,
    active,
    location: UNSET,
    component: UNSET,
    numPackedComponents: UNSET,
    index: UNSET,
    binding: variable.qualifiers.binding,
    memberLocations: NONE,
    feedback: NONE,
  };
}

export function draftStage(context: LinkContext, shader: Shader): StageDraft | undefined {
  const { stage, language, path, locator, layout } = shader;
  const errorsBefore = context.reporter.errorCount;
  const sorted = sortFunctions(context, shader, findCallees(shader));
  const main = sorted.find(({ name, parameters }) => name === 'main' && parameters.length === 0);
  if (!main) {
    const here = at(shader, shader.functions.at(-1)?.pos ?? shader.globals.at(-1)?.pos ?? NO_POSITION);
    report(context, { code: 'missing-main', message: `the ${stage} stage has no 'main' function`, here });
  }
  if (!main || context.reporter.errorCount > errorsBefore) return undefined;
  const reach = findReach(context, shader, main);
  const functions = sorted.filter((candidate) => candidate !== main && reach.functions.has(candidate));
  functions.push(main);
  const globals = shader.globals.map((variable) => draftGlobal(variable, reach.globals.has(variable)));
  return { stage, language, path, locator, layout, globals, functions, shader, main };
}
