import {
  checkOptions,
  createReporter,
  DEFAULT_LIMITS,
  expectInput,
  type Limits,
  type Reporter,
  type Result,
  rule,
  withOverrides,
} from '@tepui/base';
import { type ast, PARSE_OPTION_RULES, type ParsedShader, withExtensions } from '@tepui/glsl-parser';
import type { BuiltinLibrary } from '../builtin-library';
import { expectOwnType } from '../ir/foreign';
import type { Expression } from '../ir/ir';
import { overrideResourceLimits } from '../ir/resource-limits';
import type { ResourceLimits, Shader } from '../ir/shader';
import { CHECKER_FAMILIES } from './all-families';
import type { CheckerFamilies, Context } from './context';
import { checkDeclaration } from './declarations/declaration';
import { finishDeclarations } from './declarations/finish';
import { checkPragma, checkPragmasInside } from './declarations/stage/pragmas';
import { createDeclarationState } from './declarations/state';
import { setInitialPrecisions } from './declarations/types/precision';
import { describeDeviceSource } from './device-source';
import { checkExpression, checkInitializer } from './expressions/expression';
import { createCodeState } from './functions/code-state';
import { checkFunction, finishFunctions } from './functions/function';
import { type CheckObserver, observed } from './observer';
import { Scope } from './scope';
import { refuseInBrowsers } from './webgl/report';

export interface CheckOptions {
  builtins: BuiltinLibrary;
  /** Names the shader. */
  path?: string;
  limits?: Partial<Limits>;
  /** Replaces defaults such as `gl_MaxDrawBuffers`. */
  resourceLimits?: Partial<ResourceLimits>;
  /** The source is part of a shader: it needs no `main`, and what it gives no precision is `highp`. */
  library?: boolean;
}

/** Applies every compile-time rule to a parsed shader, and gives its IR. */
export function check(parsed: ParsedShader, options: CheckOptions): Result<{ shader: Shader }> {
  const reporter = createReporter(options);
  return reporter.guard(() => {
    expectInput(parsed?.ast && typeof parsed.locator?.locate === 'function', 'the result of parse()');
    const builtins = rule.satisfying("a library such as @tepui/builtins' builtinLibrary", isLibrary);
    checkOptions(options, { ...PARSE_OPTION_RULES, builtins }, ['builtins']);
    reporter.locator = parsed.locator;
    return { shader: checkWith(parsed, options, reporter, CHECKER_FAMILIES) };
  });
}

function isLibrary(value: unknown): boolean {
  return typeof value === 'object' && value !== null && 'overloads' in value;
}

/** The shader is of use only if no error was reported. `families` must have all that its language needs. */
export function checkWith(
  parsed: ParsedShader,
  options: CheckOptions,
  reporter: Reporter,
  families: CheckerFamilies,
  observer?: CheckObserver,
): Shader {
  if (options.builtins.sampleType) expectOwnType(options.builtins.sampleType, 'the built-ins');
  const cx = createContext(parsed, options, reporter, families, observer);
  const everEnabled = new Map(cx.language.extensions);
  setInitialPrecisions(cx);
  for (const item of parsed.ast.items) {
    if (item.kind === 'extension') {
      const extensions = new Map(item.extensions);
      const compatibility = parsed.language.compatibility || extensions.has('GL_ARB_compatibility');
      cx.language = withExtensions(cx.language, extensions, compatibility);
      cx.warnsOfExtensions = item.extensions.some(([, behavior]) => behavior === 'warn');
      for (const [name, behavior] of item.extensions) everEnabled.set(name, behavior);
    } else {
      checkTopLevel(cx, item);
    }
  }
  cx.language = withExtensions(cx.language, everEnabled);
  // Last, since an `#extension` can bring the stage.
  families.laterStages?.requireStage(cx);
  families.sizedScalars?.checkStorageOnly(cx);
  finishFunctions(cx);
  finishDeclarations(cx);

  return {
    stage: cx.language.stage,
    language: cx.language,
    path: options.path ?? '',
    locator: parsed.locator,
    globals: cx.globals,
    functions: cx.functions,
    layout: cx.layout,
    layoutPositions: cx.declarations.layoutPositions,
    resourceLimits: cx.resourceLimits,
    perVertex: {
      in: cx.declarations.perVertex.in?.members ?? null,
      out: cx.declarations.perVertex.out?.members ?? null,
    },
    deviceSource: reporter.errorCount > 0 ? undefined : describeDeviceSource(cx, parsed, options.resourceLimits),
  };
}

function checkTopLevel(cx: Context, item: Exclude<ast.TopLevel, ast.ExtensionDirective>): void {
  switch (item.kind) {
    case 'function':
      checkPragmasInside(cx, item);
      checkFunction(cx, item);
      break;
    case 'pragma':
      checkPragma(cx, item);
      break;
    case 'empty':
      // No grammar before GLSL 4.60 has it, but only browsers mind.
      refuseInBrowsers(cx, 'syntax-error', "WebGL does not allow a lone ';' outside functions", item);
      break;
    case 'variables':
    case 'interface-block':
    case 'precision':
    case 'qualifiers':
      checkDeclaration(cx, item, null);
      break;
  }
}

function checkValue(cx: Context, node: ast.Expression): Expression {
  const value = checkExpression(cx, node);
  return value.type.hasOpaque ? (cx.families.bindless?.asHandle(cx, value) ?? value) : value;
}

export function createContext(
  { language, helpForAbsent }: Pick<ParsedShader, 'language' | 'helpForAbsent'>,
  options: CheckOptions,
  reporter: Reporter,
  families: CheckerFamilies,
  observer: CheckObserver | undefined,
): Context {
  const cx: Context = {
    language,
    warnsOfExtensions: false,
    reporter,
    limits: withOverrides(DEFAULT_LIMITS, options.limits),
    builtins: options.builtins,
    families,
    helpForAbsent,
    resourceLimits: overrideResourceLimits(options.builtins.resourceLimits(language), options.resourceLimits),
    isLibrary: options.library === true,
    limitsRead: new Map(),
    scope: new Scope(),
    observer,
    globals: [],
    functions: [],
    currentFunction: null,
    layout: {},
    highestIndex: new Map(),
    declarations: createDeclarationState(language),
    code: createCodeState(),
    checkExpression: observer ? (node) => observed(cx, node, checkValue(cx, node)) : (node) => checkValue(cx, node),
    checkInitializer: (node, type) => checkInitializer(cx, node, type),
  };
  return cx;
}
