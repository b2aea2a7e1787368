/* One frame, written three times: with mat4x, with cglm, and in double precision. It is split into
 * jobs of a few characters, whose vertices are still in the cache when they are drawn. */
#ifndef DEMO_FRAME_H
#define DEMO_FRAME_H

#include "crowd.h"

#include <omp.h>

enum { JOB_SIZE = 8 };

typedef enum stage { BLEND, HIERARCHY, PALETTE, CULL, SKIN, PROJECT, STAGE_COUNT } stage;

typedef struct posed_mesh {
    m4x_vec3 *positions, *normals; /* in the world */
    m4x_vec3 *projected;           /* in normalised device coordinates */
} posed_mesh;

/* What one thread needs to run jobs, and the result of its latest. */
typedef struct worker {
    _Alignas(64) void *scratch;
    size_t visible_count;
    uint32_t visible[JOB_SIZE];  /* counted from the job's first character */
    posed_mesh meshes[JOB_SIZE]; /* one for each that is visible */
    double seconds[STAGE_COUNT], clock;
} worker;

typedef struct frame_code {
    void *(*create_scratch)(const crowd *c);
    void (*run_job)(worker *w, const crowd *c, const character *characters, size_t count);
} frame_code;

extern const frame_code frame_with_mat4x, frame_with_cglm;

worker create_worker(const frame_code *code, const crowd *c);

/* Runs the job that starts at character `first`. */
void run_job(const frame_code *code, worker *w, const crowd *c, size_t first);

/* Charges the time since the last call to a stage. */
static inline void finish_stage(worker *w, stage s) {
    const double now = omp_get_wtime();
    w->seconds[s] += now - w->clock;
    w->clock = now;
}

typedef struct exact_vertex {
    double position[3], normal[3], projected[3];
} exact_vertex;

typedef struct double_scratch double_scratch;

double_scratch *create_double_scratch(const model *m);

/* The vertices last until the next call. */
const exact_vertex *skin_in_double(double_scratch *s, const character *one, m4x_mat4 camera);

#endif
