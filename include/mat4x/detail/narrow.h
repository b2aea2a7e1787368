/* The wide vocabulary where the widest register is a single group. */
#ifndef M4X_DETAIL_NARROW_H
#define M4X_DETAIL_NARROW_H

#define M4X_GROUPS 1

typedef m4x_f4 m4x_fw;
typedef m4x_m4 m4x_mw;

#define M4X_FW_SHUFFLE M4X_F4_SHUFFLE
#define M4X_FW_SWIZZLE M4X_F4_SWIZZLE
#define m4x_fw_splat m4x_f4_splat
#define m4x_fw_load m4x_f4_load
#define m4x_fw_store m4x_f4_store
#define m4x_fw_zip_low m4x_f4_zip_low
#define m4x_fw_zip_high m4x_f4_zip_high
#define m4x_fw_add m4x_f4_add
#define m4x_fw_sub m4x_f4_sub
#define m4x_fw_mul m4x_f4_mul
#define m4x_fw_div m4x_f4_div
#define m4x_fw_sqrt m4x_f4_sqrt
#define m4x_fw_madd m4x_f4_madd
#define m4x_fw_nmadd m4x_f4_nmadd
#define m4x_fw_flip_sign m4x_f4_flip_sign
#define m4x_fw_abs m4x_f4_abs
#define m4x_fw_less m4x_f4_less
#define m4x_fw_equal m4x_f4_equal
#define m4x_fw_select m4x_f4_select
#define m4x_fw_min m4x_f4_min
#define m4x_fw_max m4x_f4_max
#define m4x_fw_max_abs m4x_f4_max_abs
#define m4x_fw_max_size m4x_f4_max_size
#define m4x_mw_and m4x_m4_and
#define m4x_mw_or m4x_m4_or
#define m4x_mw_bits m4x_m4_bits
#define m4x_mw_all m4x_m4_all

/* The four floats at `p`, in every group. */
#define m4x_fw_broadcast m4x_f4_load

/* Each group of `v`, in every group of a register of its own. */
M4X_FORCE_INLINE void m4x_fw_broadcast_groups(m4x_fw *out, m4x_fw v) { out[0] = v; }

/* Transposes the matrix that fills M4X_MAT4_REGISTERS registers. */
#define m4x_fw_transpose_mat4 m4x_f4_transpose_four

#endif
