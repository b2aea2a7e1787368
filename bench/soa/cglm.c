#include "layout.h"

#include <cglm/cglm.h>

typedef vec4 block[LANES][4];

/* Either conversion transposes a block, which is 16 tiles of 4x4. */
__attribute__((always_inline)) static inline void convert(block out, block in) {
    for (size_t tile = 0; tile < 16; tile++) {
        mat4 m;
        for (size_t i = 0; i < 4; i++) {
            glm_vec4_copy(in[tile / 4 * 4 + i][tile % 4], m[i]);
        }
        glm_mat4_transpose(m);
        for (size_t i = 0; i < 4; i++) {
            glm_vec4_copy(m[i], out[tile % 4 * 4 + i][tile / 4]);
        }
    }
}

UNARY(soa_pack, block, block, convert(*out, *a))
UNARY(soa_unpack, block, block, convert(*out, *a))
EACH_MATRIX(soa_mul, mat4, glm_mat4_mul(*a, *b, *out))
EACH_MATRIX(soa_inverse, mat4, glm_mat4_inv(*a, *out))
EACH_POINT(mat4, vec3 p = {b[0], b[count], b[2 * count]}; glm_mat4_mulv3(*a, p, 1, p);
           out[0] = p[0]; out[count] = p[1]; out[2 * count] = p[2])
