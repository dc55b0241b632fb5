import { INT } from '@tepui/glsl-ir';
import { withExtension } from '@tepui/glsl-parser';
import type { VariableTable } from '../variables/variable-row';

export function declareDeviceGroup({ declare }: VariableTable): void {
  declare('DeviceIndex', 'system-value', INT, withExtension('GL_EXT_device_group'));
}
