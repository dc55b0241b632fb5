import type { Reporter } from '@tepui/base';
import type { NirProgram, NirVariable } from '@tepui/nir';
import type { GpuEmitOptions } from '../emit-options';
import type { Layout } from '../layout/layout';
import type { Resource, ResourceNames } from '../layout/resource';

/** The state of one call of `emitSpirv` or `emitWgsl`. */
export interface GpuContext {
  readonly target: 'spirv' | 'wgsl';
  readonly options: GpuEmitOptions;
  /** Its locator is that of the shader in hand. */
  readonly reporter: Reporter;
  readonly program: NirProgram;
  readonly layout: Layout;
  readonly resources: Map<NirVariable, Resource>;
  /** Of the variables that lowering made, whose own names are not GL's. */
  readonly resourceNames: Map<NirVariable, ResourceNames>;
}
