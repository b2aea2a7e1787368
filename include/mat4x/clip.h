/** @file
 * The conventions of a graphics API and a camera, as an argument. */
#ifndef M4X_CLIP_H
#define M4X_CLIP_H

#include <stdint.h>

/** One of the five APIs below, or-ed with any of the flags. Other bits are ignored.
 * Unless a flag says otherwise, the camera looks down -Z with +Y up and +X to the right. */
typedef uint32_t m4x_clip;

/** The near plane has the greatest depth, which suits a floating-point depth buffer. */
#define M4X_CLIP_REVERSED_Z 0x1u
/** The camera looks down +Z. */
#define M4X_CLIP_LEFT_HANDED 0x2u
/** Clip-space depth runs from 0 to 1, not from -1 to 1. Add it to OpenGL after glClipControl(). */
#define M4X_CLIP_ZERO_TO_ONE 0x4u
/** Clip-space Y is -1 at the top of the picture, so projections flip it. */
#define M4X_CLIP_Y_DOWN 0x8u
/** Pixels are counted from the top left corner, not from the bottom left. */
#define M4X_CLIP_TOP_LEFT 0x10u

/** OpenGL, OpenGL ES and WebGL. */
#define M4X_CLIP_OPENGL 0u
/** Vulkan, with a viewport of positive height. With a negative one, it is as Direct3D. */
#define M4X_CLIP_VULKAN (M4X_CLIP_ZERO_TO_ONE | M4X_CLIP_TOP_LEFT | M4X_CLIP_Y_DOWN)
/** Direct3D. */
#define M4X_CLIP_DIRECT3D (M4X_CLIP_ZERO_TO_ONE | M4X_CLIP_TOP_LEFT)
/** Metal, which has the conventions of Direct3D. */
#define M4X_CLIP_METAL M4X_CLIP_DIRECT3D
/** WebGPU, which has the conventions of Direct3D. */
#define M4X_CLIP_WEBGPU M4X_CLIP_DIRECT3D

#endif
