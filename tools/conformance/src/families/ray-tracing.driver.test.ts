import { expect, test } from 'vitest';
import { spirvProgram } from './programs';
import { testRefusals } from './refusals';
import { traceRays } from './trace-rays';

const ROUTES = ['spirv', 'unoptimized spirv', 'glsl', 'glslc'];
const TRACING = '#version 460\n#extension GL_EXT_ray_tracing : require\n';
const QUERIES = '#version 460\n#extension GL_EXT_ray_query : require\n';
const SCENE = 'layout(binding = 0) uniform accelerationStructureEXT scene;';
const RESULTS = 'layout(binding = 1) buffer Results { vec4 results[]; };';
const RAY = '255u, 0u, 0u, 0u, vec3(0), 0.0, vec3(1), 9.0';

test.each(ROUTES)('%s: a query finds triangles and boxes, through functions and arrays', (route) => {
  // glslang's SPIR-V is invalid where a function is passed an element of an array of queries.
  const [declared, third] = route.endsWith('spirv') ? ['more[2]', 'more[1]'] : ['more', 'more'];
  const compute = `${QUERIES}#extension GL_EXT_ray_tracing_position_fetch : require
    ${SCENE} ${RESULTS}
    void start(rayQueryEXT query, accelerationStructureEXT structure, float x) {
      rayQueryInitializeEXT(query, structure, gl_RayFlagsNoneEXT, 255u, vec3(x, 0.5, 0), 0.0, vec3(0, 0, 1), 9.0);
    }
    float distanceOf(rayQueryEXT query) {
      bool missed = rayQueryGetIntersectionTypeEXT(query, true) == gl_RayQueryCommittedIntersectionNoneEXT;
      return missed ? -1.0 : rayQueryGetIntersectionTEXT(query, true);
    }
    float finish(rayQueryEXT query, int wanted) {
      float before = distanceOf(query);
      while (rayQueryProceedEXT(query)) {
        if (rayQueryGetIntersectionTypeEXT(query, false) == gl_RayQueryCandidateIntersectionAABBEXT)
          rayQueryGenerateIntersectionEXT(query, 3.5);
        else if (rayQueryGetIntersectionPrimitiveIndexEXT(query, false) == wanted) rayQueryConfirmIntersectionEXT(query);
      }
      return before + 1.0 + distanceOf(query);
    }
    void main() {
      uint id = gl_GlobalInvocationID.x;
      rayQueryEXT first, second;
      start(first, scene, float(id) + 0.25);
      start(second, scene, float(id) + 0.25);
      vec4 result = vec4(finish(first, 0), finish(second, 1), 0, 0);
      for (int i = 0; i < 2; i++) {
        rayQueryEXT ${declared};
        start(${third}, scene, float(id) + 0.25);
        if (finish(${third}, i) > 0.0) result.z += float(rayQueryGetIntersectionInstanceCustomIndexEXT(${third}, true));
      }
      if (id == 0u) {
        vec3 corners[3];
        rayQueryGetIntersectionTriangleVertexPositionsEXT(second, true, corners);
        result.w = corners[1].z + rayQueryGetIntersectionBarycentricsEXT(second, true).x;
      }
      if (id == 2u) result.w = rayQueryGetIntersectionObjectToWorldEXT(first, true)[3].x;
      results[id] = result;
    }`;
  expect(traceRays(spirvProgram(route, { compute }), 3)).toEqual([
    [1, 2, 14, 2.25],
    [-1, -1, 0, 0],
    [3.5, 3.5, 18, 2],
  ]);
});

test.each(ROUTES)('%s: a pipeline runs all six stages', (route) => {
  const head = `${TRACING} struct Hit { vec4 value; float visits; };
    layout(shaderRecordEXT) buffer Record { uvec2 address; uint group; };`;
  const program = spirvProgram(route, {
    'ray-generation': `${head} ${SCENE} ${RESULTS}
      layout(location = 0) rayPayloadEXT vec2 other;
      layout(location = 3) rayPayloadEXT Hit hit;
      layout(location = 0) callableDataEXT Job { float number; };
      void trace(vec3 origin) {
        if (origin.x < 2.0) traceRayEXT(scene, 0u, 255u, 0u, 0u, 0u, origin, 0.0, vec3(0, 0, 1), 9.0, 3);
        else traceRayEXT(accelerationStructureEXT(address), 0u, 255u, 0u, 0u, 0u, origin, 0.0, vec3(0, 0, 1), 9.0, 3);
      }
      void main() {
        hit = Hit(vec4(5), 0.0);
        other = vec2(100);
        float before = hit.value.x;
        trace(vec3(float(gl_LaunchIDEXT.x) + 0.25, 0.5, 0));
        number = before + hit.visits;
        executeCallableEXT(0u, 0);
        results[gl_LaunchIDEXT.x] = vec4(hit.value.xyz, number + other.x);
      }`,
    'any-hit': `${head} rayPayloadInEXT Hit hit;
      void skip() { hit.visits = 1.0; ignoreIntersectionEXT; hit.visits = 50.0; }
      void main() { if (gl_PrimitiveID == 0) skip(); }`,
    intersection: `${head} hitAttributeEXT vec2 at;
      void main() {
        at = vec2(0);
        reportIntersectionEXT(3.75, 1u);
        at = vec2(gl_ObjectRayOriginEXT.x + 5.0);
        reportIntersectionEXT(3.5, 1u);
      }`,
    'closest-hit': `${head} rayPayloadInEXT Hit hit; hitAttributeEXT vec2 at;
      void main() {
        float digits = float(gl_InstanceCustomIndexEXT * 100 + gl_InstanceID * 10) + float(group);
        hit.value.xyz = vec3((gl_HitTEXT + gl_RayTmaxEXT) / 2.0, digits + gl_ObjectToWorld3x4EXT[0].w * 1000.0, at.x);
      }`,
    miss: `${head} rayPayloadInEXT Hit hit; void main() { hit.value.xy = vec2(-1, gl_WorldRayOriginEXT.x); }`,
    callable: `${head} callableDataInEXT Job { float number; } job; void main() { job.number *= 2.0; }`,
  });
  expect(traceRays(program, 3)).toEqual([
    [2, 702, 0.25, 112],
    [-1, 1.25, 5, 110],
    [3.5, 2913, 5.25, 110],
  ]);
});

const tracing = (stage, code, wrong, right, says, glslangMisses) => ({
  stage,
  source: TRACING + (code.includes('main') ? code : `${code}\nvoid main() {}`),
  wrong,
  right,
  says,
  glslangMisses,
});
const querying = (code, wrong, right, says, glslangMisses) => ({
  source: QUERIES + code,
  wrong,
  right,
  says,
  glslangMisses,
});
const PAYLOAD = 'layout(location = 0) rayPayloadEXT vec4 p;';

// biome-ignore format: a table
testRefusals({
  'a payload in a stage without one': tracing('callable', 'layout(location = 0) @ vec4 p;', 'rayPayloadEXT', 'callableDataEXT', /only available in ray-generation/),
  'the use of an outgoing payload in an any-hit shader': tracing('any-hit', `${PAYLOAD} void main() { @; }`, 'p.x++', '', /cannot use/, 'section 4.3'),
  'incoming callable data elsewhere': tracing('miss', 'layout(location = 0) @ vec4 p;', 'callableDataInEXT', 'callableDataEXT', /only available in callable/),
  'a payload with an initializer': tracing('miss', 'rayPayloadInEXT float p@;', ' = 1.0', '', /cannot have an initializer/),
  'a local payload': tracing('miss', 'void main() { @ float p; }', 'rayPayloadEXT', '', /cannot be used on a local/),
  'an opaque payload': tracing('miss', 'rayPayloadInEXT @ p;', 'sampler2D', 'bool', /must be a uniform/),
  'an unsized payload': tracing('miss', 'rayPayloadInEXT float p[@];', '', '2', /needs a size/, 'section 4.3'),
  'two payloads at one location': tracing('miss', `${PAYLOAD} layout(location = @) rayPayloadInEXT vec4 q;`, '0', '1', /already taken/),
  'a location on a hit attribute': tracing('any-hit', '@ hitAttributeEXT vec2 a;', 'layout(location = 0)', '', /'location' cannot/),
  'a write to a hit attribute': tracing('closest-hit', 'hitAttributeEXT vec2 a; void main() { @; }', 'a.x = 1.0', 'a.x', /only the intersection stage/),
  'a ray without its payload': tracing('miss', `${SCENE} ${PAYLOAD} void main() { traceRayEXT(scene, 0u, ${RAY}, @); }`, '1', '0', /has the location 1/),
  'a payload chosen at run time': tracing('miss', `${SCENE} ${PAYLOAD} void main() { @ int i = 0; traceRayEXT(scene, 0u, ${RAY}, i); }`, '', 'const', /must be a constant/),
  'a ray payload as callable data': tracing('miss', 'layout(location = 0) @ vec4 p; void main() { executeCallableEXT(0u, 0); }', 'rayPayloadEXT', 'callableDataEXT', /no 'callableDataEXT'/),
  'ignoring a hit that is final': tracing('closest-hit', 'void main() { @; }', 'ignoreIntersectionEXT', 'return', /only available in any-hit/),
  'reporting a hit from another stage': tracing('any-hit', 'void main() { @; }', 'reportIntersectionEXT(1.0, 0u)', 'terminateRayEXT', /only available in intersection/),
  'a hit in a miss shader': tracing('miss', 'void main() { float t = @; }', 'gl_HitTEXT', 'gl_RayTmaxEXT', /only available in any-hit/),
  'an input': tracing('miss', 'layout(location = 0) @ vec4 v;', 'in', 'rayPayloadEXT', /has no 'in' variables/, 'section 4.3.4'),
  'shared memory': tracing('ray-generation', '@ float v;', 'shared', '', /only available in task/),
  'a shader record with a binding': tracing('miss', 'layout(shaderRecordEXT@) buffer R { float r; };', ', binding = 0', '', /cannot be used with/),
  'a uniform shader record': tracing('miss', 'layout(shaderRecordEXT) @ R { float r; };', 'uniform', 'buffer', /cannot be used on a uniform/),
  'two shader records': tracing('miss', 'layout(shaderRecordEXT) buffer R { float r; }; layout(@) buffer S { float s; };', 'shaderRecordEXT', 'binding = 0', /only one/),
  'a write to a shader record': tracing('miss', 'layout(shaderRecordEXT) buffer R { float r; }; void main() { r@; }', '++', '', /in a shader record/),
  'a structure from a float': tracing('miss', `${PAYLOAD} void main() { traceRayEXT(accelerationStructureEXT(@(gl_LaunchIDEXT)), 0u, ${RAY}, 0); }`, 'vec2', 'uvec2', /is made from one/),
  'a local structure': querying('void main() { @ a; }', 'accelerationStructureEXT', 'rayQueryEXT', /must be a uniform/),
  'a copy of a query': querying('void main() { rayQueryEXT a, b; a@; }', ' = b', '', /opaque/),
  'a shared query': querying('@ rayQueryEXT q; void main() {}', 'shared', '', /is a ray query/, 'section 4.1.7'),
  'a query in a struct': querying('struct S { @ q; }; void main() {}', 'rayQueryEXT', 'int', /cannot hold/, 'section 4.1.7'),
  "a 'committed' that varies": querying('void main() { rayQueryEXT q; @ bool c = true; rayQueryGetIntersectionTEXT(q, c); }', '', 'const', /must be a constant/),
  'a flag without its extension': querying('void main() { uint f = @; }', 'gl_RayFlagsForceOpacityMicromap2StateEXT', 'gl_RayFlagsOpaqueEXT', /GL_EXT_opacity_micromap/),
});
