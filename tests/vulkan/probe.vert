#version 450
// Draws one point for each probe, and applies each layout of its object to it. See device.h.

struct Object {
    mat4 columns;
    mat4 transposed;
    mat3x4 top_rows;
    mat3 linear;
    mat3 normals;
    vec4 probe;
};

layout(std140, binding = 0) uniform Uniforms { Object uniforms[48]; mat4 view_projection; };
layout(std430, binding = 1) buffer Storage { Object storage[48]; mat4 unused; vec4 results[48][16]; };

layout(location = 0) flat out int index;

void apply(Object o, int first) {
    results[gl_VertexIndex][first] = o.columns * o.probe;
    results[gl_VertexIndex][first + 1] = o.probe * o.transposed;
    results[gl_VertexIndex][first + 2] = vec4(o.probe * o.top_rows, 0);
    results[gl_VertexIndex][first + 3] = vec4(o.linear * o.probe.xyz, 0);
    results[gl_VertexIndex][first + 4] = vec4(normalize(o.normals * o.probe.xyz), 0);
}

void main() {
    index = gl_VertexIndex;
    apply(uniforms[gl_VertexIndex], 0);
    apply(storage[gl_VertexIndex], 5);
    gl_Position = view_projection * uniforms[gl_VertexIndex].probe;
    gl_PointSize = 1;
}
