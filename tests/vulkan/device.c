#include "device.h"

#include <criterion/criterion.h>

#include <string.h>

#include <fragment_shader.h>
#include <vertex_shader.h>

#define MUST(call) cr_assert_eq(call, VK_SUCCESS, "%s", #call)
#define INFO(Type, TYPE, ...) (&(const Vk##Type){.sType = VK_STRUCTURE_TYPE_##TYPE, __VA_ARGS__})

static const VkRect2D whole_picture = {{0, 0}, {WIDTH, HEIGHT}};

static VkPhysicalDevice find_software_device(void) {
    VkInstance instance;
    VkPhysicalDevice found[16];
    uint32_t count = 16;
    MUST(vkCreateInstance(INFO(InstanceCreateInfo, INSTANCE_CREATE_INFO,
                               .pApplicationInfo = INFO(ApplicationInfo, APPLICATION_INFO,
                                                        .apiVersion = VK_API_VERSION_1_3)),
                          NULL, &instance));
    MUST(vkEnumeratePhysicalDevices(instance, &count, found));
    for (uint32_t i = 0; i < count; i++) {
        VkPhysicalDeviceProperties properties;
        vkGetPhysicalDeviceProperties(found[i], &properties);
        if (properties.deviceType == VK_PHYSICAL_DEVICE_TYPE_CPU) {
            return found[i];
        }
    }
    cr_assert(false, "no software Vulkan driver: install mesa-vulkan-drivers");
    return VK_NULL_HANDLE;
}

/* Lavapipe has one queue family, and its first memory type is mappable and coherent. */
static void open_device(device *d) {
    const float priority = 1;
    const VkPhysicalDeviceFeatures features = {.vertexPipelineStoresAndAtomics = true,
                                               .fragmentStoresAndAtomics = true};
    VkCommandPool pool;
    MUST(vkCreateDevice(
        find_software_device(),
        INFO(DeviceCreateInfo, DEVICE_CREATE_INFO,
             .pNext = INFO(PhysicalDeviceVulkan13Features, PHYSICAL_DEVICE_VULKAN_1_3_FEATURES,
                           .dynamicRendering = true),
             .queueCreateInfoCount = 1,
             .pQueueCreateInfos = INFO(DeviceQueueCreateInfo, DEVICE_QUEUE_CREATE_INFO,
                                       .queueCount = 1, .pQueuePriorities = &priority),
             .pEnabledFeatures = &features),
        NULL, &d->handle));
    vkGetDeviceQueue(d->handle, 0, 0, &d->queue);
    MUST(vkCreateCommandPool(d->handle,
                             INFO(CommandPoolCreateInfo, COMMAND_POOL_CREATE_INFO,
                                  .flags = VK_COMMAND_POOL_CREATE_RESET_COMMAND_BUFFER_BIT),
                             NULL, &pool));
    MUST(vkAllocateCommandBuffers(d->handle,
                                  INFO(CommandBufferAllocateInfo, COMMAND_BUFFER_ALLOCATE_INFO,
                                       .commandPool = pool, .commandBufferCount = 1),
                                  &d->commands));
}

static VkBuffer map_buffer(device *d) {
    VkBuffer buffer;
    VkDeviceMemory memory;
    VkMemoryRequirements needs;
    MUST(vkCreateBuffer(
        d->handle,
        INFO(BufferCreateInfo, BUFFER_CREATE_INFO, .size = sizeof *d->mapped,
             .usage = VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT | VK_BUFFER_USAGE_STORAGE_BUFFER_BIT),
        NULL, &buffer));
    vkGetBufferMemoryRequirements(d->handle, buffer, &needs);
    MUST(vkAllocateMemory(
        d->handle, INFO(MemoryAllocateInfo, MEMORY_ALLOCATE_INFO, .allocationSize = needs.size),
        NULL, &memory));
    MUST(vkBindBufferMemory(d->handle, buffer, memory, 0));
    MUST(vkMapMemory(d->handle, memory, 0, VK_WHOLE_SIZE, 0, (void **)&d->mapped));
    return buffer;
}

/* The one buffer is both a uniform buffer and a storage buffer. */
static void bind_buffer(device *d, VkBuffer buffer) {
    const VkDescriptorPoolSize kinds[2] = {{VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, 1},
                                           {VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, 1}};
    const VkDescriptorSetLayoutBinding bindings[2] = {
        {0, kinds[0].type, 1, VK_SHADER_STAGE_ALL, NULL},
        {1, kinds[1].type, 1, VK_SHADER_STAGE_ALL, NULL}};
    const VkDescriptorBufferInfo ranges[2] = {{buffer, 0, offsetof(mapped_buffer, results)},
                                              {buffer, 0, VK_WHOLE_SIZE}};
    VkDescriptorSetLayout set_layout;
    VkDescriptorPool pool;
    MUST(vkCreateDescriptorSetLayout(d->handle,
                                     INFO(DescriptorSetLayoutCreateInfo,
                                          DESCRIPTOR_SET_LAYOUT_CREATE_INFO, .bindingCount = 2,
                                          .pBindings = bindings),
                                     NULL, &set_layout));
    MUST(vkCreatePipelineLayout(d->handle,
                                INFO(PipelineLayoutCreateInfo, PIPELINE_LAYOUT_CREATE_INFO,
                                     .setLayoutCount = 1, .pSetLayouts = &set_layout),
                                NULL, &d->layout));
    MUST(vkCreateDescriptorPool(d->handle,
                                INFO(DescriptorPoolCreateInfo, DESCRIPTOR_POOL_CREATE_INFO,
                                     .maxSets = 1, .poolSizeCount = 2, .pPoolSizes = kinds),
                                NULL, &pool));
    MUST(vkAllocateDescriptorSets(d->handle,
                                  INFO(DescriptorSetAllocateInfo, DESCRIPTOR_SET_ALLOCATE_INFO,
                                       .descriptorPool = pool, .descriptorSetCount = 1,
                                       .pSetLayouts = &set_layout),
                                  &d->descriptors));
    for (uint32_t i = 0; i < 2; i++) {
        vkUpdateDescriptorSets(d->handle, 1,
                               INFO(WriteDescriptorSet, WRITE_DESCRIPTOR_SET,
                                    .dstSet = d->descriptors, .dstBinding = i, .descriptorCount = 1,
                                    .descriptorType = kinds[i].type, .pBufferInfo = ranges + i),
                               0, NULL);
    }
}

static VkPipelineShaderStageCreateInfo load_shader(const device *d, VkShaderStageFlagBits stage,
                                                   const uint32_t *code, size_t size) {
    VkShaderModule module;
    MUST(vkCreateShaderModule(
        d->handle,
        INFO(ShaderModuleCreateInfo, SHADER_MODULE_CREATE_INFO, .codeSize = size, .pCode = code),
        NULL, &module));
    return *INFO(PipelineShaderStageCreateInfo, PIPELINE_SHADER_STAGE_CREATE_INFO, .stage = stage,
                 .module = module, .pName = "main");
}

/* There are no attachments: the fragment shader writes to the buffer. */
static void create_pipeline(device *d) {
    const VkPipelineShaderStageCreateInfo stages[2] = {
        load_shader(d, VK_SHADER_STAGE_VERTEX_BIT, vertex_shader, sizeof vertex_shader),
        load_shader(d, VK_SHADER_STAGE_FRAGMENT_BIT, fragment_shader, sizeof fragment_shader)};
    const VkDynamicState viewport = VK_DYNAMIC_STATE_VIEWPORT;
    const VkGraphicsPipelineCreateInfo pipeline = {
        .sType = VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_CREATE_INFO,
        .pNext = INFO(PipelineRenderingCreateInfo, PIPELINE_RENDERING_CREATE_INFO,
                      .colorAttachmentCount = 0),
        .stageCount = 2,
        .pStages = stages,
        .pVertexInputState =
            INFO(PipelineVertexInputStateCreateInfo, PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO,
                 .vertexBindingDescriptionCount = 0),
        .pInputAssemblyState =
            INFO(PipelineInputAssemblyStateCreateInfo, PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO,
                 .topology = VK_PRIMITIVE_TOPOLOGY_POINT_LIST),
        .pViewportState = INFO(PipelineViewportStateCreateInfo, PIPELINE_VIEWPORT_STATE_CREATE_INFO,
                               .viewportCount = 1, .scissorCount = 1, .pScissors = &whole_picture),
        .pRasterizationState = INFO(PipelineRasterizationStateCreateInfo,
                                    PIPELINE_RASTERIZATION_STATE_CREATE_INFO, .lineWidth = 1),
        .pMultisampleState =
            INFO(PipelineMultisampleStateCreateInfo, PIPELINE_MULTISAMPLE_STATE_CREATE_INFO,
                 .rasterizationSamples = VK_SAMPLE_COUNT_1_BIT),
        .pDynamicState = INFO(PipelineDynamicStateCreateInfo, PIPELINE_DYNAMIC_STATE_CREATE_INFO,
                              .dynamicStateCount = 1, .pDynamicStates = &viewport),
        .layout = d->layout,
    };
    MUST(vkCreateGraphicsPipelines(d->handle, VK_NULL_HANDLE, 1, &pipeline, NULL, &d->pipeline));
}

device device_create(void) {
    device d;
    open_device(&d);
    bind_buffer(&d, map_buffer(&d));
    create_pipeline(&d);
    memset(d.mapped, 0, sizeof *d.mapped);
    return d;
}

void device_draw(const device *d, m4x_viewport viewport) {
    const VkViewport area = {viewport.x, viewport.y, viewport.width, viewport.height, 0, 1};
    memset(d->mapped->results, 0, sizeof d->mapped->results);
    MUST(vkBeginCommandBuffer(d->commands,
                              INFO(CommandBufferBeginInfo, COMMAND_BUFFER_BEGIN_INFO, .flags = 0)));
    vkCmdBeginRendering(d->commands, INFO(RenderingInfo, RENDERING_INFO,
                                          .renderArea = whole_picture, .layerCount = 1));
    vkCmdBindPipeline(d->commands, VK_PIPELINE_BIND_POINT_GRAPHICS, d->pipeline);
    vkCmdBindDescriptorSets(d->commands, VK_PIPELINE_BIND_POINT_GRAPHICS, d->layout, 0, 1,
                            &d->descriptors, 0, NULL);
    vkCmdSetViewport(d->commands, 0, 1, &area);
    vkCmdDraw(d->commands, PROBES, 1, 0, 0);
    vkCmdEndRendering(d->commands);
    vkCmdPipelineBarrier(
        d->commands, VK_PIPELINE_STAGE_ALL_GRAPHICS_BIT, VK_PIPELINE_STAGE_HOST_BIT, 0, 1,
        INFO(MemoryBarrier, MEMORY_BARRIER, .srcAccessMask = VK_ACCESS_SHADER_WRITE_BIT,
             .dstAccessMask = VK_ACCESS_HOST_READ_BIT),
        0, NULL, 0, NULL);
    MUST(vkEndCommandBuffer(d->commands));
    MUST(vkQueueSubmit(
        d->queue, 1,
        INFO(SubmitInfo, SUBMIT_INFO, .commandBufferCount = 1, .pCommandBuffers = &d->commands),
        VK_NULL_HANDLE));
    MUST(vkQueueWaitIdle(d->queue));
}
