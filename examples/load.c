/* Reads a file with Assimp, and merges its meshes. */
#include "load_motion.h"
#include "memory.h"

#include <assimp/cimport.h>
#include <assimp/postprocess.h>

#include <err.h>
#include <math.h>
#include <string.h>

static bool has_triangles(const struct aiMesh *mesh) {
    return mesh->mPrimitiveTypes & aiPrimitiveType_TRIANGLE;
}

static void make_room(model *m, const struct aiScene *scene, const struct aiNode *const *nodes) {
    size_t joints = 0, vertices = 0, triangles = 0;
    for (size_t node = 0; node < m->skeleton.node_count; node++) {
        for (size_t i = 0; i < nodes[node]->mNumMeshes; i++) {
            const struct aiMesh *const mesh = scene->mMeshes[nodes[node]->mMeshes[i]];
            joints += mesh->mNumBones + 1;
            vertices += mesh->mNumVertices;
            triangles += mesh->mNumFaces;
        }
    }
    ALLOCATE(m->joint_nodes, joints);
    ALLOCATE(m->inverse_binds, joints);
    ALLOCATE(m->joint_boxes, joints);
    ALLOCATE(m->positions, vertices);
    ALLOCATE(m->normals, vertices);
    ALLOCATE(m->colors, vertices);
    ALLOCATE(m->joints, vertices);
    ALLOCATE(m->weights, vertices);
    ALLOCATE(m->triangles, triangles);
}

/* A joint is begun, given vertices, and then kept if it got any. */

static void begin_joint(model *m, size_t node, m4x_affine inverse_bind) {
    m->joint_nodes[m->joint_count] = (uint32_t)node;
    m->inverse_binds[m->joint_count] = inverse_bind;
    m->joint_boxes[m->joint_count] = m4x_aabb_empty();
}

static void add_weight(model *m, size_t vertex, float weight) {
    size_t slot = 0;
    while (slot < INFLUENCES && m->weights[vertex][slot] > 0) {
        slot++;
    }
    if (slot < INFLUENCES && weight > 0) {
        m4x_aabb *const box = m->joint_boxes + m->joint_count;
        *box = m4x_aabb_merge(*box, (m4x_aabb){m->positions[vertex], m->positions[vertex]});
        m->joints[vertex][slot] = (uint16_t)m->joint_count;
        m->weights[vertex][slot] = weight;
    }
}

static void end_joint(model *m) {
    m->joint_count += m->joint_boxes[m->joint_count].min.x <= m->joint_boxes[m->joint_count].max.x;
}

static void add_joints(model *m, const struct aiMesh *mesh, const struct aiNode *const *nodes,
                       size_t own_node) {
    for (size_t i = 0; i < mesh->mNumBones; i++) {
        const struct aiBone *const bone = mesh->mBones[i];
        const size_t node = find_node(nodes, m->skeleton.node_count, &bone->mName);
        begin_joint(m, node, to_affine(bone->mOffsetMatrix));
        for (size_t k = 0; k < bone->mNumWeights && node < m->skeleton.node_count; k++) {
            add_weight(m, m->vertex_count + bone->mWeights[k].mVertexId, bone->mWeights[k].mWeight);
            m->has_bones = true;
        }
        end_joint(m);
    }
    begin_joint(m, own_node, m4x_affine_identity());
    for (size_t i = m->vertex_count; i < m->vertex_count + mesh->mNumVertices; i++) {
        add_weight(m, i, m->weights[i][0] > 0 ? 0 : 1);
    }
    end_joint(m);
}

/* Textures are not drawn, and many textured materials are black or white underneath. */
static m4x_vec3 color_of(const struct aiMaterial *material) {
    struct aiColor4D c = {0};
    aiGetMaterialColor(material, AI_MATKEY_COLOR_DIFFUSE, &c);
    const float sum = c.r + c.g + c.b;
    return sum > 0.02f && sum < 2.7f ? (m4x_vec3){c.r, c.g, c.b} : (m4x_vec3){0.7f, 0.7f, 0.7f};
}

static void add_mesh(model *m, const struct aiScene *scene, const struct aiMesh *mesh,
                     const struct aiNode *const *nodes, size_t own_node) {
    const size_t first = m->vertex_count;
    const m4x_vec3 color = color_of(scene->mMaterials[mesh->mMaterialIndex]), up = {0, 1, 0};
    for (size_t i = 0; i < mesh->mNumVertices; i++) {
        const m4x_vec3 normal = mesh->mNormals ? to_vec3(mesh->mNormals[i]) : up;
        m->positions[first + i] = to_vec3(mesh->mVertices[i]);
        m->normals[first + i] = isnormal(m4x_vec3_dot(normal, normal)) ? normal : up;
        m->colors[first + i] = color;
    }
    for (const struct aiFace *face = mesh->mFaces; face < mesh->mFaces + mesh->mNumFaces; face++) {
        for (size_t k = 0; k < 3 && face->mNumIndices == 3; k++) {
            m->triangles[m->triangle_count][k] = (uint32_t)first + face->mIndices[k];
        }
        m->triangle_count += face->mNumIndices == 3;
    }
    add_joints(m, mesh, nodes, own_node);
    m->vertex_count += mesh->mNumVertices;
}

model load_model(const char *path) {
    const struct aiScene *const scene = aiImportFile(
        path, aiProcess_ValidateDataStructure | aiProcess_Triangulate | aiProcess_GenNormals |
                  aiProcess_JoinIdenticalVertices | aiProcess_LimitBoneWeights);
    if (!scene) {
        const char *const cause =
            *aiGetErrorString() ? aiGetErrorString() : "Assimp cannot read it";
        errx(1, "%s: %.*s", path, (int)strcspn(cause, "\r\n"), cause);
    }
    const struct aiNode **nodes = NULL;
    model m = {.skeleton = load_skeleton(scene, &nodes)};
    make_room(&m, scene, nodes);
    for (size_t node = 0; node < m.skeleton.node_count; node++) {
        for (size_t i = 0; i < nodes[node]->mNumMeshes; i++) {
            const struct aiMesh *const mesh = scene->mMeshes[nodes[node]->mMeshes[i]];
            if (has_triangles(mesh)) {
                add_mesh(&m, scene, mesh, nodes, node);
            }
        }
    }
    for (size_t i = 0; i < scene->mNumMeshes; i++) {
        m.stored_vertex_count += scene->mMeshes[i]->mNumVertices;
    }
    aiReleaseImport(scene);
    if (m.triangle_count == 0) {
        errx(1, "%s: it has no triangles to draw", path);
    }
    if (m.joint_count > UINT16_MAX + 1 || m.vertex_count > UINT32_MAX) {
        errx(1, "%s: it has more than 2^16 joints and meshes, or 2^32 vertices", path);
    }
    return m;
}
