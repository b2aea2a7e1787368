#include "frame.h"

#include "memory.h"

worker create_worker(const frame_code *code, const crowd *c) {
    worker w = {.scratch = code->create_scratch(c)};
    for (size_t i = 0; i < JOB_SIZE && i < c->count; i++) {
        ALLOCATE(w.meshes[i].positions, c->model->vertex_count);
        ALLOCATE(w.meshes[i].normals, c->model->vertex_count);
        ALLOCATE(w.meshes[i].projected, c->model->vertex_count);
    }
    return w;
}

void run_job(const frame_code *code, worker *w, const crowd *c, size_t first) {
    const size_t left = c->count - first;
    w->clock = omp_get_wtime();
    code->run_job(w, c, c->characters + first, left < JOB_SIZE ? left : JOB_SIZE);
}
