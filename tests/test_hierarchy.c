/* Hierarchies of every shape. operations/affine.c holds one step to its error bound and hashes. */
#include "support/check.h"
#include "support/pages.h"
#include "support/transforms.h"

enum { NODES = 70 };

typedef enum shape { CHAIN, FLAT, BINARY, FOREST, BRANCHING_CHAINS, SHAPE_COUNT } shape;

typedef struct scene {
    m4x_affine root;
    m4x_trs local[NODES];
    int32_t parent[NODES];
} scene;

static scene make_scene(shape kind) {
    scene s;
    rng r = {(uint64_t)kind + 1};
    make_rigid_affine(&s.root, &r);
    for (int32_t i = 0; i < NODES; i++) {
        make_rigid_trs(s.local + i, &r);
        s.local[i].scale = (m4x_vec3){-1.03f, 0.98f, 1};
        const int32_t any = (int32_t)random_below(&r, (uint32_t)i + 1) - 1;
        const int32_t parents[SHAPE_COUNT] = {i - 1, -1, (i + 1) / 2 - 1, any, i % 5 ? i - 1 : any};
        s.parent[i] = parents[kind];
    }
    return s;
}

static void update(m4x_affine *world, const scene *s, size_t first, size_t count) {
    cr_assert_eq(m4x_hierarchy_update(world, &s->root, s->local, s->parent, first, count), M4X_OK);
}

Test(hierarchy, a_parent_applies_after_its_child) {
    const m4x_trs local[2] = {{{10, 0, 0}, {0, 0, 1, 0}, {2, 3, 4}},
                              {{1, 1, 1}, {0, 0, 0, 1}, {1, 1, 1}}};
    const int32_t parent[2] = {-1, 0};
    FOR_EACH_BACKEND (backend) {
        m4x_affine world[2];
        cr_assert_eq(m4x_hierarchy_update(world, NULL, local, parent, 0, 2), M4X_OK);
        ASSERT_NEAR(world[1], ((m4x_affine){{{-2, 0, 0, 8}, {0, -3, 0, -3}, {0, 0, 4, 4}}}), 0,
                    backend);
    }
}

Test(hierarchy, each_node_is_one_step_from_its_parent) {
    FOR_EACH_BACKEND (backend) {
        for (shape kind = CHAIN; kind < SHAPE_COUNT; kind++) {
            const scene s = make_scene(kind);
            m4x_affine world[NODES], step;
            update(world, &s, 0, NODES);
            for (size_t i = 0; i < NODES; i++) {
                const m4x_affine *const above = s.parent[i] < 0 ? &s.root : world + s.parent[i];
                cr_assert_eq(m4x_hierarchy_update(&step, above, s.local + i, &(int32_t){-1}, 0, 1),
                             M4X_OK);
                cr_assert(same_bits(&step, world + i, sizeof step), "node %u on %s", (unsigned)i,
                          backend);
            }
        }
    }
}

Test(hierarchy, a_split_changes_no_bit_and_writes_only_its_nodes) {
    FOR_EACH_BACKEND (backend) {
        for (shape kind = CHAIN; kind < SHAPE_COUNT; kind++) {
            const scene s = make_scene(kind);
            m4x_affine whole[NODES], parts[NODES], want[NODES];
            update(whole, &s, 0, NODES);
            for (size_t job = 1; job < 36; job += 3) {
                memset(parts, 0xFF, sizeof parts);
                memset(want, 0xFF, sizeof want);
                for (size_t first = 0; first < NODES; first += job) {
                    const size_t count = first + job < NODES ? job : NODES - first;
                    update(parts, &s, first, count);
                    memcpy(want + first, whole + first, count * sizeof *want);
                    cr_assert(same_bits(parts, want, sizeof want), "jobs of %u on %s",
                              (unsigned)job, backend);
                }
            }
        }
    }
}

Test(hierarchy, the_root_may_be_one_of_the_nodes) {
    const scene s = make_scene(FOREST);
    m4x_affine want[NODES], world[NODES] = {s.root};
    update(want, &s, 0, NODES);
    cr_assert_eq(m4x_hierarchy_update(world, world, s.local, s.parent, 0, NODES), M4X_OK);
    cr_assert(same_bits(world, want, sizeof want));
}

Test(hierarchy, parents_are_read_only_within_the_count) {
    const islands arena = islands_create(sizeof(int32_t[NODES]), 1);
    const scene s = make_scene(BINARY);
    FOR_EACH_BACKEND (backend) {
        for (size_t count = 1; count <= NODES; count++) {
            m4x_affine world[NODES];
            void *const parent = arena.start + arena.size - count * sizeof(int32_t);
            memcpy(parent, s.parent, count * sizeof(int32_t));
            cr_assert_eq(m4x_hierarchy_update(world, NULL, s.local, parent, 0, count), M4X_OK);
        }
    }
    islands_destroy(arena);
}

Test(hierarchy, a_bad_parent_anywhere_is_refused_before_anything_is_written) {
    static const m4x_affine untouched[NODES];
    m4x_affine world[NODES];
    FOR_EACH_BACKEND (backend) {
        scene s = make_scene(FLAT);
        for (int32_t node = 0; node < NODES; node++) {
            const int32_t bad[] = {node, node + 1, -2, INT32_MAX, INT32_MIN};
            memset(world, 0, sizeof world);
            for (size_t i = 0; i < COUNT_OF(bad); i++) {
                const size_t first = i % 2 ? (size_t)node / 2 : 0;
                s.parent[node] = bad[i];
                cr_assert_eq(
                    m4x_hierarchy_update(world, NULL, s.local, s.parent, first, NODES - first),
                    M4X_ERROR_PARENT_OUT_OF_RANGE, "node %d on %s", node, backend);
            }
            cr_assert(same_bits(world, untouched, sizeof world));
            update(world, &s, (size_t)node + 1, (size_t)(NODES - 1 - node)); /* not its business */
            s.parent[node] = -1;
        }
    }
}

Test(hierarchy, refuses_null_arrays_and_impossible_ranges) {
    const scene s = make_scene(FLAT);
    m4x_affine world = s.root;
    cr_assert_eq(m4x_hierarchy_update(NULL, NULL, NULL, NULL, 5, 0), M4X_OK);
    cr_assert_eq(m4x_hierarchy_update(NULL, NULL, s.local, s.parent, 0, 1), M4X_ERROR_NULL_POINTER);
    cr_assert_eq(m4x_hierarchy_update(&world, NULL, NULL, s.parent, 0, 1), M4X_ERROR_NULL_POINTER);
    cr_assert_eq(m4x_hierarchy_update(&world, NULL, s.local, NULL, 0, 1), M4X_ERROR_NULL_POINTER);
    cr_assert_eq(m4x_hierarchy_update(&world, NULL, s.local, s.parent, SIZE_MAX, 2),
                 M4X_ERROR_SIZE_OVERFLOW);
    cr_assert_eq(m4x_hierarchy_update(&world, NULL, s.local, s.parent, INT32_MAX, 1),
                 M4X_ERROR_SIZE_OVERFLOW);
    ASSERT_NEAR(world, s.root, 0, "a refused call");
}

Test(hierarchy, depth_has_no_limit) {
    const int32_t depth = 100000;
    m4x_affine *const world = m4x_alloc((size_t)depth * sizeof *world);
    m4x_trs *const local = m4x_alloc((size_t)depth * sizeof *local);
    int32_t *const parent = m4x_alloc((size_t)depth * sizeof *parent);
    for (int32_t i = 0; i < depth; i++) {
        local[i] = (m4x_trs){{1, 0, 0}, {0, 0, 0, 1}, {1, 1, 1}};
        parent[i] = i - 1;
    }
    cr_assert_eq(m4x_hierarchy_update(world, NULL, local, parent, 0, (size_t)depth), M4X_OK);
    ASSERT_NEAR(world[depth - 1].rows[0][3], (float)depth, 0, "the last link");
    m4x_free(world);
    m4x_free(local);
    m4x_free(parent);
}
