// Records where a point was drawn, and applies each layout of its object to it. See device.h.

struct Object {
    column_major float4x4 columns;
    row_major float4x4 rows;
    row_major float3x4 top_rows;
    column_major float3x3 linear_part;
    column_major float3x3 normals;
    float4 probe;
};

[[vk::binding(0)]] cbuffer Uniforms { Object objects[48]; };
[[vk::binding(1)]] RWStructuredBuffer<float4> storage;

void main(float4 position : SV_Position, [[vk::location(0)]] nointerpolation int index : INDEX) {
    const int first = 48 * 18 + 4 + 16 * index + 10;
    const float4 probe = objects[index].probe;
    storage[first] = mul(objects[index].columns, probe);
    storage[first + 1] = mul(objects[index].rows, probe);
    storage[first + 2] = float4(mul(objects[index].top_rows, probe), 0);
    storage[first + 3] = float4(mul(objects[index].linear_part, probe.xyz), 0);
    storage[first + 4] = float4(normalize(mul(objects[index].normals, probe.xyz)), 0);
    storage[first + 5] = float4(position.xyz, 1);
}
