#version 450
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_buffer_reference_uvec2 : require
#extension GL_EXT_scalar_block_layout : require
layout(local_size_x = 4) in;
layout(buffer_reference) buffer Node;
struct Link { Node next; bool isLast; };
layout(buffer_reference, scalar, buffer_reference_align = 8) buffer Node { Link link; vec3 at; mat2x3 frame; int count; };
layout(buffer_reference) readonly buffer Weights { float w[]; };
layout(push_constant) uniform Push { Node head; uvec2 weights; };
Node skip(restrict Node node, inout int steps) { steps++; return node.link.isLast ? node : node.link.next; }
void main() {
  int steps = 0;
  Node pair[2] = { head[gl_LocalInvocationIndex], skip(head, steps) };
  pair[steps] += 2;
  pair[0].at.zx = pair[1].frame[steps].xy * Weights(weights).w[atomicAdd(head.count, 1)];
  pair[1].link = Link(head - 1, int(pair[0] - head) > 3);
}
