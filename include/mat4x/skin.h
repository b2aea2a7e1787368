/** @file
 * Linear blend skinning, from vertex buffers as glTF stores them. docs/frame.md shows it in use. */
#ifndef M4X_SKIN_H
#define M4X_SKIN_H

#include "status.h"
#include "types.h"

M4X_BEGIN_C

/** How joints or weights are stored. The values are glTF's `componentType`. */
typedef uint32_t m4x_component;

enum {
    M4X_COMPONENT_UINT8 = 5121,  /**< `uint8_t`. */
    M4X_COMPONENT_UINT16 = 5123, /**< `uint16_t`, in the CPU's byte order. */
    M4X_COMPONENT_FLOAT = 5126   /**< `float`: for weights only. */
};

/** Floats to read for each vertex. Bytes between vertices are not read. */
typedef struct m4x_vertex_input {
    const void *data; /**< The first vertex's floats. */
    size_t stride;    /**< Bytes to the next vertex: a multiple of 4, or 0 for packed. */
} m4x_vertex_input;

/** Floats to write for each vertex. Bytes between vertices are left alone. */
typedef struct m4x_vertex_output {
    void *data;    /**< The first vertex's floats. */
    size_t stride; /**< Bytes to the next vertex: a multiple of 4, or 0 for packed. */
} m4x_vertex_output;

/** Joints or weights to read for each vertex. Bytes between vertices are not read. */
typedef struct m4x_influence_input {
    const void *data;        /**< The first vertex's components. */
    size_t stride;           /**< Bytes to the next vertex, or 0 for packed. */
    m4x_component component; /**< `data` and `stride` are multiples of its size. */
} m4x_influence_input;

/** A mesh in its bind pose.
 *
 * The first four influences of a vertex are in `joints[0]` and `weights[0]`, and the others in
 * `joints[1]` and `weights[1]`, as in glTF's JOINTS_1 and WEIGHTS_1. Where a second set has null
 * `data`, the first holds them all, side by side. */
typedef struct m4x_skin_mesh {
    m4x_vertex_input positions;     /**< Three floats each. */
    m4x_vertex_input normals;       /**< Three floats each; may be null. */
    m4x_vertex_input tangents;      /**< Four floats each, with the handedness last; may be null. */
    m4x_influence_input joints[2];  /**< Indices into the palette. */
    m4x_influence_input weights[2]; /**< Not negative. Their sum need not be 1. */
    size_t influences;              /**< Joints per vertex: 1 to 8. */
} m4x_skin_mesh;

/** Where skinned vertices go. Each attribute may be the mesh's own if its stride is no wider, and
 * must not overlap an input in any other way. */
typedef struct m4x_skin_output {
    m4x_vertex_output positions; /**< Three floats each. */
    m4x_vertex_output normals;   /**< Three floats each, or null to skip them. */
    m4x_vertex_output tangents;  /**< Four floats each, or null to skip them. */
} m4x_skin_output;

/** `palette[i] = world[nodes[i]] * inverse_bind[i]`, where `nodes` is glTF's list of joints, or
 * null for 0, 1, 2, ... `palette` may be `inverse_bind`, or `world` if `nodes` is null.
 * Returns M4X_OK, or the cause with nothing written. Error: 4u |world| |inverse_bind|. */
M4X_API m4x_status m4x_skin_palette(m4x_affine *palette, const m4x_affine *inverse_bind,
                                    const m4x_affine *world, size_t world_count,
                                    const uint32_t *nodes, size_t count);

/** Skins vertices `first` to `first + count - 1` of `mesh` into the same vertices of `out`.
 * Returns M4X_OK, or the cause with nothing written.
 *
 * A vertex's matrix m is the mean of its joints' matrices, by weight. The joint of a zero weight
 * is ignored, even if it is out of range, and a vertex with no weight at all is copied.
 *
 * - A position is multiplied by m.
 * - A normal is multiplied by the inverse transpose of m and normalised, so it stays
 *   perpendicular and outward under uneven and mirrored scale.
 * - A tangent is multiplied by m and normalised. Its w is negated where m mirrors.
 *
 * Where m flattens the mesh into a plane, normals are those of the plane, on either side. A normal
 * or tangent that m shrinks to zero is copied.
 *
 * Any split of a mesh into ranges gives the same bits, if the palette is finite.
 *
 * Error, for n influences, where |m| is the mean of the joints' magnitudes: (2n + 4)u |m| |(p, 1)|
 * for a position p. For the others, before they are normalised, (2n + 3)u |m| |t| for a tangent t,
 * and (4n + 5)u times the sum of the magnitudes of its terms for a normal; then 4u more. */
M4X_API m4x_status m4x_skin(const m4x_skin_output *out, const m4x_skin_mesh *mesh,
                            const m4x_affine *palette, size_t joint_count, size_t first,
                            size_t count);

/** Checks the layout of `mesh`, and that each weighted joint of its `vertex_count` vertices is
 * below `joint_count`. Returns M4X_OK or the cause. */
M4X_API m4x_status m4x_skin_validate(const m4x_skin_mesh *mesh, size_t joint_count,
                                     size_t vertex_count);

/** m4x_skin() without its checks, which read all joints and weights a second time. The mesh must
 * have passed m4x_skin_validate(), and the other arguments must be ones that m4x_skin() accepts. */
M4X_API void m4x_skin_unchecked(const m4x_skin_output *out, const m4x_skin_mesh *mesh,
                                const m4x_affine *palette, size_t joint_count, size_t first,
                                size_t count);

M4X_END_C

#endif
