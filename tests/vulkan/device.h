/* A Vulkan device that draws points with the two probe shaders, and the buffer that they see. */
#ifndef TESTS_VULKAN_DEVICE_H
#define TESTS_VULKAN_DEVICE_H

#include <mat4x/mat4x.h>

#include <vulkan/vulkan.h>

enum { PROBES = 48, LAYOUTS = 5, WIDTH = 640, HEIGHT = 480 };
enum { STD140, STD430, HLSL, READERS };

/* One transform in each m4x_gpu_layout, and a point in the world. */
typedef struct object {
    m4x_mat4 columns, rows;
    m4x_affine top_rows;
    m4x_gpu_mat3 linear, normals;
    m4x_vec4 probe;
} object;

typedef struct probe_result {
    m4x_vec4 applied[READERS][LAYOUTS];
    m4x_vec3 fragment;
    float was_drawn;
} probe_result;

typedef struct mapped_buffer {
    object objects[PROBES];
    m4x_mat4 view_projection;
    probe_result results[PROBES];
} mapped_buffer;

/* It lasts as long as the process, and each test has a process of its own. */
typedef struct device {
    mapped_buffer *mapped;
    VkDevice handle;
    VkQueue queue;
    VkCommandBuffer commands;
    VkDescriptorSet descriptors;
    VkPipelineLayout layout;
    VkPipeline pipeline;
} device;

device device_create(void);

/* Clears the results, draws every probe and waits. */
void device_draw(const device *d, m4x_viewport viewport);

#endif
