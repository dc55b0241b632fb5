/** The uniforms through which a shader of the compatibility profile reads GL's own state (GLSL 4.60 §7.4). */

import { arrayOf, FLOAT, numericType, type StructType, type Type, VEC3, VEC4 } from '@tepui/glsl-ir';
import type { Language } from '@tepui/glsl-parser';
import { compatibility, isAvailable } from '@tepui/glsl-parser';
import { depthRangeStruct } from './depth-range';
import { limitOf } from './limits';
import { type Fields, makeStruct } from './state-struct';
import type { VariableTable, VariableType } from './variable-row';

function structFields(name: string): Fields | undefined {
  switch (name) {
    case 'gl_PointParameters':
      return [
        [
          FLOAT,
          'size sizeMin sizeMax fadeThresholdSize distanceConstantAttenuation distanceLinearAttenuation distanceQuadraticAttenuation',
        ],
      ];
    case 'gl_MaterialParameters':
      return [
        [VEC4, 'emission ambient diffuse specular'],
        [FLOAT, 'shininess'],
      ];
    case 'gl_LightSourceParameters':
      return [
        [VEC4, 'ambient diffuse specular position halfVector'],
        [VEC3, 'spotDirection'],
        [FLOAT, 'spotExponent spotCutoff spotCosCutoff constantAttenuation linearAttenuation quadraticAttenuation'],
      ];
    case 'gl_LightModelParameters':
      return [[VEC4, 'ambient']];
    case 'gl_LightModelProducts':
      return [[VEC4, 'sceneColor']];
    case 'gl_LightProducts':
      return [[VEC4, 'ambient diffuse specular']];
    case 'gl_FogParameters':
      return [
        [VEC4, 'color'],
        [FLOAT, 'density start end scale'],
      ];
    default:
      return undefined;
  }
}

export function stateStruct(name: string, language: Language): StructType | undefined {
  const runs = structFields(name);
  if (!runs) return depthRangeStruct(name, language);
  return isAvailable(compatibility, language) ? makeStruct(name, runs, language.es) : undefined;
}

export function declareState({ declare }: VariableTable): void {
  /** A string names a struct. */
  const typeOf =
    (element: Type | string, limit?: `gl_${string}`): VariableType =>
    (language, limits) => {
      const type =
        typeof element === 'string' ? makeStruct(element, structFields(element) ?? [], language.es) : element;
      return limit ? arrayOf(type, limitOf(limit, language, limits)[0]) : type;
    };
  const state = (names: string, element: Type | string, limit?: `gl_${string}`): void =>
    declare(names, 'uniform', typeOf(element, limit), compatibility);

  const mat4 = numericType('float', 4, 4);
  for (const form of ['', 'Inverse', 'Transpose', 'InverseTranspose']) {
    for (const matrix of ['ModelView', 'Projection', 'ModelViewProjection']) state(`${matrix}Matrix${form}`, mat4);
    state(`TextureMatrix${form}`, mat4, 'gl_MaxTextureCoords');
  }
  state('NormalMatrix', numericType('float', 3, 3));
  state('NormalScale', FLOAT);
  state('ClipPlane', VEC4, 'gl_MaxClipPlanes');
  state('Point', 'gl_PointParameters');
  state('FrontMaterial BackMaterial', 'gl_MaterialParameters');
  state('LightSource', 'gl_LightSourceParameters', 'gl_MaxLights');
  state('LightModel', 'gl_LightModelParameters');
  state('FrontLightModelProduct BackLightModelProduct', 'gl_LightModelProducts');
  state('FrontLightProduct BackLightProduct', 'gl_LightProducts', 'gl_MaxLights');
  state('TextureEnvColor', VEC4, 'gl_MaxTextureUnits');
  for (const axis of 'STRQ') state(`EyePlane${axis} ObjectPlane${axis}`, VEC4, 'gl_MaxTextureCoords');
  state('Fog', 'gl_FogParameters');
}
