/* The entry points of mat4x/skin.h. */
#include "../dispatch.h"

#include "arguments.h"

m4x_status m4x_skin_palette(m4x_affine *palette, const m4x_affine *inverse_bind,
                            const m4x_affine *world, size_t world_count, const uint32_t *nodes,
                            size_t count) {
    if (count > 0 && (!palette || !inverse_bind || !world)) {
        return M4X_ERROR_NULL_POINTER;
    }
    const m4x_status status = check_indices(nodes, count, world_count);
    if (status == M4X_OK) {
        active_backend()->skin.palette(palette, inverse_bind, world, nodes, count);
    }
    return status;
}

static size_t or_packed(size_t stride, size_t size) { return stride ? stride : size; }

/* The bytes of one vertex in set 0 or 1, as the caller laid them out. */
static size_t set_size(const m4x_influence_input *sets, size_t set, size_t influences) {
    const size_t width =
        set == 0 && !sets[1].data ? influences : influences_in_set(influences, set);
    return width * component_size(sets[set].component);
}

M4X_FORCE_INLINE void resolve_sets(m4x_influence_input *out, const m4x_influence_input *sets,
                                   size_t influences) {
    for (size_t set = 0; set < 2; set++) {
        out[set] = sets[set];
        out[set].stride = or_packed(sets[set].stride, set_size(sets, set, influences));
    }
    if (influences > SET_SIZE && !sets[1].data) {
        out[1] = out[0];
        out[1].data = (const uint8_t *)sets[0].data + SET_SIZE * component_size(sets[0].component);
    }
}

/* The influences as the kernels take them. */
static void resolve_influences(m4x_influences *out, const m4x_skin_mesh *mesh) {
    resolve_sets(out->joints, mesh->joints, mesh->influences);
    resolve_sets(out->weights, mesh->weights, mesh->influences);
    out->count = mesh->influences;
}

M4X_FORCE_INLINE void resolve_attribute(m4x_skin_job *job, vertex_attribute kind,
                                        m4x_vertex_output out, m4x_vertex_input in) {
    const size_t size = attribute_width(kind) * sizeof(float);
    job->out[kind] = (m4x_vertex_output){out.data, or_packed(out.stride, size)};
    job->in[kind] = (m4x_vertex_input){in.data, or_packed(in.stride, size)};
}

void m4x_skin_unchecked(const m4x_skin_output *out, const m4x_skin_mesh *mesh,
                        const m4x_affine *palette, size_t joint_count, size_t first, size_t count) {
    static const m4x_affine unused_joint = {{{0}}};
    if (count == 0) {
        return;
    }
    m4x_skin_job job;
    resolve_attribute(&job, POSITIONS, out->positions, mesh->positions);
    resolve_attribute(&job, NORMALS, out->normals, mesh->normals);
    resolve_attribute(&job, TANGENTS, out->tangents, mesh->tangents);
    resolve_influences(&job.influences, mesh);
    job.palette = joint_count > 0 ? palette : &unused_joint;
    job.joint_count = joint_count;
    active_backend()->skin.skin(&job, first, count);
}

/* The checks below are for vertices before `end`, and each keeps an earlier failure. */

static m4x_status check_floats(m4x_status earlier, const void *data, size_t stride, size_t size,
                               size_t end) {
    return earlier ? earlier : check_strided(data, &stride, size, sizeof(float), end);
}

static m4x_status check_sets(m4x_status earlier, const m4x_influence_input *sets, bool may_be_float,
                             size_t influences, size_t end) {
    const size_t set_count = influences > SET_SIZE && sets[1].data ? 2 : 1;
    m4x_status status = earlier;
    for (size_t set = 0; set < set_count && status == M4X_OK; set++) {
        m4x_influence_input in = sets[set];
        const bool known = in.component == M4X_COMPONENT_UINT8 ||
                           in.component == M4X_COMPONENT_UINT16 ||
                           (in.component == M4X_COMPONENT_FLOAT && may_be_float);
        status = known ? check_strided(in.data, &in.stride, set_size(sets, set, influences),
                                       component_size(in.component), end)
                       : M4X_ERROR_UNKNOWN_ENUM;
    }
    return status;
}

static m4x_status check_layout(const m4x_skin_mesh *mesh, size_t end) {
    if (mesh->influences < 1 || mesh->influences > MAX_INFLUENCES) {
        return M4X_ERROR_INFLUENCE_COUNT;
    }
    const m4x_vertex_input p = mesh->positions, n = mesh->normals, t = mesh->tangents;
    m4x_status status = check_floats(M4X_OK, p.data, p.stride, sizeof(m4x_vec3), end);
    status = n.data ? check_floats(status, n.data, n.stride, sizeof(m4x_vec3), end) : status;
    status = t.data ? check_floats(status, t.data, t.stride, sizeof(m4x_vec4), end) : status;
    status = check_sets(status, mesh->joints, false, mesh->influences, end);
    return check_sets(status, mesh->weights, true, mesh->influences, end);
}

static m4x_status check_output(m4x_status earlier, m4x_vertex_output out, m4x_vertex_input in,
                               size_t size, size_t end) {
    const m4x_status status = check_floats(earlier, out.data, out.stride, size, end);
    if (status != M4X_OK || end == 0) {
        return status;
    }
    if (!in.data) {
        return M4X_ERROR_NULL_POINTER;
    }
    const bool overtakes =
        out.data == in.data && or_packed(out.stride, size) > or_packed(in.stride, size);
    return overtakes ? M4X_ERROR_IN_PLACE_STRIDES : M4X_OK;
}

static m4x_status check_joints(m4x_status earlier, const m4x_skin_mesh *mesh, size_t joint_count,
                               size_t first, size_t count) {
    if (earlier != M4X_OK || count == 0) {
        return earlier;
    }
    m4x_influences resolved;
    resolve_influences(&resolved, mesh);
    const size_t needed = active_backend()->skin.joints_needed(&resolved, first, count);
    return needed <= joint_count ? M4X_OK : M4X_ERROR_JOINT_OUT_OF_RANGE;
}

m4x_status m4x_skin_validate(const m4x_skin_mesh *mesh, size_t joint_count, size_t vertex_count) {
    if (!mesh) {
        return vertex_count > 0 ? M4X_ERROR_NULL_POINTER : M4X_OK;
    }
    return check_joints(check_layout(mesh, vertex_count), mesh, joint_count, 0, vertex_count);
}

m4x_status m4x_skin(const m4x_skin_output *out, const m4x_skin_mesh *mesh,
                    const m4x_affine *palette, size_t joint_count, size_t first, size_t count) {
    if (!out || !mesh || (!palette && joint_count > 0)) {
        return count > 0 ? M4X_ERROR_NULL_POINTER : M4X_OK;
    }
    if (count > SIZE_MAX - first) {
        return M4X_ERROR_SIZE_OVERFLOW;
    }
    const size_t end = count > 0 ? first + count : 0;
    m4x_status status = check_layout(mesh, end);
    status = check_output(status, out->positions, mesh->positions, sizeof(m4x_vec3), end);
    if (out->normals.data) {
        status = check_output(status, out->normals, mesh->normals, sizeof(m4x_vec3), end);
    }
    if (out->tangents.data) {
        status = check_output(status, out->tangents, mesh->tangents, sizeof(m4x_vec4), end);
    }
    status = check_joints(status, mesh, joint_count, first, count);
    if (status == M4X_OK) {
        m4x_skin_unchecked(out, mesh, palette, joint_count, first, count);
    }
    return status;
}
