/* A loop from a list of transforms to strided output, a few at a time. */
#ifndef M4X_SRC_MEMORY_BATCHES_H
#define M4X_SRC_MEMORY_BATCHES_H

#include "addresses.h"
#include "affines.h"

/* So many transforms make a loop's own cost small, and still fit in registers. */
enum { BATCH_TRANSFORMS = M4X_GROUPS == 4 ? 4 : 2 };

/* What is left to do. Inputs have `width` floats, and the i-th is number indices[i], or number i if
 * `indices` is null. */
typedef struct transfer {
    float *out;
    size_t stride;
    const float *in;
    size_t width;
    const uint32_t *indices;
    size_t count;
} transfer;

typedef struct transform_batch {
    float *out;
    size_t stride;
    const float *in[BATCH_TRANSFORMS];
} transform_batch;

/* The steps through the input are hidden, or GCC would set up a counter for each address. */
M4X_FORCE_INLINE void take_batch(transform_batch *b, transfer *t, bool is_indexed, size_t count) {
    b->out = t->out;
    b->stride = t->stride;
    M4X_UNROLL
    for (size_t i = 0; i < count; i++) {
        b->in[i] = t->in + t->width * (is_indexed ? t->indices[i] : i);
    }
    if (is_indexed) {
        t->indices = advance_bytes(t->indices, count * sizeof *t->indices);
    } else {
        t->in = advance_bytes(t->in, count * t->width * sizeof *t->in);
    }
    t->out = floats_after(t->out, count * t->stride);
    t->count = opaque(t->count - count);
}

enum { HAS_BATCHES = FEW_ITEMS > 0 }; /* not in a back end that is built for size */

/* Uses up the transfer `t`, calling the inline function `write(&batch, n, arguments...)` with an
 * `n` of BATCH_TRANSFORMS, and then of 1. */
#define IN_BATCHES(t, write, ...)                                                              \
    do {                                                                                       \
        transform_batch batch_;                                                                \
        if (HAS_BATCHES && (t).indices) {                                                      \
            while ((t).count >= BATCH_TRANSFORMS) {                                            \
                take_batch(&batch_, &(t), true, BATCH_TRANSFORMS);                             \
                write(&batch_, BATCH_TRANSFORMS, __VA_ARGS__);                                 \
            }                                                                                  \
        } else if (HAS_BATCHES) {                                                              \
            while ((t).count >= BATCH_TRANSFORMS) {                                            \
                take_batch(&batch_, &(t), false, BATCH_TRANSFORMS);                            \
                write(&batch_, BATCH_TRANSFORMS, __VA_ARGS__);                                 \
            }                                                                                  \
        }                                                                                      \
        M4X_NO_UNROLL                                                                          \
        for (size_t left_ = HAS_BATCHES ? (t).count % BATCH_TRANSFORMS : (t).count; left_ > 0; \
             left_--) {                                                                        \
            take_batch(&batch_, &(t), (t).indices, 1);                                         \
            write(&batch_, 1, __VA_ARGS__);                                                    \
        }                                                                                      \
    } while (0)

#endif
