/* What a frame starts from: copies of a model on a plain, and a camera. */
#ifndef DEMO_CROWD_H
#define DEMO_CROWD_H

#include "model.h"

#define WIDTH 1280
#define HEIGHT 720
#define CLIP M4X_CLIP_VULKAN

typedef struct character {
    m4x_affine placement;
    const m4x_trs *key, *next_key; /* the poses on either side of now */
    float progress;                /* from the one to the other */
    m4x_vec3 tint;
} character;

typedef struct crowd {
    const model *model;
    character *characters;
    size_t count;
    m4x_vec3 eye;
    m4x_mat4 view_projection;
} crowd;

/* Exits with a message that names `path` if the model has no finite size. */
crowd gather_crowd(const model *m, size_t count, const char *path);

#endif
