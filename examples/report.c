#include "report.h"

#include "frame.h"
#include "memory.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { REPEATS = 5 }; /* of which the fastest counts */

typedef struct timing {
    double stages[STAGE_COUNT], whole;
} timing;

/* Jobs share nothing that they write, so this loop is all that threads take. */
static void run_frame(const frame_code *code, worker *workers, int threads, const crowd *c) {
#pragma omp parallel for num_threads(threads) schedule(dynamic)
    for (size_t first = 0; first < c->count; first += JOB_SIZE) {
        run_job(code, workers + omp_get_thread_num(), c, first);
    }
}

static void time_frame(timing *best, const frame_code *code, worker *workers, int threads,
                       const crowd *c) {
    memset(workers->seconds, 0, sizeof workers->seconds);
    const double start = omp_get_wtime();
    run_frame(code, workers, threads, c);
    const double whole = omp_get_wtime() - start;
    if (best->whole == 0 || whole < best->whole) {
        best->whole = whole;
        memcpy(best->stages, workers->seconds, sizeof best->stages);
    }
}

static void print_row(const char *label, double ours, double theirs) {
    printf("%-12s %9.4f %9.4f %7.1fx\n", label, ours * 1e3, theirs * 1e3, theirs / ours);
}

static void report_stages(worker *ours, worker *theirs, const crowd *c) {
    static const char *const names[] = {"blend", "hierarchy", "palette", "cull", "skin", "project"};
    timing mat4x = {0}, cglm = {0};
    for (int i = 0; i < REPEATS; i++) {
        time_frame(&mat4x, &frame_with_mat4x, ours, 1, c);
        time_frame(&cglm, &frame_with_cglm, theirs, 1, c);
    }
    printf("\n%-12s %9s %9s %8s\n", "ms, 1 thread", "mat4x", "cglm", "gain");
    for (size_t s = 0; s < STAGE_COUNT; s++) {
        print_row(names[s], mat4x.stages[s], cglm.stages[s]);
    }
    print_row("whole frame", mat4x.whole, cglm.whole);
}

static void report_whole_frame(worker *workers, int threads, const crowd *c) {
    timing best = {0};
    for (int i = 0; i < REPEATS; i++) {
        time_frame(&best, &frame_with_mat4x, workers, threads, c);
    }
    printf("%-12s %9d %9.4f\n", m4x_backend_name(), threads, best.whole * 1e3);
}

typedef struct gap {
    double position, normal, pixels;
} gap;

/* fmax() passes over the NaN that the other two frames make of a normal scaled to zero. */
static double widest(double so_far, m4x_vec3 a, const double *b) {
    return fmax(fmax(so_far, fabs(a.x - b[0])), fmax(fabs(a.y - b[1]), fabs(a.z - b[2])));
}

static void widen_gap(gap *g, posed_mesh ours, size_t i, const exact_vertex *other) {
    const m4x_vec3 p = ours.projected[i];
    g->position = widest(g->position, ours.positions[i], other->position);
    g->normal = widest(g->normal, ours.normals[i], other->normal);
    if (fabsf(p.x) <= 1 && fabsf(p.y) <= 1 && p.z >= 0 && p.z <= 1) {
        g->pixels = fmax(g->pixels, fmax(fabs(p.x - other->projected[0]) * WIDTH / 2,
                                         fabs(p.y - other->projected[1]) * HEIGHT / 2));
    }
}

static exact_vertex vertex_of(posed_mesh mesh, size_t i) {
    const m4x_vec3 p = mesh.positions[i], n = mesh.normals[i], s = mesh.projected[i];
    return (exact_vertex){{p.x, p.y, p.z}, {n.x, n.y, n.z}, {s.x, s.y, s.z}};
}

static void report_differences(worker *ours, worker *theirs, const crowd *c) {
    double_scratch *const scratch = create_double_scratch(c->model);
    gap from_cglm = {0}, from_double = {0};
    size_t our_total = 0, their_total = 0;
    for (size_t first = 0; first < c->count; first += JOB_SIZE) {
        run_job(&frame_with_mat4x, ours, c, first);
        run_job(&frame_with_cglm, theirs, c, first);
        our_total += ours->visible_count;
        their_total += theirs->visible_count;
        for (size_t i = 0, k = 0; i < ours->visible_count; i++) {
            const exact_vertex *const exact = skin_in_double(
                scratch, c->characters + first + ours->visible[i], c->view_projection);
            while (k < theirs->visible_count && theirs->visible[k] < ours->visible[i]) {
                k++;
            }
            const bool in_both =
                k < theirs->visible_count && theirs->visible[k] == ours->visible[i];
            for (size_t v = 0; v < c->model->vertex_count; v++) {
                widen_gap(&from_double, ours->meshes[i], v, exact + v);
                if (in_both) {
                    const exact_vertex rival = vertex_of(theirs->meshes[k], v);
                    widen_gap(&from_cglm, ours->meshes[i], v, &rival);
                }
            }
        }
    }
    printf("\nlargest difference   position    normal    pixels   (the model's diagonal is 1)\n");
    printf("from cglm           %9.1e %9.1e %9.1e\n", from_cglm.position, from_cglm.normal,
           from_cglm.pixels);
    printf("from doubles        %9.1e %9.1e %9.1e\n", from_double.position, from_double.normal,
           from_double.pixels);
    printf("\nin view: %zu of %zu (%zu with cglm)\n", our_total, c->count, their_total);
}

void report(const crowd *c) {
    const int threads = omp_get_max_threads();
    worker *const ours = allocate((size_t)threads, sizeof *ours);
    worker theirs = create_worker(&frame_with_cglm, c);
    for (int i = 0; i < threads; i++) {
        ours[i] = create_worker(&frame_with_mat4x, c);
    }
    printf("back end: %s\n", m4x_backend_name());
    report_stages(ours, &theirs, c);

    printf("\n%-12s %9s %9s\n", "back end", "threads", "ms");
    for (size_t i = 0; m4x_backend_select(m4x_backend_available(i)); i++) {
        report_whole_frame(ours, 1, c);
    }
    m4x_backend_select(m4x_backend_available(0));
    report_whole_frame(ours, threads, c);

    report_differences(ours, &theirs, c);
}
