/** Finds what `main`, or a library's exports, can reach, and starts a stage from it. */

import { NO_POSITION, type Position } from '@tepui/base';
import {
  createFunction,
  type Expression,
  hasSideEffects,
  type IrFunction,
  implementationsOf,
  type Shader,
  UNSET,
  type Variable,
  VOID,
  walkExpression,
  walkStatements,
} from '@tepui/glsl-ir';
import { at, type Global, type LinkContext, report, type StageDraft } from '../context';
import { checkCalls, reportUndefined } from './call-graph';
import { findExports } from './exports';

const NONE: readonly never[] = [];

function findReach(context: LinkContext, shader: Shader, roots: readonly IrFunction[]): Set<IrFunction | Variable> {
  const reached = new Set<IrFunction | Variable>(roots);
  const visit = (node: Expression): void => {
    if (node.kind === 'variable') {
      if (node.variable.mode !== 'local' && node.variable.mode !== 'parameter') reached.add(node.variable);
    } else if (node.kind === 'call') {
      if (!node.callee.body && !reached.has(node.callee)) reportUndefined(context, shader, node.callee, node.pos);
      reached.add(node.callee);
    } else if (node.kind === 'subroutine-call') {
      for (const fn of implementationsOf(shader.functions, node.prototype.name)) reached.add(fn);
    }
  };
  for (const variable of shader.globals)
    if (variable.initializer && hasSideEffects(variable.initializer)) reached.add(variable);
  // It grows as it is walked.
  for (const item of reached) {
    if ('body' in item) walkStatements(item.body ?? NONE, visit);
    else if (item.initializer) walkExpression(item.initializer, visit);
  }
  return reached;
}

export function draftGlobal(variable: Variable, active: boolean): Global {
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

/** What a library has in place of the author's, so that every stage ends in a `main`. */
function emptyMain(pos: Position): IrFunction {
  const main = createFunction('main', VOID, [], pos);
  main.body = [];
  return main;
}

export function draftStage(context: LinkContext, shader: Shader): StageDraft | undefined {
  const { stage, language, path, locator, layout, resourceLimits } = shader;
  const errorsBefore = context.reporter.errorCount;
  const sorted = checkCalls(context, shader);
  const exports = context.options.exports && findExports(context, shader, context.options.exports);
  const roots = exports?.map((exported) => exported.function) ?? [];
  const main = exports ? emptyMain(roots[0]?.pos ?? NO_POSITION) : sorted.find((fn) => fn.name === 'main');
  if (!main) {
    const here = at(shader, shader.functions.at(-1)?.pos ?? shader.globals.at(-1)?.pos ?? NO_POSITION);
    report(context, { code: 'missing-main', message: `the ${stage} stage has no 'main' function`, here });
  }
  if (!main || context.reporter.errorCount > errorsBefore) return undefined;
  const reach = findReach(context, shader, [main, ...roots]);
  const functions = sorted.filter((candidate) => candidate !== main && reach.has(candidate));
  functions.push(main);
  const globals = shader.globals.map((variable) => draftGlobal(variable, reach.has(variable)));
  return {
    stage,
    language,
    path,
    locator,
    layout,
    resourceLimits,
    globals,
    functions,
    shader,
    main,
    ...(exports && { exports }),
  };
}
