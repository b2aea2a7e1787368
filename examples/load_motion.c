/* Assimp's node tree as an array, and its animations as evenly spaced poses. */
#include "load_motion.h"

#include "memory.h"

#include <string.h>

enum { MAX_CLIPS = 4 };

static size_t count_nodes(const struct aiNode *node) {
    size_t count = 1;
    for (size_t i = 0; i < node->mNumChildren; i++) {
        count += count_nodes(node->mChildren[i]);
    }
    return count;
}

static void list_breadth_first(const struct aiNode **nodes, int32_t *parents,
                               const struct aiNode *root) {
    nodes[0] = root;
    parents[0] = -1;
    for (int32_t node = 0, listed = 1; node < listed; node++) {
        for (size_t i = 0; i < nodes[node]->mNumChildren; i++, listed++) {
            nodes[listed] = nodes[node]->mChildren[i];
            parents[listed] = node;
        }
    }
}

size_t find_node(const struct aiNode *const *nodes, size_t count, const struct aiString *name) {
    size_t i = 0;
    while (i < count && strcmp(nodes[i]->mName.data, name->data) != 0) {
        i++;
    }
    return i;
}

/* Where `time` lies between two keys' times, from 0 to 1. */
static float progress(double from, double to, double time) {
    return time <= from ? 0 : time >= to ? 1 : (float)((time - from) / (to - from));
}

static m4x_vec3 sample_vector(const struct aiVectorKey *keys, size_t count, double time) {
    for (; count > 2 && keys[1].mTime < time; count--) {
        keys++;
    }
    const struct aiVectorKey *const next = keys + (count > 1);
    return m4x_vec3_lerp(to_vec3(keys->mValue), to_vec3(next->mValue),
                         progress(keys->mTime, next->mTime, time));
}

static m4x_quat to_quat(struct aiQuaternion q) {
    return m4x_quat_normalize((m4x_quat){q.x, q.y, q.z, q.w});
}

static m4x_quat sample_rotation(const struct aiQuatKey *keys, size_t count, double time) {
    for (; count > 2 && keys[1].mTime < time; count--) {
        keys++;
    }
    const struct aiQuatKey *const next = keys + (count > 1);
    return m4x_quat_slerp(to_quat(keys->mValue), to_quat(next->mValue),
                          progress(keys->mTime, next->mTime, time));
}

static void sample_channel(m4x_trs *trs, const struct aiNodeAnim *c, double time) {
    if (c->mNumPositionKeys > 0) {
        trs->translation = sample_vector(c->mPositionKeys, c->mNumPositionKeys, time);
    }
    if (c->mNumRotationKeys > 0) {
        trs->rotation = sample_rotation(c->mRotationKeys, c->mNumRotationKeys, time);
    }
    if (c->mNumScalingKeys > 0) {
        trs->scale = sample_vector(c->mScalingKeys, c->mNumScalingKeys, time);
    }
}

static void sample_clip(m4x_trs *poses, bool *animated, const struct aiAnimation *clip,
                        const struct aiNode *const *nodes, size_t count) {
    for (size_t i = 0; i < clip->mNumChannels; i++) {
        const size_t node = find_node(nodes, count, &clip->mChannels[i]->mNodeName);
        for (size_t key = 0; key < KEYS_PER_CLIP && node < count; key++) {
            const double time = clip->mDuration * (double)key / (KEYS_PER_CLIP - 1);
            sample_channel(poses + key * count + node, clip->mChannels[i], time);
            animated[node] = true;
        }
    }
}

/* A TRS cannot hold shear, so the nodes that no clip moves get their own matrices back. */
static void keep_matrices(skeleton *s, const struct aiNode *const *nodes, const bool *animated) {
    const m4x_trs identity = {.rotation = m4x_quat_identity(), .scale = {1, 1, 1}};
    ALLOCATE(s->matrices, s->node_count);
    for (size_t i = 0; i < s->node_count; i++) {
        s->matrices[i] = animated[i] ? m4x_affine_identity() : to_affine(nodes[i]->mTransformation);
        for (size_t pose = 0; pose < s->clip_count * KEYS_PER_CLIP && !animated[i]; pose++) {
            s->poses[pose * s->node_count + i] = identity;
        }
    }
}

skeleton load_skeleton(const struct aiScene *scene, const struct aiNode ***nodes) {
    const struct aiAnimation *clips[MAX_CLIPS];
    size_t moving = 0;
    for (size_t i = 0; i < scene->mNumAnimations && moving < MAX_CLIPS; i++) {
        if (scene->mAnimations[i]->mDuration > 0) {
            clips[moving++] = scene->mAnimations[i];
        }
    }
    const size_t count = count_nodes(scene->mRootNode);
    skeleton s = {.node_count = count, .clip_count = moving > 0 ? moving : 1};
    *nodes = (const struct aiNode **)allocate(count, sizeof(const struct aiNode *));
    list_breadth_first(*nodes, ALLOCATE(s.parents, count), scene->mRootNode);

    bool all_trs = true, *const animated = allocate(count, sizeof(bool));
    ALLOCATE(s.poses, s.clip_count * KEYS_PER_CLIP * count);
    for (size_t i = 0; i < count; i++) {
        const m4x_affine rest = to_affine((*nodes)[i]->mTransformation);
        all_trs &= m4x_mat4_decompose(s.poses + i, m4x_mat4_from_affine(rest));
    }
    for (size_t pose = 1; pose < s.clip_count * KEYS_PER_CLIP; pose++) {
        memcpy(s.poses + pose * count, s.poses, count * sizeof *s.poses);
    }
    for (size_t i = 0; i < moving; i++) {
        sample_clip(s.poses + i * KEYS_PER_CLIP * count, animated, clips[i], *nodes, count);
    }
    if (!all_trs || moving == 0) {
        keep_matrices(&s, *nodes, animated);
    }
    return s;
}
