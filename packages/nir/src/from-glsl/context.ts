import type {
  BuiltinCall,
  Dereference,
  Expression,
  IrFunction,
  Scalar,
  Statement,
  SubroutineCall,
  Type,
  Variable,
} from '@tepui/glsl-ir';
import type { LinkedStage, LinkedVariable, Program } from '@tepui/linker';
import type { Builder } from '../ir/builder';
import type { NirFunction, NirShader, NirVariable, Value } from '../ir/nir';

/** How to translate what ES 1.00 and 3.00 lack, and Vulkan GLSL without specialisation or extensions too. */
export interface LaterTranslations {
  subroutineIndices(stage: LinkedStage): ReadonlyMap<IrFunction, number>;
  isSharedSubroutineName(program: Program, variable: LinkedVariable): boolean;
  translateSubroutineCall(cx: Translation, call: SubroutineCall): Value;
  translateDereference(cx: Translation, dereference: Dereference): Value;
  translateHandleCall(cx: Translation, call: BuiltinCall): Value | undefined;
  withConstantArguments(cx: Translation, call: BuiltinCall): readonly Expression[];
}

/** The state of translating one shader, or one built-in's body into a shader. */
export interface Translation {
  readonly shader: NirShader;
  readonly builder: Builder;
  /** The place of each variable, or the value of a parameter that is never written. */
  readonly variables: Map<Variable, Value>;
  readonly functions: Map<IrFunction, NirFunction>;
  /** The read-only global that holds each constant that is indexed dynamically. */
  readonly tables: Map<readonly Scalar[], NirVariable>;
  /** The variable that stands for the memory behind each block that references point to. */
  readonly referents: Map<Type, NirVariable>;
  /** The functions that a subroutine uniform can select, with their indices. */
  readonly subroutines: ReadonlyMap<IrFunction, number>;
  readonly later: LaterTranslations | undefined;
  loopDepth: number;
  /** Counts the assignments and calls so far, which tells whether an operand may have changed a variable. */
  writes: number;
  // The modules of the translation call one another through these.
  value(expression: Expression): Value;
  statements(statements: readonly Statement[]): void;
  function(source: IrFunction): NirFunction;
}
