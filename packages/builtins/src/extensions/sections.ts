/** The families of extensions, which only the full library has. Their functions have a body or are intrinsics. */

import type { FunctionSection } from '../function-table';
import type { VariableSection } from '../variable-table';

export const EXTENSION_FUNCTIONS: readonly FunctionSection[] = [];

export const EXTENSION_VARIABLES: readonly VariableSection[] = [];
