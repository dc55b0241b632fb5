import type { Reporter } from '@tepui/base';
import type { NirProgram, NirShader, NirVariable, ShaderInfo } from '@tepui/nir';
import type { GpuEmitOptions } from '../emit-options';
import type { Binding, Layout } from '../layout/layout';
import type { LooseBlock } from '../layout/loose-uniforms';
import type { Resource, ResourceNames } from '../layout/resource';
import type { Capabilities } from './capabilities';
import type { GpuFamilies } from './families';

/** The state of one call of `emitForGpu`. */
export interface GpuContext {
  readonly capabilities: Capabilities;
  readonly families: GpuFamilies;
  readonly options: GpuEmitOptions;
  /** Its locator is that of the shader in hand. */
  readonly reporter: Reporter;
  readonly program: NirProgram;
  readonly layout: Layout;
  readonly resources: Map<NirVariable, Resource>;
  /** Of the variables that lowering made, whose own names are not GL's. */
  readonly resourceNames: Map<NirVariable, ResourceNames>;
  /** The buffers that `planLayout` has chosen for the loose uniforms. */
  readonly looseBlocks: LooseBlock[];
  /** The exact names that the host wants for the variables of some bindings. */
  readonly hostNames: Map<Binding, string>;
  readonly infos: Map<NirShader, ShaderInfo>;
}
