/** GL_EXT_ray_tracing and GL_EXT_ray_query, with the small extensions that add to them. */

import {
  ACCELERATION_STRUCTURE,
  arrayOf,
  BOOL,
  createConstant,
  FLOAT,
  INT,
  numericType,
  RAY_QUERY,
  type Type,
  UINT,
  UVEC3,
  VEC2,
  VEC3,
  VOID,
} from '@tepui/glsl-ir';
import { type Availability, all, inStage, withExtension } from '@tepui/glsl-parser';
import { ACCELERATION_STRUCTURES, IN_RAY_STAGES, RAY_QUERIES, RAY_TRACING } from '@tepui/glsl-parser/conditions';
import { out, type ParameterPattern, type Table, type Traits, when } from '../row';
import { builtinVariable, type VariableTable } from '../variables/variable-row';

const acts: Traits = { foldable: false, intrinsic: { effect: 'write' } };
const observes: Traits = { foldable: false, intrinsic: { effect: 'read' } };
const positionFetch = (): Availability => withExtension('GL_EXT_ray_tracing_position_fetch');

function definePipelines({ define }: Table): void {
  const payload: ParameterPattern = { name: 'payload', pattern: INT, demand: 'payload' };
  const ray = [ACCELERATION_STRUCTURE, UINT, UINT, UINT, UINT, UINT, VEC3, FLOAT, VEC3, FLOAT];
  const tracers = ['ray-generation', 'closest-hit', 'miss'] as const;
  define('traceRayEXT', VOID, [...ray, payload], when(inStage(...tracers), RAY_TRACING), acts);
  define('executeCallableEXT', VOID, [UINT, payload], when(inStage(...tracers, 'callable'), RAY_TRACING), acts);
  define('reportIntersectionEXT', BOOL, [FLOAT, UINT], when(inStage('intersection'), RAY_TRACING), acts);
}

function defineQueries({ define }: Table): void {
  const available = when(RAY_QUERIES);
  const named = (names: string): string => names.replace(/\w+/g, 'rayQuery$&EXT');
  const ray = [ACCELERATION_STRUCTURE, UINT, UINT, VEC3, FLOAT, VEC3, FLOAT];
  define(named('Initialize'), VOID, [RAY_QUERY, ...ray], available, acts);
  define(named('Proceed'), BOOL, [RAY_QUERY], available, acts);
  define(named('Terminate ConfirmIntersection'), VOID, [RAY_QUERY], available, acts);
  define(named('GenerateIntersection'), VOID, [RAY_QUERY, FLOAT], available, acts);

  const ofRay = (names: string, type: Type): void => define(named(names), type, [RAY_QUERY], available, observes);
  ofRay('GetRayTMin', FLOAT);
  ofRay('GetRayFlags', UINT);
  ofRay('GetWorldRayOrigin GetWorldRayDirection', VEC3);
  ofRay('GetIntersectionCandidateAABBOpaque', BOOL);

  const committed: ParameterPattern = { name: 'committed', pattern: BOOL, demand: 'constant' };
  const ofHit = (names: string, type: Type): void =>
    define(named(names.replace(/\w+/g, 'GetIntersection$&')), type, [RAY_QUERY, committed], available, observes);
  ofHit('Type InstanceShaderBindingTableRecordOffset', UINT);
  ofHit('T', FLOAT);
  ofHit('InstanceCustomIndex InstanceId GeometryIndex PrimitiveIndex', INT);
  ofHit('Barycentrics', VEC2);
  ofHit('FrontFace', BOOL);
  ofHit('ObjectRayDirection ObjectRayOrigin', VEC3);
  ofHit('ObjectToWorld WorldToObject', numericType('float', 3, 4));
  define(
    named('GetIntersectionTriangleVertexPositions'),
    VOID,
    [RAY_QUERY, committed, out('positions', arrayOf(VEC3, 3))],
    when(RAY_QUERIES, positionFetch()),
    acts,
  );
}

export function defineRayTracing(table: Table): void {
  definePipelines(table);
  defineQueries(table);
}

function declareInputs({ declare }: VariableTable): void {
  const input = (names: string, type: Type, stages: Availability, ...more: Availability[]): void =>
    declare(names, 'system-value', type, all(stages, RAY_TRACING, ...more));
  const withRay = inStage('intersection', 'any-hit', 'closest-hit', 'miss');
  const withObject = inStage('intersection', 'any-hit', 'closest-hit');
  const withHit = inStage('any-hit', 'closest-hit');
  input('LaunchIDEXT LaunchSizeEXT', UVEC3, IN_RAY_STAGES);
  input('WorldRayOriginEXT WorldRayDirectionEXT', VEC3, withRay);
  input('RayTminEXT RayTmaxEXT', FLOAT, withRay);
  input('IncomingRayFlagsEXT', UINT, withRay);
  input('CullMaskEXT', UINT, withRay, withExtension('GL_EXT_ray_cull_mask'));
  input('PrimitiveID InstanceID InstanceCustomIndexEXT GeometryIndexEXT', INT, withObject);
  input('ObjectRayOriginEXT ObjectRayDirectionEXT', VEC3, withObject);
  input('ObjectToWorldEXT WorldToObjectEXT', numericType('float', 3, 4), withObject);
  input('ObjectToWorld3x4EXT WorldToObject3x4EXT', numericType('float', 4, 3), withObject);
  input('HitTEXT', FLOAT, withHit);
  input('HitKindEXT', UINT, withHit);
  input('HitTriangleVertexPositionsEXT', arrayOf(VEC3, 3), withHit, positionFetch());
}

function declareConstants({ add }: VariableTable): void {
  const constants = (prefix: string, availability: Availability, values: Record<string, number>): void => {
    for (const [word, value] of Object.entries(values)) {
      const name = `${prefix}${word}EXT`;
      const { create } = builtinVariable(`gl_${name}`, 'global', UINT, availability);
      add(name, {
        availability,
        create: (...args) => ({ ...create(...args), isConst: true, initializer: createConstant(UINT, [value]) }),
      });
    }
  };
  constants('RayFlags', ACCELERATION_STRUCTURES, {
    None: 0,
    Opaque: 1,
    NoOpaque: 2,
    TerminateOnFirstHit: 4,
    SkipClosestHitShader: 8,
    CullBackFacingTriangles: 16,
    CullFrontFacingTriangles: 32,
    CullOpaque: 64,
    CullNoOpaque: 128,
  });
  constants('RayFlags', withExtension('GL_EXT_ray_flags_primitive_culling'), { SkipTriangles: 256, SkipAABB: 512 });
  constants('RayFlags', withExtension('GL_EXT_opacity_micromap'), { ForceOpacityMicromap2State: 1024 });
  constants('HitKind', RAY_TRACING, { FrontFacingTriangle: 0xfe, BackFacingTriangle: 0xff });
  constants('RayQueryCommittedIntersection', RAY_QUERIES, { None: 0, Triangle: 1, Generated: 2 });
  constants('RayQueryCandidateIntersection', RAY_QUERIES, { Triangle: 0, AABB: 1 });
}

export function declareRayTracing(table: VariableTable): void {
  declareInputs(table);
  declareConstants(table);
}
