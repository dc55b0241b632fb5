/** A small acceleration structure, for rays that go up the z axis. */
import { chained, type Handle, struct, vkExtension } from '../drivers/vulkan/api';
import type { VulkanDevice } from '../drivers/vulkan/device';
import type { Submission } from '../drivers/vulkan/submission';

const [TOP_LEVEL, BOTTOM_LEVEL] = [0, 1];
const [TRIANGLES, BOXES, INSTANCES] = [0, 1, 2];
const [TRIANGLES_DATA, BOXES_DATA, INSTANCES_DATA] = [1000150005, 1000150003, 1000150004];
const [RGB32_FLOAT, NO_INDICES, BUILD_SIZES, ON_DEVICE, KEEP_POSITIONS] = [106, 1000165000, 1000150020n, 1, 0x800];

export interface Structure {
  readonly handle: Handle;
  readonly address: bigint;
}

/** Copies bytes into the device's memory, and gives their address. */
export function addressOf(gpu: VulkanDevice, submission: Submission, bytes: ArrayBufferView): bigint {
  if (gpu.arenaAddress === undefined) throw new Error('the layout does not list bufferDeviceAddress');
  return gpu.arenaAddress + BigInt(submission.upload(bytes).offset);
}

function build(
  gpu: VulkanDevice,
  submission: Submission,
  type: number,
  pGeometries: unknown,
  count: number,
  flags: number,
): Structure {
  const { device, commands } = submission;
  const description = struct('StructureBuild', { type, flags, geometryCount: 1, pGeometries });
  const sizes = BigUint64Array.of(BUILD_SIZES, 0n, 0n, 0n, 0n);
  vkExtension(
    device,
    'GetAccelerationStructureBuildSizesKHR',
    device,
    ON_DEVICE,
    description,
    Uint32Array.of(count),
    sizes,
  );
  const [, , size, , scratchSize] = sizes;
  const { buffer, offset } = submission.upload(new Uint8Array(Number(size)));
  const made = new BigUint64Array(1);
  const storage = struct('AccelerationStructureKHR', { buffer, offset, size, type });
  vkExtension(device, 'CreateAccelerationStructureKHR', device, storage, null, made);
  const [handle] = made;
  submission.defer(() => vkExtension(device, 'DestroyAccelerationStructureKHR', device, handle, null));
  const scratch = addressOf(gpu, submission, new Uint8Array(Number(scratchSize)));
  const range = Uint32Array.of(count, 0, 0, 0);
  vkExtension(device, 'CmdBuildAccelerationStructuresKHR', commands, 1, { target: handle, scratch, ...description }, [
    range,
  ]);
  submission.barrier();
  // On lavapipe, a structure's address is that of its storage.
  return { handle, address: (gpu.arenaAddress ?? 0n) + BigInt(offset) };
}

/** A `VkAccelerationStructureInstanceKHR`, moved along x. */
function instance({ address }: Structure, x: number, customIndex: number, hitGroup: number): number[] {
  const transform = new Uint32Array(Float32Array.of(1, 0, 0, x, 0, 1, 0, 0, 0, 0, 1, 0).buffer);
  return [...transform, customIndex | (0xff << 24), hitGroup, ...new Uint32Array(BigUint64Array.of(address).buffer)];
}

/**
 * Instance 7, of hit group 0, has two triangles over (0, 0), (1, 0) and (0, 1), at z = 1 and z = 2. Instance 9, of hit
 * group 1, is a unit box from z = 3, moved to x = 2. None is opaque.
 */
export function buildScene(gpu: VulkanDevice, submission: Submission, keepsPositions: boolean): Structure {
  const corners = Float32Array.from([1, 2].flatMap((z) => [0, 0, z, 1, 0, z, 0, 1, z]));
  const triangles = chained('TriangleGeometry', {
    geometryType: TRIANGLES,
    innerType: TRIANGLES_DATA,
    vertexFormat: RGB32_FLOAT,
    vertexData: addressOf(gpu, submission, corners),
    vertexStride: 12,
    maxVertex: 5,
    indexType: NO_INDICES,
  });
  const bounds = addressOf(gpu, submission, Float32Array.of(0, 0, 3, 1, 1, 4));
  const box = chained('BoxGeometry', { geometryType: BOXES, innerType: BOXES_DATA, data: bounds, stride: 24 });
  const placed = Uint32Array.of(
    ...instance(build(gpu, submission, BOTTOM_LEVEL, triangles, 2, keepsPositions ? KEEP_POSITIONS : 0), 0, 7, 0),
    ...instance(build(gpu, submission, BOTTOM_LEVEL, box, 1, 0), 2, 9, 1),
  );
  const data = addressOf(gpu, submission, placed);
  const instances = chained('InstanceGeometry', { geometryType: INSTANCES, innerType: INSTANCES_DATA, data });
  return build(gpu, submission, TOP_LEVEL, instances, 2, 0);
}
