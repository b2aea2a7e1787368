/* The kernels that apply one matrix to a stream of vectors. */
#ifndef M4X_SRC_ENTRY_STREAMS_H
#define M4X_SRC_ENTRY_STREAMS_H

#include <mat4x/types.h>

/* Arguments are checked already, and strides are in floats. */
typedef void m4x_stream_kernel(float *out, size_t out_stride, const m4x_mat4 *m, const float *in,
                               size_t in_stride, size_t count);

/* A dense stream has at least so many vectors, and no wider strides. */
enum { SHORTEST_DENSE_STREAM = 32, WIDEST_DENSE_STRIDE = 10 };

typedef struct m4x_stream_ways {
    m4x_stream_kernel *packed, *strided, *dense; /* the last may be null */
} m4x_stream_ways;

typedef struct m4x_stream_kernels {
    m4x_stream_ways vec4s, points, projections;
    m4x_stream_ways directions; /* for a matrix whose last column is -0 */
} m4x_stream_kernels;

#endif
