import { baseKind, blockOf, type Constant, expectOwnIr, isPayload, UINT, UNSET, withBase } from '@tepui/glsl-ir';
import type { LinkedStage, LinkedVariable, Program } from '@tepui/linker';
import { expectProgram, subroutineIndices } from '@tepui/linker';
import { emptyInfo } from '../info/shader-info';
import { cloneShader } from '../ir/clone';
import { createConst, createNirVariable } from '../ir/create';
import type { NirProgram, NirShader, NirVariable } from '../ir/nir';
import { copyResourceParameters, isMixed } from '../passes/copy-resource-parameters';
import { lowerLibraryStart } from '../passes/lower-library-start';
import { markExact } from '../passes/mark-exact';
import { translateConstant, translateDereference } from './access';
import { translateHandleCall, translateSubroutineCall } from './calls';
import { withConstantArguments } from './constant-arguments';
import type { LaterTranslations } from './context';
import { startTranslation, translateFunction } from './functions';

function declareGlobal({ variable: source, active: _, ...placement }: LinkedVariable): NirVariable {
  const { type, initializer } = source;
  // A subroutine uniform holds the index of a function.
  const held = baseKind(source) === 'subroutine' ? withBase(type, UINT) : type;
  const variable = Object.assign(
    createNirVariable(source.name, held, source.mode, source.precision, source.pos),
    placement,
  );
  variable.qualifiers = source.qualifiers;
  // Passes ask a variable whether it can change, and not its members.
  if (source.mode === 'uniform' && blockOf(source)?.fields.some(({ qualifiers }) => qualifiers.nonprivate))
    variable.qualifiers = { ...source.qualifiers, nonprivate: true };
  variable.builtin = source.builtin;
  if (initializer?.kind === 'constant') variable.initializer = translateConstant(initializer);
  return variable;
}

/** A varying that only the other side uses is still part of the interface, and types can name specialisation constants. */
function isNeeded({ variable, active, location, feedback }: LinkedVariable, stage: LinkedStage): boolean {
  if (active || feedback.length > 0 || variable.mode === 'spec-constant') return true;
  // The call that sends a payload does not name it.
  if (isPayload(variable.mode)) return true;
  if (variable.mode === 'in') return location !== UNSET && stage.stage !== 'vertex';
  return variable.mode === 'out' && location !== UNSET && stage.stage !== 'fragment';
}

/** Each stage has its own subroutine uniforms, which would become one if they kept a name that two stages use. */
function isSharedSubroutineName({ stages }: Program, { variable }: LinkedVariable): boolean {
  if (baseKind(variable) !== 'subroutine') return false;
  const isNamesake = ({ variable: { mode, name } }: LinkedVariable): boolean =>
    mode === 'uniform' && name === variable.name;
  return stages.filter(({ globals }) => globals.some(isNamesake)).length > 1;
}

function stageToNir(program: Program, stage: LinkedStage, later?: LaterTranslations): NirShader {
  const shader: NirShader = {
    stage: stage.stage,
    language: stage.language,
    locator: stage.locator,
    layout: { ...stage.layout },
    globals: [],
    functions: [],
    info: emptyInfo(stage.path, stage.stage, program.separable),
  };
  const cx = startTranslation(shader, later?.subroutineIndices(stage), later);
  const b = cx.builder;
  const initializations: (() => void)[] = [];
  for (const linked of stage.globals) {
    if (!isNeeded(linked, stage)) continue;
    const variable = declareGlobal(linked);
    if (later?.isSharedSubroutineName(program, linked)) variable.name += `_${stage.stage.replace('-', '_')}`;
    if (stage.layout.invariantAll && variable.mode === 'out' && stage.stage !== 'fragment') {
      variable.qualifiers = { ...variable.qualifiers, invariant: true };
    }
    shader.globals.push(variable);
    cx.variables.set(linked.variable, variable.place);
    const { initializer } = linked.variable;
    if (!initializer || variable.initializer) continue;
    if (variable.mode === 'spec-constant') {
      b.pos = variable.pos;
      variable.derivation = b.nested('return', () => cx.value(initializer));
    } else {
      initializations.push(() => {
        b.pos = variable.pos;
        b.store(variable.place, cx.value(initializer));
      });
    }
  }
  for (const fn of stage.functions.slice(0, -1)) cx.function(fn);
  translateFunction(cx, stage.functions[stage.functions.length - 1], () => {
    for (const initialize of initializations) initialize();
  });
  if (stage.functions.some(({ parameters }) => parameters.some(({ type, written }) => written && isMixed(type))))
    copyResourceParameters(shader);
  if (stage.exports) {
    shader.exports = stage.exports.map((exported) => ({ ...exported, function: cx.function(exported.function) }));
    lowerLibraryStart(shader);
  }
  markExact(shader);
  return shader;
}

/** One stage's initializer is the whole program's, even if that stage never uses the uniform. */
function shareUniformInitializers(program: Program, shaders: readonly NirShader[]): void {
  const initializers = new Map<string, Constant>();
  for (const stage of program.stages) {
    for (const { variable } of stage.globals) {
      if (variable.mode === 'uniform' && variable.initializer?.kind === 'constant')
        initializers.set(variable.name, variable.initializer);
    }
  }

  for (const variable of shaders.flatMap((shader) => shader.globals)) {
    const initializer = variable.mode === 'uniform' ? initializers.get(variable.name) : undefined;
    if (initializer?.type.components === variable.type.components)
      variable.initializer ??= createConst(variable.type, initializer.values);
  }
}

const LATER: LaterTranslations = {
  subroutineIndices,
  isSharedSubroutineName,
  translateSubroutineCall,
  translateDereference,
  translateHandleCall,
  withConstantArguments,
};

function linkedToNir(program: Program, later?: LaterTranslations): NirProgram {
  expectProgram(program);
  for (const stage of program.stages) expectOwnIr(stage, 'the program');
  const shaders = program.stages.map((stage) => stageToNir(program, stage, later));
  return { kind: 'nir', shaders, separable: program.separable };
}

/** `programToNir`, for ES 1.00 and 3.00, and for Vulkan GLSL without specialisation constants or references. */
export function plainProgramToNir(program: Program): NirProgram {
  return linkedToNir(program);
}

/** A fresh NIR program, which the caller is free to change. `info` is empty until `gatherInfo` fills it. */
export function programToNir(program: Program | NirProgram): NirProgram {
  if (program?.kind === 'nir') {
    for (const shader of program.shaders) expectOwnIr(shader, 'the program');
    return { kind: 'nir', shaders: program.shaders.map(cloneShader), separable: program.separable };
  }
  const translated = linkedToNir(program, LATER);
  shareUniformInitializers(program, translated.shaders);
  return translated;
}
